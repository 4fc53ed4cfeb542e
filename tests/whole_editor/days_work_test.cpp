#include "core/io/files.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "tests/pack_fixture/pack_fixture.h"
#include "ui/features/features.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace cw {

class DaysWorkTest : public QObject {
    Q_OBJECT

    static bool hasKeyNoteAt(const Chart& chart, Position position)
    {
        return std::ranges::any_of(chart.notes.startingAt(position), &Note::isPlayable);
    }

private slots:
    void placesTupletsPlaysSavesReopensAndExports()
    {
        const QTemporaryDir folder;
        const QString projectFile = folder.filePath("mine.chartproj");
        const QString packFile = folder.filePath("mine.chartpack");
        const test::TestKey game("game");
        test::EditorFixture editor({installAllFeatures});
        editor.trigger("file.demo");
        QCoreApplication::processEvents();
        const Lane lane = Lane::key(editor.chart().layout->mainLanes().front());
        const Position quintuplet(480);
        const Position septuplet = Position(1371) + Position::ratio(3, 7);
        QVERIFY(!hasKeyNoteAt(editor.chart(), quintuplet) && !hasKeyNoteAt(editor.chart(), septuplet));

        editor.setGrid(20);
        editor.click(lane, Position(500));
        editor.setGrid(28);
        editor.click(lane, Position(1350));
        const Project edited = editor.session().project();
        QVERIFY(hasKeyNoteAt(editor.chart(), quintuplet) && hasKeyNoteAt(editor.chart(), septuplet));

        editor.press("F5");
        QTRY_VERIFY_WITH_TIMEOUT(editor.session().playhead().value_or(0) > septuplet.toDouble(), 60'000);
        editor.press("F7");
        QTRY_VERIFY(!editor.session().playhead());

        editor.pickNextFile(projectFile);
        editor.press("Ctrl+S");
        QVERIFY(!editor.session().isModified());
        editor.press("Ctrl+W");
        QVERIFY(!editor.workbench().session());
        editor.workbench().open({projectFile});
        QVERIFY(editor.session().project().charts == edited.charts);

        QSettings().setValue("export/gameKeys", QStringList{game.publicFile});
        editor.press("Ctrl+E");
        auto* exportButton = editor.window().findChild<QPushButton*>("export");
        auto* target = exportButton->window()->findChild<QLineEdit*>("target");
        target->selectAll();
        QTest::keyClicks(target, packFile);
        QTRY_VERIFY_WITH_TIMEOUT(exportButton->isEnabled(), 60'000);
        QTest::mouseClick(exportButton, Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(packFile), 60'000);

        const pack::Reader reader(pack::SealedPack(pack::Source::ofFile(toPath(packFile))), game.key);
        const std::vector<pack::Note> notes = reader.chart(0).notes;
        QCOMPARE(notes.size(), edited.charts[0].notes.size());
        const auto inPack =
            std::ranges::find(notes, 1371, [](const pack::Note& note) { return note.at.count; });
        QVERIFY(inPack != notes.end());
        QCOMPARE(inPack->at, (pack::Moment{1371, 3, 7, edited.charts[0].timing.seconds(septuplet)}));
    }
};

CW_TEST_SUITE(DaysWorkTest)

} // namespace cw

#include "days_work_test.moc"
