#include "ui/session/file_name.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace cw {

QString fileNameFrom(const QString& title)
{
    static const QRegularExpression unfit(R"([\p{C}\\/:*?"<>|])");
    static const QRegularExpression shortStart("^[. ]*(.{0,60})");
    const QString name = shortStart.match(title.simplified().remove(unfit)).captured(1).trimmed();
    return name.isEmpty() ? QCoreApplication::translate("Files", "Untitled") : name;
}

} // namespace cw
