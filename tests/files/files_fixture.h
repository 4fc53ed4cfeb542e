#pragma once

#include "tests/editor_fixture/editor_fixture.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/storage/scratch/songs.h"

#include <QTimer>

#include <deque>
#include <functional>

namespace cw::test {

/// Answers the dialogs that a test expects, in order. Any other dialog fails the test, and so does one that
/// never comes.
class ScriptedUser {
public:
    /// `atStart` can expect dialogs that open with the window.
    explicit ScriptedUser(const std::function<void(ScriptedUser&)>& atStart);
    ~ScriptedUser();

    /// A dialog that shows `text` is answered by typing in its fields, and then a click on `button`, if any.
    void expect(const QString& text, const QString& button, const QStringList& typed = {});
    void expectFileDialog(const std::filesystem::path& typed);
    void expect(std::function<void(QWidget&)> answer) { m_answers.push_back(std::move(answer)); }
    [[nodiscard]] bool hasAnsweredAll() const { return m_answers.empty(); }

private:
    void answerDialog();

    std::deque<std::function<void(QWidget&)>> m_answers;
    QTimer m_poll;
};

/// The editor with its File and Edit menus, and its user.
class FilesFixture : public ScriptedUser, public EditorFixture {
public:
    explicit FilesFixture(const std::function<void(ScriptedUser&)>& atStart = {});

    void open(const std::filesystem::path& path) { workbench().open({toQString(path)}); }
    /// Clicks one more note into the chart.
    void addNote();
    [[nodiscard]] std::size_t tabCount() { return workbench().sessions().size(); }

private:
    int m_addedNotes = 0;
};

[[nodiscard]] std::size_t notesIn(const std::filesystem::path& file, const std::string& passphrase = {});
/// Gives the test an application-data folder with nothing in it.
void clearApplicationData();

} // namespace cw::test
