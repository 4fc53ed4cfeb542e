#include "tests/slicing/signals.h"
#include "tests/sound_design/studio.h"
#include "ui/stems/stem_source.h"
#include "ui/theme/colours.h"

namespace cw {

using test::Studio;

class StemsTest : public QObject {
    Q_OBJECT

    /// Two seconds, which is one measure, with hits on counts 0, 3600 and 7200.
    static Clip threeHits()
    {
        Samples samples{.values = std::vector<std::int16_t>(2 * defaultSampleRate)};
        for (const double start : {0.0, 0.75, 1.5})
            test::addTone(samples, start, 0.4, 825, 12);
        return Clip(samples);
    }

    static Project songOverMusic()
    {
        Project project = test::smallProject();
        project.song = Header{{Field::Music, "stem.wav"}};
        return project;
    }

    static StemSource& sourceOf(Studio& studio) { return *studio.workbench().findChild<StemSource*>(); }

    static QPoint inStrip(Studio& studio, std::int64_t counts, int x = 58)
    {
        const Geometry geometry = studio.timeline().chartGeometry();
        return {geometry.find(Column::Kind::Strip, 0)->left + x, geometry.axis().y(Position(counts))};
    }

    static QRgb stripPixel(Studio& studio, std::int64_t counts, int x = 58)
    {
        return studio.onScreen(studio.timeline()).pixel(inStrip(studio, counts, x));
    }

private slots:
    void theWaveformAndSpectrogramLieWhereTheMusicSounds()
    {
        Studio studio(songOverMusic(), threeHits());
        const QRgb wave = blend(colours().field, colours().accent, 0.85);
        QTRY_COMPARE(stripPixel(studio, 3700), wave);
        QVERIFY(stripPixel(studio, 3450) != wave);

        studio.trigger("stem.spectrogram");
        QTRY_VERIFY(sourceOf(studio).spectrogram());
        QVERIFY(qRed(stripPixel(studio, 3800, 153)) > 200);
        QVERIFY(qRed(stripPixel(studio, 3800, 190)) < 100);
    }

    void theSongEndsWithItsMusicThoughItHasNoNotes()
    {
        Studio studio(songOverMusic(), threeHits());
        QTRY_VERIFY(sourceOf(studio).peaks());
        studio.press("End");
        QCOMPARE(studio.session().cursor(), Position(countsPerMeasure));
    }

    void shiftDraggingMovesTheMusicInOneUndoStep()
    {
        Studio studio(songOverMusic(), threeHits());
        QTRY_VERIFY(sourceOf(studio).peaks());
        studio.drag({inStrip(studio, 4800), inStrip(studio, 4000), inStrip(studio, 2400)}, Qt::ShiftModifier);
        QVERIFY(std::abs(studio.chart().musicOffset - 0.5) < 0.01);
        studio.press("Ctrl+Z");
        QCOMPARE(studio.chart().musicOffset, 0.0);
    }

    void aDragThatIsGivenUpLeavesTheWaveformInPlace()
    {
        Studio studio(songOverMusic(), threeHits());
        QTRY_VERIFY(sourceOf(studio).peaks());
        const QRgb wave = stripPixel(studio, 3700);
        QTest::mousePress(&studio.timeline(), Qt::LeftButton, Qt::ShiftModifier, inStrip(studio, 4800));
        QTest::mouseMove(&studio.timeline(), inStrip(studio, 3900));
        QVERIFY(stripPixel(studio, 3700 - 900) == wave && stripPixel(studio, 3700) != wave);
        studio.press("Escape");
        QTest::mouseRelease(&studio.timeline(), Qt::LeftButton, {}, inStrip(studio, 3900));
        QCOMPARE(studio.chart().musicOffset, 0.0);
        QCOMPARE(stripPixel(studio, 3700), wave);
    }

    void aClickCutsOnlyWhenAskedToAndARightClickJoins()
    {
        Studio studio(songOverMusic(), threeHits());
        QTRY_VERIFY(sourceOf(studio).peaks());
        studio.drag({inStrip(studio, 3550)});
        QVERIFY(studio.notes().empty());
        studio.trigger("stem.clickSlices");
        studio.drag({inStrip(studio, 3550)});
        studio.drag({inStrip(studio, 7200)});
        QCOMPARE(studio.notePositions(), (std::vector{Position(), Position(3600), Position(7200)}));
        QCOMPARE(stripPixel(studio, 7200, 8), colours().warning);
        studio.drag({inStrip(studio, 3600)}, {}, Qt::RightButton);
        QCOMPARE(studio.notePositions(), (std::vector{Position(), Position(7200)}));
        const QImage shown = studio.onScreen(studio.timeline());
        QCOMPARE(shown, studio.timeline().grab().toImage());
    }

    void anOpenedStemIsSlicedAtOnsetsOrOnTheGridOfARange()
    {
        Studio studio(test::smallProject(), threeHits());
        studio.pickFiles({studio.path("stem.wav")});
        studio.trigger("stem.open");
        QTRY_VERIFY(sourceOf(studio).peaks());
        studio.trigger("stem.sliceOnsets");
        QCOMPARE(studio.notePositions(), (std::vector{Position(), Position(3600), Position(7200)}));
        studio.press("Ctrl+Z");
        QVERIFY(studio.notes().empty());

        studio.setGrid(4);
        studio.session().setTimeRange(Range{Position(4800), Position(20'000)});
        studio.trigger("stem.sliceGrid");
        QCOMPARE(studio.notePositions(), (std::vector{Position(), Position(4800), Position(7200)}));
    }

    void aSelectedNoteShowsItsWaveformAndCanBeSlicedInPlace()
    {
        Project project =
            test::smallProject("4k", {{.position = Position(2400), .lane = Lane::key(1), .sound = 1}});
        project.sounds = SoundTable{{}, {SoundFile{"stem.wav"}}};
        Studio studio(project, threeHits());
        studio.showNoteProperties();
        QCOMPARE(studio.child("noteWaveform").height(), 0);
        studio.press("F2");
        studio.click(Lane::key(1), Position(2400));
        QWidget& waveform = studio.child("noteWaveform");
        QTRY_VERIFY(waveform.height() > 0);
        const QImage picture = waveform.grab().toImage();
        QCOMPARE(picture.pixel(picture.width() * 39 / 100, picture.height() * 2 / 3), colours().accent);
        QCOMPARE(picture.pixel(picture.width() * 30 / 100, picture.height() * 2 / 3), colours().field);

        studio.trigger("stem.fromNote");
        QTRY_VERIFY(sourceOf(studio).peaks());
        studio.trigger("stem.sliceOnsets");
        QCOMPARE(studio.notePositions(), (std::vector{Position(2400), Position(6000), Position(9600)}));
        QCOMPARE(studio.notes().front().lane, Lane::key(1));
    }
};

CW_TEST_SUITE(StemsTest)

} // namespace cw

#include "stems_test.moc"
