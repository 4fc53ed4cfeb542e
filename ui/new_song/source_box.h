#pragma once

#include <QFrame>

#include <filesystem>

class QLabel;

namespace cw {

/// Those directly in the folder, by name.
[[nodiscard]] std::vector<std::filesystem::path> soundFilesIn(const QString& folder);

/// The place to drop or pick what a song is made from. It shows what was chosen, or why that will not do.
class SourceBox : public QFrame {
    Q_OBJECT

public:
    SourceBox();

    void showSource(const QString& name, const QString& detail);
    void showFault(const QString& reason);

signals:
    /// Files, or one folder.
    void chosen(const QStringList& paths);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void pickFiles();

    QLabel* m_heading;
    QLabel* m_detail;
};

} // namespace cw
