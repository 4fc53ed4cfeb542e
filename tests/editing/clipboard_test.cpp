#include "core/io/files.h"
#include "tests/editing/editing_fixture.h"

#include <QClipboard>
#include <QMimeData>
#include <QTemporaryDir>

namespace cw::test {

class ClipboardTest : public QObject {
    Q_OBJECT

    /// Leaves on the clipboard only what another program would get in this type.
    static void keepOnly(const QString& type)
    {
        auto* data = new QMimeData;
        data->setData(type, QGuiApplication::clipboard()->mimeData()->data(type));
        QGuiApplication::clipboard()->setMimeData(data);
    }

private slots:
    void cutThenUndoRedoUndoGivesTheFirstFile()
    {
        const std::string first = "#BPM 120\r\n#WAV01 a.wav\r\n\r\n#00011:0001010101010000\r\n";
        EditingFixture editor(songFromBms(first));
        editor.press("F2");
        for (const int count : {1200, 3600, 6000})
            editor.click(Lane::key(1), Position(count), Qt::ControlModifier);
        editor.press("Ctrl+X");
        QCOMPARE(countNotes(editor.chart().notes).playable, 2U);
        editor.pressAll("Ctrl+Z Ctrl+Y Ctrl+Z");
        QCOMPARE(editor.notes().size(), 5U);
        QCOMPARE(editor.selected().size(), 3U);
        QCOMPARE(editor.bms(), first);
    }

    void aSeptupletPastedFarOnKeepsItsSlots_data()
    {
        QTest::addColumn<QString>("type");
        QTest::newRow("this program") << QString();
        QTest::newRow("another instance") << "application/x-chartwright-clip";
        QTest::newRow("text") << "text/plain";
    }

    void aSeptupletPastedFarOnKeepsItsSlots()
    {
        QFETCH(QString, type);
        EditingFixture editor(
            songFromBms("#BPM 120\r\n#WAV01 a.wav\r\n#WAV02 b.wav\r\n#00111:01020102010201\r\n"));
        editor.pressAll("Ctrl+A Ctrl+C F1");
        if (!type.isEmpty())
            keepOnly(type);
        editor.click(Lane::key(1), Position(101 * countsPerMeasure));
        editor.press("Ctrl+V");
        const QString saved = QString::fromStdString(editor.bms());
        QVERIFY(saved.contains("#00111:01020102010201\r\n"));
        QVERIFY(saved.contains("#10111:01020102010201\r\n"));
    }

    void theFirstPasteAfterACutMovesAndTheNextCopies()
    {
        EditingFixture editor(smallProject("6k", {key(1, 600, 2)}));
        editor.pressAll("Ctrl+A Ctrl+X");
        QCOMPARE(editor.notes(), Notes{background(0, 600, 2)});
        editor.pressAll("Up Up Ctrl+V");
        QCOMPARE(editor.notes(), Notes{key(1, 1200, 2)});
        editor.pressAll("Esc Up Ctrl+V");
        QCOMPARE(editor.notes(), (Notes{key(1, 1200, 2), key(1, 1800, 2)}));
    }

    void pastingInPlaceInAnotherDifficultyTakesItsSounds()
    {
        EditingFixture editor(songOf({{key(1, 600, 2)}, {background(0, 600, 2)}}));
        editor.pressAll("Ctrl+A Ctrl+C Alt+Right Ctrl+Shift+V");
        QCOMPARE(editor.session().chartIndex(), 1U);
        QCOMPARE(editor.notes(), Notes{key(1, 600, 2)});
    }

    void bmseTextGoesOutAndComesBack()
    {
        const Notes notes{key(2, 600, 1), background(1, 1200, 3)};
        EditingFixture editor(smallProject("beat-7k", notes));
        editor.press("Ctrl+A");
        editor.trigger("edit.copyForBmse");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("BMSE ClipBoard Object Data Format"));
        keepOnly("text/plain");
        editor.pressAll("Shift+Del Ctrl+V");
        QCOMPARE(editor.notes(), notes);
    }

    void otherTextPastesNothing()
    {
        EditingFixture editor(smallProject());
        QGuiApplication::clipboard()->setText("Hello");
        editor.press("Ctrl+V");
        QVERIFY(!editor.session().document().canUndo());
    }

    void anotherSongsFilesComeAlongUnderFreeNames()
    {
        const QTemporaryDir from;
        const QTemporaryDir to;
        writeFile(toPath(from.filePath("a.wav")), "theirs");
        writeFile(toPath(to.filePath("a.wav")), "ours");
        Project source = smallProject("6k", {key(1, 0, 1)});
        source.folder = toPath(from.path());
        Project target = smallProject("6k");
        target.folder = toPath(to.path());

        EditingFixture editor(source);
        editor.pressAll("Ctrl+A Ctrl+C");
        editor.workbench().addSession(target);
        editor.fillNextDialog({});
        editor.press("Ctrl+V");
        QCOMPARE(editor.notes(), Notes{key(1, 0, 4)});
        QCOMPARE(readFile(target.folder / *editor.session().project().sound(4).fileName()), "theirs");
        QCOMPARE(readFile(target.folder / "a.wav"), "ours");
    }
};

CW_TEST_SUITE(ClipboardTest)

} // namespace cw::test

#include "clipboard_test.moc"
