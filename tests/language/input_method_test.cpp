#include "tests/editor_fixture/editor_fixture.h"
#include "ui/editing/install.h"
#include "ui/language/translations.h"
#include "ui/panels/properties/install.h"
#include "ui/panels/sounds/install.h"
#include "ui/playback/install.h"
#include "ui/preview/install.h"

#include <QApplication>
#include <QInputMethodEvent>
#include <QLineEdit>
#include <QListView>

namespace cw::test {

namespace {

struct TypingFixture : EditorFixture {
    explicit TypingFixture(Project project = smallProject())
        : EditorFixture(std::move(project),
                        {installEditing, installSounds, installPlayback, installProperties, installPreview})
    {
    }
};

QWidget* typingTarget()
{
    const QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup->focusWidget() : QApplication::focusWidget();
}

/// What the system asks before it hands keys to an input method.
bool wantsInputMethod(QWidget* widget)
{
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QCoreApplication::sendEvent(widget, &query);
    return query.value(Qt::ImEnabled).toBool();
}

void sendComposition(const QString& preedit, const QString& committed = {})
{
    QInputMethodEvent event(preedit, {});
    event.setCommitString(committed);
    QVERIFY(wantsInputMethod(typingTarget()));
    QCoreApplication::sendEvent(typingTarget(), &event);
}

/// Shows `text` as a pre-edit, and then commits it.
void compose(const QString& text)
{
    sendComposition(text);
    sendComposition({}, text);
}

QLineEdit* clickField(EditorFixture& editor, const QString& panel, const QString& name = {})
{
    auto* field = editor.workbench().showPanel(panel)->findChild<QLineEdit*>(name);
    QCoreApplication::processEvents();
    QTest::mouseClick(field, Qt::LeftButton);
    editor.press("Ctrl+A");
    return field;
}

} // namespace

class InputMethodTest : public QObject {
    Q_OBJECT

private slots:
    void aPropertyTakesOnlyWhatIsCommitted()
    {
        TypingFixture editor;
        const QLineEdit* title = clickField(editor, "properties", "title");
        sendComposition("ふめ");
        sendComposition("ふめん");
        QCOMPARE(title->text(), "");
        sendComposition("채", "譜面１");
        sendComposition("보", "채");
        sendComposition({}, "보");
        editor.press("Return");
        QCOMPARE(editor.session().project().song->at(Field::Title), "譜面１채보");
    }

    void savingTakesTheSyllableThatIsStillComposed()
    {
        TypingFixture editor;
        const QLineEdit* title = clickField(editor, "properties", "title");
        sendComposition("음", "키");
        editor.workbench().commitTyping();
        QCOMPARE(editor.session().project().song->at(Field::Title), "키음");
        QCoreApplication::processEvents();
        sendComposition({}, "음");
        editor.press("Return");
        QCOMPARE(title->text(), "키음");
        QCOMPARE(editor.session().project().song->at(Field::Title), "키음");
    }

    void numbersMayBeFullWidth()
    {
        TypingFixture editor;
        clickField(editor, "properties", "tempo");
        compose("１８７。５");
        editor.press("Return");
        QCOMPARE(editor.chart().timing.initialBpm(), 187.5);
        clickField(editor, "properties", "length");
        compose("９０");
        editor.press("Return");
        QCOMPARE(editor.session().project().song->at(Field::Length), "90");
        editor.press("/");
        compose("２８");
        editor.press("Return");
        QCOMPARE(editor.workbench().tools().grid.division, 28);
    }

    void theInPlaceEditorTakesAComposition()
    {
        TypingFixture editor;
        editor.drag({editor.point(EventKind::Tempo, Position(4800))});
        QVERIFY(qobject_cast<QLineEdit*>(typingTarget()));
        compose("２００");
        editor.press("Return");
        QCOMPARE(editor.chart().timing.events().back().value, 200);
        QCOMPARE(typingTarget(), &editor.timeline());
    }

    void theSoundSearchTakesAComposition()
    {
        Project project = smallProject();
        project.sounds.update([](SoundTable& sounds) { sounds[2].source = SoundFile{"太鼓_강.wav"}; });
        TypingFixture editor(project);
        clickField(editor, "sounds");
        compose("太鼓　강");
        const auto* list = editor.workbench().showPanel("sounds")->findChild<QListView*>();
        QTRY_COMPARE(list->model()->rowCount(), 1);
        editor.press("Return");
        QCOMPARE(editor.session().currentSound(), 2U);
    }

    void thePaletteTakesAComposition()
    {
        const Translations japanese(bestLanguage({"ja"}));
        TypingFixture editor;
        editor.press("Ctrl+K");
        compose("色分け　音価");
        editor.press("Return");
        QTRY_COMPARE(editor.workbench().tools().colourMode, ColourMode::NoteValue);
    }

    void keysThatAnInputMethodLetsThroughRunNoAction_data()
    {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<QString>("field");
        QTest::newRow("property") << "properties"
                                  << "title";
        QTest::newRow("sound search") << "sounds" << QString();
        QTest::newRow("in place") << QString() << QString();
    }
    void keysThatAnInputMethodLetsThroughRunNoAction()
    {
        QFETCH(QString, panel);
        QFETCH(QString, field);
        TypingFixture editor;
        if (panel.isEmpty())
            editor.drag({editor.point(EventKind::Tempo, Position(4800))});
        else
            clickField(editor, panel, field);
        QStringList ran;
        for (const ActionTable::Entry& entry : editor.workbench().actions().entries())
            connect(entry.action, &QAction::triggered, this, [&ran, &entry] { ran += entry.spec.id; });
        for (const char* key :
             {"Space", "E", "1", "Shift+1", "/", "Left", "Right", "Backspace", "Del", "Home"}) {
            sendComposition("か");
            editor.press(key);
        }
        QCOMPARE(ran, QStringList());
    }

    void theTimelineKeepsItsKeysFromTheInputMethod()
    {
        TypingFixture editor;
        clickField(editor, "properties", "title");
        compose("曲");
        editor.press("Return");
        QVERIFY(!wantsInputMethod(typingTarget()));
        editor.type("e1");
        QCOMPARE(editor.notes().size(), 1U);
    }

    void aPlayTestTakesTheKeysBackFromATextField()
    {
        TypingFixture editor;
        clickField(editor, "sounds");
        editor.trigger("play.test");
        QVERIFY(!wantsInputMethod(typingTarget()));
    }
};

CW_TEST_SUITE(InputMethodTest)

} // namespace cw::test

#include "input_method_test.moc"
