#pragma once

#include "core/formats/bms/bms.h"
#include "tests/edit/songs.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "ui/difficulties/install.h"
#include "ui/editing/install.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>

namespace cw::test {

class EditingFixture : public EditorFixture {
public:
    EditingFixture() : EditorFixture({installEditing, installDifficulties}) {}
    explicit EditingFixture(Project project)
        : EditorFixture(std::move(project), {installEditing, installDifficulties})
    {
    }

    /// Presses each of the space-separated keys in turn.
    void pressAll(const QString& keys)
    {
        for (const QString& each : keys.split(' '))
            press(each);
    }

    /// Types into the named fields of the next dialog, and presses Return.
    void fillNextDialog(const std::vector<std::pair<QString, QString>>& fields)
    {
        answerNextDialog([fields](QWidget& dialog) {
            for (const auto& [name, text] : fields) {
                auto* field = dialog.findChild<QWidget*>(name);
                if (!field->inherits("QComboBox") || field->property("editable").toBool())
                    QTest::keySequence(field, QKeySequence::SelectAll);
                QTest::keyClicks(field, text);
                if (QWidget* completions = QApplication::activePopupWidget())
                    completions->hide();
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }

    [[nodiscard]] std::string bms()
    {
        return writeBms(session().project(), {.fileName = "song.bms", .chart = session().chartIndex()}).bytes;
    }
    [[nodiscard]] Notes selected() { return session().selection().notes.toVector(); }
};

inline Project songFromBms(std::string_view text)
{
    return readBms(text, {.fileName = "song.bms"}).project;
}

} // namespace cw::test
