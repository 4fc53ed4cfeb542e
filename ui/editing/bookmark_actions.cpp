#include "core/edit/bookmarks.h"
#include "ui/editing/action_group.h"
#include "ui/editing/form_dialog.h"
#include "ui/session/position_text.h"

#include <QLineEdit>
#include <QListWidget>

namespace cw {

namespace {

void goToBookmark(Workbench& workbench, const Bookmark& bookmark)
{
    workbench.session()->setCursor(bookmark.position);
    workbench.session()->reveal(bookmark.position);
    workbench.showMessage(QString::fromStdString(bookmark.name));
}

void askForBookmarkName(Workbench& workbench, Session& session)
{
    const Position here = session.here();
    const Bookmark* old = bookmarkAt(session.chart(), here);
    FormDialog dialog(
        workbench.window(),
        Editing::tr("Bookmark at %1").arg(positionText(session.chart().timing.measures(), here)),
        old ? Editing::tr("Rename") : Editing::tr("Add"));
    const QLineEdit* name =
        dialog.addText("name", Editing::tr("&Name:"),
                       old ? QString::fromStdString(old->name)
                           : Editing::tr("Bookmark %1").arg(session.chart().bookmarks->size() + 1));
    if (dialog.ask()) {
        session.edit(Editing::tr("Bookmark"), [&](Draft& draft) {
            setBookmark(draft, {here, name->text().trimmed().toStdString()});
        });
    }
}

void askWhichBookmark(Workbench& workbench, Session& session)
{
    const std::vector<Bookmark> bookmarks = *session.chart().bookmarks; // A reload may come meanwhile.
    FormDialog dialog(workbench.window(), Editing::tr("Bookmarks"), Editing::tr("Go"));
    QListWidget* list = dialog.add("bookmarks", {}, new QListWidget);
    list->setAccessibleName(dialog.windowTitle());
    for (const Bookmark& bookmark : bookmarks) {
        list->addItem(Editing::tr("%1  (%2)")
                          .arg(QString::fromStdString(bookmark.name),
                               positionText(session.chart().timing.measures(), bookmark.position)));
    }
    list->setCurrentRow(0);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    if (dialog.ask() && list->currentRow() >= 0)
        goToBookmark(workbench, bookmarks.at(list->currentRow()));
}

} // namespace

void addBookmarkActions(Workbench& workbench)
{
    const auto hasAny = [&workbench] { return !workbench.session()->chart().bookmarks->empty(); };
    const auto isOnOne = [&workbench] {
        return bookmarkAt(workbench.session()->chart(), workbench.session()->cursor()) != nullptr;
    };
    const auto goingTo = [&workbench](const Bookmark* (*find)(const Chart&, Position)) {
        return [&workbench, find](Session& session) {
            goToBookmark(workbench, *find(session.chart(), session.here()));
        };
    };
    const ActionGroup marks{workbench, Menu::Time, 40};
    marks.add({.id = "bookmark.set", .text = Editing::tr("Add or rename a &bookmark…"), .keys = "B"},
              [&workbench](Session& session) { askForBookmarkName(workbench, session); });
    marks.addEdit({.id = "bookmark.remove",
                   .text = Editing::tr("Remove the bookmark"),
                   .keys = "Shift+B",
                   .enabled = isOnOne},
                  [&workbench](Draft& draft) { removeBookmark(draft, workbench.session()->cursor()); });
    marks.add(
        {.id = "bookmark.next", .text = Editing::tr("&Next bookmark"), .keys = "Alt+Up", .enabled = hasAny},
        goingTo(bookmarkAfter));
    marks.add({.id = "bookmark.previous",
               .text = Editing::tr("&Previous bookmark"),
               .keys = "Alt+Down",
               .enabled = hasAny},
              goingTo(bookmarkBefore));
    marks.add({.id = "bookmark.list",
               .text = Editing::tr("&Go to a bookmark…"),
               .keys = "Ctrl+B",
               .enabled = hasAny},
              [&workbench](Session& session) { askWhichBookmark(workbench, session); });
}

} // namespace cw
