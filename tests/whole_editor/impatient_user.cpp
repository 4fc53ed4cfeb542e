#include "tests/whole_editor/impatient_user.h"

#include <QApplication>
#include <QDialog>

namespace cw::test {

ImpatientUser::ImpatientUser()
{
    // Through a second timer, since a timer does not fire again inside a dialog that its own slot opened.
    m_poll.callOnTimeout([this] { QTimer::singleShot(0, &m_poll, [this] { answer(); }); });
    m_poll.start(1);
}

void ImpatientUser::trigger(const ActionTable::Entry& entry)
{
    if (entry.spec.id == "file.quit")
        return;
    m_accepts = entry.spec.menu >= Menu::Edit && entry.spec.menu <= Menu::Song;
    entry.action->trigger();
    answer();
    m_accepts = false;
}

void ImpatientUser::answer() const
{
    if (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->inherits("QProgressDialog"))
        return;
    if (m_accepts && !dialog->inherits("QFileDialog") && !dialog->inherits("QMessageBox"))
        dialog->accept();
    if (dialog->isVisible())
        dialog->reject();
}

} // namespace cw::test
