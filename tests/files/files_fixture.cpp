#include "tests/files/files_fixture.h"

#include "core/storage/open_project.h"
#include "ui/editing/install.h"
#include "ui/files/install.h"
#include "ui/files/places.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

#include <functional>

namespace cw::test {

namespace {

QString shownText(const QWidget& dialog)
{
    QStringList lines;
    for (const QLabel* label : dialog.findChildren<QLabel*>()) {
        // Text that could be taken for markup is not shown as it is.
        if (label->textFormat() == Qt::PlainText)
            lines << label->text();
    }
    for (const QAbstractItemView* view : dialog.findChildren<QAbstractItemView*>()) {
        for (int row = 0; row < view->model()->rowCount(); ++row)
            lines << view->model()->index(row, 0).data().toString();
    }
    return lines.join('\n');
}

} // namespace

ScriptedUser::ScriptedUser(const std::function<void(ScriptedUser&)>& atStart)
{
    if (atStart)
        atStart(*this);
    m_poll.callOnTimeout([this] { QTimer::singleShot(0, &m_poll, [this] { answerDialog(); }); });
    m_poll.start(2);
}

ScriptedUser::~ScriptedUser()
{
    if (!hasAnsweredAll())
        QTest::qFail("An expected dialog never came", __FILE__, __LINE__);
}

void ScriptedUser::answerDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->inherits("QProgressDialog") || dialog->property("beingAnswered").toBool())
        return;
    dialog->setProperty("beingAnswered", true);
    if (m_answers.empty()) {
        QTest::qFail(qPrintable("An unexpected dialog: " + shownText(*dialog)), __FILE__, __LINE__);
    } else {
        const auto answer = m_answers.front();
        m_answers.pop_front();
        activate(*dialog);
        answer(*dialog);
    }
    dialog->setProperty("beingAnswered", false);
    if (dialog->isVisible())
        dialog->reject();
}

void ScriptedUser::expect(const QString& text, const QString& button, const QStringList& typed)
{
    expect([=](QWidget& dialog) {
        QVERIFY2(shownText(dialog).contains(text), qPrintable(shownText(dialog)));
        for (qsizetype index = 0; index < typed.size(); ++index)
            QTest::keyClicks(dialog.findChildren<QLineEdit*>().at(index), typed[index]);
        if (!button.isEmpty())
            clickButton(dialog, button);
    });
}

void ScriptedUser::expectFileDialog(const std::filesystem::path& typed)
{
    expect([=](QWidget& dialog) {
        QVERIFY2(qobject_cast<QFileDialog*>(&dialog), qPrintable(shownText(dialog)));
        chooseFile(dialog, toQString(typed));
    });
}

FilesFixture::FilesFixture(const std::function<void(ScriptedUser&)>& atStart)
    : ScriptedUser(atStart), EditorFixture({installFiles, installEditing})
{
    workbench().setTool(&Tools::takeBackgroundSound, false);
}

void FilesFixture::addNote()
{
    // A tab that has just opened is laid out first.
    QCoreApplication::processEvents();
    const std::size_t before = chart().notes.size();
    click(Lane::key(4), Position(countsPerBeat * m_addedNotes++));
    QCOMPARE(chart().notes.size(), before + 1);
}

std::size_t notesIn(const std::filesystem::path& file, const std::string& passphrase)
{
    return openProject(file, {.passphrase = passphrase}).project.charts[0].notes.size();
}

void clearApplicationData()
{
    QDir(recoveryFolder()).removeRecursively();
    QDir(historyFolder()).removeRecursively();
}

} // namespace cw::test
