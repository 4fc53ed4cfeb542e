#include "ui/session/file_name.h"

#include "core/model/title.h"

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

QString fileNameFor(const Project& project)
{
    const std::string title = project.field(project.charts.front(), Field::Title);
    return fileNameFrom(QString::fromUtf8(project.charts.size() > 1 ? songTitle(title) : title));
}

} // namespace cw
