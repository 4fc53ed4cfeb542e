#pragma once

#include <QJsonDocument>
#include <QStringList>

namespace cw::test {

struct Finished {
    int status = -1; ///< Also if it crashed or did not end.
    QByteArray output;
    QString errors;

    [[nodiscard]] QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

/// Runs a program in `folder`, with no input. Its output goes to `outputFile` if that is given.
Finished runToEnd(const QString& program, const QStringList& arguments, const QString& folder = {},
                  const QString& outputFile = {});
/// The same, for the build's chartwright-cli.
Finished runCli(const QStringList& arguments, const QString& folder = {}, const QString& outputFile = {});

} // namespace cw::test
