#include "core/edit/header_editing.h"
#include "tests/panels/panel_fixture.h"
#include "ui/panels/properties/install.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QToolButton>

namespace cw::test {

class PropertiesPanelTest : public QObject {
    Q_OBJECT

    static void typeInto(PanelFixture& editor, const char* field, const QString& text)
    {
        editor.settle();
        editor.clickOn(editor.find<QLineEdit>(field), {4, 4});
        editor.press("Ctrl+A");
        editor.type(text);
    }

    static void enter(PanelFixture& editor, const char* field, const QString& text)
    {
        typeInto(editor, field, text);
        editor.press("Return");
    }

    static void turnTo(PanelFixture& editor, int page)
    {
        auto& tabs = editor.find<QTabBar>();
        editor.clickOn(tabs, tabs.tabRect(page).center());
    }

    static QString shown(PanelFixture& editor, const char* field)
    {
        editor.settle();
        const auto& edit = editor.find<QLineEdit>(field);
        return edit.isVisible() ? edit.text() : "hidden";
    }

private slots:
    void aTypedFieldIsOneUndoStep()
    {
        PanelFixture editor("properties", smallProject());
        enter(editor, "title", "<b>1 & 2</b>");
        QCOMPARE(editor.session().project().song->at(Field::Title), "<b>1 & 2</b>");
        enter(editor, "tempo", "187.5");
        QCOMPARE(editor.chart().timing.initialBpm(), 187.5);
        editor.session().undo();
        QCOMPARE(shown(editor, "tempo"), "120");
        editor.session().undo();
        QCOMPARE(shown(editor, "title"), "");
        QVERIFY(!editor.session().document().canUndo());
    }

    void badValuesAndEscapeChangeNothing()
    {
        PanelFixture editor("properties", smallProject());
        QString message;
        connect(&editor.workbench(), &Workbench::messageShown, [&](const QString& text) { message = text; });
        enter(editor, "tempo", "fast");
        QVERIFY(message.contains("above 0"));
        QCOMPARE(shown(editor, "tempo"), "120");
        typeInto(editor, "artist", "Nobody");
        editor.press("Escape");
        QCOMPARE(shown(editor, "artist"), "");
        QVERIFY(!editor.session().isModified());
    }

    void typingOutlivesASaveAnEditAndAChangeOfTab()
    {
        PanelFixture editor("properties", smallProject());
        Session& first = editor.session();
        typeInto(editor, "artist", "Half");
        first.edit("Other", [](Draft& draft) { setField(draft, Field::Genre, "Pop"); });
        QCOMPARE(shown(editor, "artist"), "Half");
        editor.workbench().commitTyping();
        QCOMPARE(first.project().song->at(Field::Artist), "Half");

        typeInto(editor, "title", "First");
        const Session& second = editor.workbench().addSession(smallProject());
        QCOMPARE(first.project().song->at(Field::Title), "First");
        QCOMPARE(shown(editor, "title"), "");
        QVERIFY(!second.isModified());
    }

    void typingStaysWithItsChart()
    {
        Project project = smallProject();
        project.addChart(project.charts[0]);
        PanelFixture editor("properties", project);
        turnTo(editor, 1);
        typeInto(editor, "level", "12");
        editor.session().showChart(1);
        QCOMPARE(shown(editor, "level"), "");
        QCOMPARE(editor.session().chartIndex(), 1U);
        QCOMPARE(editor.session().project().charts[0].header->at(Field::Level), "12");
    }

    void aChartCanOverrideTheSong()
    {
        Project project = smallProject();
        project.song = Header{{Field::Title, "Song"}};
        project.addChart(project.charts[0]);
        PanelFixture editor("properties", project);
        QToolButton& toggle = *editor.find<QLineEdit>("title").findChild<QToolButton*>();
        editor.clickOn(toggle);
        enter(editor, "title", "Own");
        QCOMPARE(editor.chart().header->at(Field::Title), "Own");
        QCOMPARE(editor.session().project().song->at(Field::Title), "Song");
        editor.clickOn(toggle);
        QCOMPARE(shown(editor, "title"), "Song");
    }

    void selectedNotesShowAndTakeExactValues()
    {
        Note note = keyNote(1, 0, 2);
        note.position = note.position + Position::ratio(9600, 7);
        PanelFixture editor("properties", smallProject("4k", {note}));
        turnTo(editor, 2);
        QCOMPARE(shown(editor, "position"), "hidden");
        editor.session().select({editor.chart().notes});
        QCOMPARE(shown(editor, "position"), "001 + 1/7");
        QCOMPARE(shown(editor, "count"), "10971 + 3/7");
        QCOMPARE(shown(editor, "sound"), "b.wav");
        QCOMPARE(shown(editor, "damage"), "hidden");

        enter(editor, "position", "2 + 3/11");
        enter(editor, "hold_length", "3/16");
        enter(editor, "volume", "30");
        editor.settle();
        editor.find<QComboBox>().setFocus();
        editor.press("Down");
        note.position = Position(19200) + Position::ratio(3 * 9600, 11);
        note.length = Position(1800);
        note.volume = 30;
        note.setHoldStyle(HoldStyle::Long);
        QCOMPARE(editor.notes(), std::vector{note});

        for (const char* nonsense : {"1/0", "-1", "2.5", "99999999999", "123/4/5"})
            enter(editor, "position", nonsense);
        enter(editor, "volume", "101");
        QCOMPARE(editor.notes(), std::vector{note});
    }

    void aValueReachesOnlyTheNotesThatHaveIt()
    {
        Note mine{.position = onBeat(2), .lane = Lane::key(1), .kind = NoteKind::Mine};
        PanelFixture editor("properties", smallProject("4k", {keyNote(1, 0, 1), keyNote(1, 1, 2), mine}));
        turnTo(editor, 2);
        editor.session().select({editor.chart().notes});
        QCOMPARE(shown(editor, "sound"), "");
        enter(editor, "damage", "12.5");
        editor.session().setCurrentSound(3);
        editor.clickOn(*editor.find<QLineEdit>("sound").findChild<QToolButton*>());
        mine.setDamage(12.5);
        QCOMPARE(editor.notes(), (std::vector{keyNote(1, 0, 3), keyNote(1, 1, 3), mine}));
    }

    void otherFeaturesCanAddToTheNotesPage()
    {
        PanelFixture editor("properties", smallProject());
        auto* section = new QLabel("Voice");
        addNoteProperties(editor.workbench(), [&] { return section; });
        turnTo(editor, 2);
        QTRY_VERIFY(section->isVisible());
    }
};

CW_TEST_SUITE(PropertiesPanelTest)

} // namespace cw::test

#include "properties_panel_test.moc"
