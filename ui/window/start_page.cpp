#include "ui/window/start_page.h"

#include "ui/theme/icons.h"

#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace cw {

namespace {

QWidget* createHeading()
{
    auto* heading = new QWidget;
    auto* logo = new QLabel;
    logo->setPixmap(themeIcon("chartwright").pixmap(56));
    auto* name = new QLabel("Chartwright");
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 2.4);
    name->setFont(large);
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 0, 0, 12);
    row->addWidget(logo);
    row->addWidget(name, 1);
    return heading;
}

QWidget* createRecentList(Workbench& workbench, const QStringList& paths)
{
    auto* list = new QListWidget;
    list->setSpacing(3);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setAccessibleName(StartPage::tr("Recent files"));
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(file.fileName() + "   —   " + file.path(), list);
        item->setData(Qt::UserRole, path);
    }
    const int rows = std::min(list->count(), 10);
    list->setFixedHeight(rows * (list->sizeHintForRow(0) + 2 * list->spacing()) + 2 * list->frameWidth());
    const auto open = [&workbench, list](const QListWidgetItem* item) {
        if (list->isVisible())
            workbench.open({item->data(Qt::UserRole).toString()});
    };
    QObject::connect(list, &QListWidget::itemClicked, open);
    QObject::connect(list, &QListWidget::itemActivated, open);
    return list;
}

} // namespace

void StartPage::showEvent(QShowEvent* /*event*/)
{
    if (!layout())
        new QVBoxLayout(this);
    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = createContent();
    layout()->addWidget(m_content);
    layout()->setAlignment(m_content, Qt::AlignCenter);
}

QWidget* StartPage::createContent()
{
    auto* content = new QWidget;
    content->setMinimumWidth(520);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(10);
    column->addWidget(createHeading());
    auto* buttons = new QHBoxLayout;
    for (const char* id : {"file.new", "file.newFromMusic", "file.open", "file.demo"}) {
        if (QAction* action = m_workbench.actions().find(id)) {
            auto* button = new QPushButton(action->icon(), action->iconText());
            button->setMinimumSize(130, 40);
            connect(button, &QPushButton::clicked, action, &QAction::trigger);
            buttons->addWidget(button);
        }
    }
    column->addLayout(buttons);
    auto* hint =
        new QLabel(tr("Or drop a chart, a song folder, a zip, music or a MIDI file on this window."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setWordWrap(true);
    column->addWidget(hint);
    if (const QStringList recent = QSettings().value("recentFiles").toStringList(); !recent.isEmpty())
        column->addWidget(createRecentList(m_workbench, recent));
    return content;
}

} // namespace cw
