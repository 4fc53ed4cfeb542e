#include "ui/help/manual_window.h"

#include "ui/help/page_view.h"
#include "ui/session/typed_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>

namespace cw {

namespace {

constexpr int addressRole = Qt::UserRole;

QTreeWidgetItem* addGroup(QTreeWidget& list, const QString& title)
{
    auto* group = new QTreeWidgetItem(&list, {title});
    QFont bold = list.font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setFlags(Qt::ItemIsEnabled);
    group->setExpanded(true);
    return group;
}

void addRow(QTreeWidgetItem& group, const QString& text, const QUrl& address)
{
    (new QTreeWidgetItem(&group, {text}))->setData(0, addressRole, address);
}

QToolButton* historyButton(const QString& name, Qt::ArrowType arrow, const QKeySequence& keys)
{
    auto* button = new QToolButton;
    button->setArrowType(arrow);
    button->setAccessibleName(name);
    button->setShortcut(keys);
    button->setToolTip(name + " (" + keys.toString(QKeySequence::NativeText) + ')');
    button->setEnabled(false);
    return button;
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_search(new QLineEdit), m_list(new QTreeWidget), m_page(new PageView)
{
    setWindowTitle(tr("Manual"));
    m_page->setAccessibleName(tr("Page"));
    m_list->setAccessibleName(tr("Contents"));
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->setIndentation(12);

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->addLayout(makeTopRow());
    column->addWidget(m_list);
    auto* splitter = new QSplitter;
    splitter->addWidget(side);
    splitter->addWidget(m_page);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({300, 820});
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(splitter);
    resize((screen()->availableSize() * 0.92).boundedTo({1120, 860}));

    connect(m_list, &QTreeWidget::currentItemChanged, this, &ManualWindow::openRow);
    connect(m_list, &QTreeWidget::itemClicked, this, &ManualWindow::openRow);
    connect(m_page, &QTextBrowser::sourceChanged, this, &ManualWindow::selectRowOf);
    new QShortcut(QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    new QShortcut(QKeySequence::Close, this, [this] { close(); });
    new QShortcut(QKeySequence::Cancel, this, [this] {
        if (m_search->text().isEmpty())
            close();
        m_search->clear();
    });
    listContents();
    m_page->setFocus();
}

QLayout* ManualWindow::makeTopRow()
{
    QToolButton* back = historyButton(tr("Back"), Qt::LeftArrow, QKeySequence::Back);
    connect(back, &QToolButton::clicked, m_page, &QTextBrowser::backward);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QToolButton* forward = historyButton(tr("Forward"), Qt::RightArrow, QKeySequence::Forward);
    connect(forward, &QToolButton::clicked, m_page, &QTextBrowser::forward);
    connect(m_page, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);

    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, [this] {
        if (searchWords(m_search->text()).isEmpty())
            listContents();
        else
            listMatches();
    });

    auto* row = new QHBoxLayout;
    row->addWidget(back);
    row->addWidget(forward);
    row->addWidget(m_search);
    return row;
}

void ManualWindow::showPage(const QString& name)
{
    if (!name.isEmpty() || m_page->source().isEmpty())
        m_page->setSource(manual::address(name.isEmpty() ? manual::contentsPage : name));
}

void ManualWindow::listContents()
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    QTreeWidgetItem* top = addGroup(*m_list, tr("Contents"));
    top->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    top->setData(0, addressRole, manual::address(manual::contentsPage));
    for (const manual::Chapter& chapter : manual::chapters()) {
        QTreeWidgetItem* group = addGroup(*m_list, chapter.title);
        for (const manual::Link& page : chapter.pages)
            addRow(*group, page.text, manual::address(page.target));
    }
    m_page->markWords({});
    selectRowOf(m_page->source());
}

void ManualWindow::listMatches()
{
    if (m_sections.empty())
        m_sections = manual::readSections();
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    QHash<QString, QTreeWidgetItem*> groups;
    for (const manual::Section* section : manual::search(m_sections, searchWords(m_search->text()))) {
        QTreeWidgetItem*& group = groups[section->pageTitle];
        if (!group)
            group = addGroup(*m_list, section->pageTitle);
        addRow(*group, section->heading, section->address);
    }
    if (groups.isEmpty())
        (new QTreeWidgetItem(m_list, {tr("Nothing was found.")}))->setDisabled(true);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void ManualWindow::openRow()
{
    if (const QUrl address = m_list->currentIndex().data(addressRole).toUrl(); !address.isEmpty()) {
        m_page->setSource(address);
        m_page->markWords(searchWords(m_search->text()));
    }
}

void ManualWindow::selectRowOf(const QUrl& address)
{
    const QSignalBlocker quiet(m_list);
    for (QTreeWidgetItemIterator row(m_list); *row; ++row) {
        if ((*row)->data(0, addressRole) == address.adjusted(QUrl::RemoveFragment))
            m_list->setCurrentItem(*row);
    }
}

/// Enter and the arrows go through the matches without leaving the search field.
bool ManualWindow::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)
        return QWidget::eventFilter(watched, event);
    QTreeWidgetItem* row = m_list->currentItem();
    do {
        row = key == Qt::Key_Up ? m_list->itemAbove(row) : m_list->itemBelow(row);
    } while (row && row->childCount() > 0);
    if (row)
        m_list->setCurrentItem(row);
    return true;
}

} // namespace cw
