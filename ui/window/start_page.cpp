#include "ui/window/start_page.h"

#include "ui/session/menu_text.h"
#include "ui/theme/colours.h"
#include "ui/theme/icons.h"
#include "ui/window/start_list.h"

#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QSettings>
#include <QVBoxLayout>

namespace cw {

namespace {

QLabel* startLabel(const QString& text, QPalette::ColorRole role, double scale = 1)
{
    auto* label = new QLabel(text);
    label->setForegroundRole(role);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLayout* createHeading()
{
    auto* logo = new QLabel;
    logo->setPixmap(themeIcon("chartwright").pixmap(60));
    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(14);
    heading->setVerticalSpacing(0);
    heading->setColumnStretch(1, 1);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(startLabel("Chartwright", QPalette::WindowText, 2.2), 0, 1);
    QLabel* hint = startLabel(
        StartPage::tr("Drop a chart, a song folder, a zip, music or a MIDI file on this window."), dimRole);
    hint->setWordWrap(true);
    heading->addWidget(hint, 1, 1);
    return heading;
}

StartList* createActionList(const ActionTable& actions)
{
    const std::initializer_list<std::tuple<const char*, const char*, QString>> offers{
        {"file.demo", "play", StartPage::tr("A finished song to play and take apart")},
        {"file.open", "open", StartPage::tr("A project, or a chart in any format")},
        {"file.newFromMusic", "music", StartPage::tr("Start from a song, stems or MIDI")},
        {"file.new", "new", StartPage::tr("An empty chart")},
        {"help.firstChart", "help", StartPage::tr("A short guide, from music to export")},
        {"help.palette", "search", StartPage::tr("Find any command by its name")}};
    auto* list = new StartList(StartPage::tr("Start"));
    for (const auto& [id, icon, detail] : offers) {
        if (QAction* action = actions.find(id))
            list->addRow({.icon = icon,
                          .title = withoutMnemonic(action->text()),
                          .detail = detail,
                          .keys = action->shortcut().toString(QKeySequence::NativeText)},
                         [action] { action->trigger(); });
    }
    return list;
}

StartList* createRecentList(Workbench& workbench)
{
    auto* list = new StartList(StartPage::tr("Recent files"));
    for (const QString& path : QSettings().value("recentFiles").toStringList()) {
        // The name alone decides the icon, since asking a disk that has gone to sleep would hold up the
        // start.
        const QFileInfo file(path);
        list->addRow({.icon = file.suffix().isEmpty() ? "folder" : "chart",
                      .title = file.fileName(),
                      .detail = QDir::toNativeSeparators(file.path())},
                     [&workbench, path] { workbench.open({path}); });
    }
    return list;
}

} // namespace

void StartPage::showEvent(QShowEvent* event)
{
    if (event->spontaneous() && m_content)
        return;
    if (!layout())
        new QHBoxLayout(this);
    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = createContent();
    layout()->addWidget(m_content);
    m_content->findChild<StartList*>()->setFocus();
}

QWidget* StartPage::createContent()
{
    auto* content = new QWidget;
    content->setMaximumWidth(800);
    auto* lists = new QGridLayout;
    lists->setHorizontalSpacing(20);
    int side = 0;
    for (StartList* list : {createActionList(m_workbench.actions()), createRecentList(m_workbench)}) {
        QLabel* title = startLabel(list->accessibleName(), dimRole, 1.1);
        title->setIndent(8);
        lists->addWidget(title, 0, side);
        if (list->count() > 0) {
            lists->addWidget(list, 1, side);
        } else {
            delete list;
            QLabel* advice = startLabel(tr("The files that you open or save will be listed here."), dimRole);
            advice->setWordWrap(true);
            advice->setMargin(8);
            lists->addWidget(advice, 1, side, Qt::AlignTop);
        }
        lists->setColumnStretch(side++, 1);
    }
    auto* column = new QVBoxLayout(content);
    column->addStretch(2);
    column->addLayout(createHeading());
    column->addSpacing(22);
    column->addLayout(lists);
    column->addStretch(3);
    return content;
}

} // namespace cw
