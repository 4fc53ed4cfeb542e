#include "core/audio/decode.h"
#include "core/io/files.h"
#include "tests/playback/playback_fixture.h"
#include "ui/playback/mixer_panel.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QSlider>
#include <QTreeWidget>

namespace cw {

using namespace test;

class MixerPanelTest : public QObject {
    Q_OBJECT

    static void toggle(QWidget& panel, const QString& row, MixerPanel::Column column)
    {
        auto* list = panel.findChild<QTreeWidget*>();
        const QTreeWidgetItem* item = list->findItems(row, Qt::MatchExactly).value(0);
        QVERIFY(item);
        list->scrollToItem(item);
        const QPoint box(list->header()->sectionViewportPosition(column) + 10,
                         list->visualItemRect(item).center().y());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, box);
    }

    SongOnDisk m_song;

private slots:
    void initTestCase()
    {
        constexpr Frames frames = 20 * defaultSampleRate;
        m_song.place(m_song.add("a.wav", steadySound(1, frames), "drums"), 0, Lane::key(1));
        m_song.place(m_song.add("b.wav", steadySound(20, frames), "bass"), 0, Lane::key(2));
        m_song.place(m_song.add("c.wav", steadySound(300, frames), "drums"), 0);
    }

    void mutesSolosAndVolumesAreHeardAtOnce()
    {
        PlaybackFixture playback(m_song.project);
        QWidget& panel = *playback.editor.workbench().showPanel("mixer");
        playback.editor.press("F5");
        QVERIFY(playback.comesToPlay(321));
        toggle(panel, "Lane 1", MixerPanel::MuteColumn);
        QVERIFY(playback.comesToPlay(320));
        QCOMPARE(playback.status(), "Some parts muted");
        toggle(panel, "Group drums", MixerPanel::SoloColumn);
        QVERIFY(playback.comesToPlay(300));
        playback.editor.trigger("play.hearEverything");
        QVERIFY(playback.comesToPlay(321));
        QTest::keyClick(panel.findChildren<QSlider*>().at(1), Qt::Key_PageDown);
        QVERIFY(playback.comesToPlay(291));
        QTest::keyClick(panel.findChildren<QSlider*>().at(0), Qt::Key_Home);
        QVERIFY(playback.comesToPlay(270));
    }

    void eachSongHasItsOwnMutes()
    {
        PlaybackFixture playback(m_song.project);
        Session& first = playback.editor.session();
        playback.player().setBalance({.musicMuted = true});
        playback.editor.workbench().addSession(m_song.project);
        QVERIFY(!playback.player().balance().musicMuted);
        playback.editor.workbench().showSession(&first);
        QVERIFY(playback.player().balance().musicMuted);
    }

    void theRenderDialogWritesTheSoloedSoundsOfTheRange()
    {
        PlaybackFixture playback(m_song.project);
        const std::vector<Note> notes = playback.editor.notes();
        playback.editor.session().select({.notes = NoteList({notes[0], notes[2]})});
        playback.editor.trigger("play.soloSounds");
        playback.editor.session().setTimeRange(Range{Position(2'400), Position(4'800)});
        playback.editor.answerNextDialog([&](QWidget& options) {
            QTest::keyClick(options.findChild<QComboBox*>("format"), Qt::Key_End);
            QTest::keyClick(&options, Qt::Key_Return);
            playback.editor.pickNextFile("part");
        });
        playback.editor.press("Ctrl+Shift+R");
        QCOMPARE(decodeSoundFile(m_song.path("part.flac")).values,
                 std::vector<std::int16_t>(2 * framesPerBeat, 301));
    }
};

CW_TEST_SUITE(MixerPanelTest)

} // namespace cw

#include "mixer_panel_test.moc"
