#include "core/io/files.h"
#include "core/storage/open_project.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace cw {

using namespace test;

class MidiCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void aMidiFileSavedAsBmsRendersLikeTheOriginal()
    {
        CW_NEEDS_SHARED_FILES();
        const SongOnDisk song;
        const std::filesystem::path midi = sharedPath("corpus/midi/openttd_coconut_run2.mid");
        QCOMPARE(
            runCli({"convert", toQString(midi), toQString(song.path("song.bms")), "--allow-loss"}).status, 0);
        const Project saved = openProject(song.path("song.bms")).project;
        QVERIFY(std::ranges::none_of(*saved.sounds, &Sound::voice));
        QCOMPARE_LT(mismatch(rendered(saved), rendered(openProject(midi).project)), 1e-4);
    }
};

CW_TEST_SUITE(MidiCorpusTest)

} // namespace cw

#include "midi_corpus_test.moc"
