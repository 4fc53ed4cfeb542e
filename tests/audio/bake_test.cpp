#include "core/audio/bake.h"
#include "core/audio/decode.h"
#include "core/io/files.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace cw {

using namespace test;

class BakeTest : public QObject {
    Q_OBJECT

    static Baked bakeToDisk(const SongOnDisk& song)
    {
        Baked baked = bakeSounds(song.project);
        for (const BakedFile& file : baked.files)
            writeFile(song.path(file.name), file.bytes());
        return baked;
    }

private slots:
    void fourSlicesBecomeFourPortableFilesThatJoinUp()
    {
        SongOnDisk song;
        const Samples stem = noiseSound(90'001, 2, 48'000);
        song.write("ステム: lead?.wav", stem);
        const std::array cuts{0.0, 0.3333333, 0.70001, 1.2, SoundSlice::toTheEnd};
        for (int slice = 0; slice < 4; ++slice)
            song.place(song.project.addSound({SoundSlice{"ステム: lead?.wav", cuts[slice], cuts[slice + 1]}}),
                       slice);
        const Baked baked = bakeToDisk(song);
        QCOMPARE(baked.files.size(), 4);
        QVERIFY(std::ranges::is_sorted(baked.files, {}, &BakedFile::name));
        std::vector<std::int16_t> joined;
        for (const Note& note : baked.project.charts[0].notes) {
            const std::string name = std::get<SoundFile>(baked.project.sound(note.sound).source).name;
            QVERIFY(QRegularExpression("^[a-z0-9_]+\\.wav$").match(name.c_str()).hasMatch());
            std::ranges::copy(decodeSoundFile(song.path(name)).values, std::back_inserter(joined));
        }
        QVERIFY(joined == stem.values);
    }

    void aVoiceIsOneFileWithAsFewIdsAsItNeeds()
    {
        SongOnDisk song;
        const MidiVoice organ{.instrument = 16, .durationSeconds = 1.1};
        const SoundId voice = song.project.addSound({organ});
        MidiVoice alike = organ;
        alike.channel = 2;
        alike.durationSeconds += 1e-12;
        for (const double beat : {0, 1, 2, 20, 21})
            song.place(voice, beat);
        song.place(song.project.addSound({alike}), 40);
        song.place({.position = Position(96'000),
                    .length = Position(600),
                    .lane = Lane::key(0),
                    .tailSound = voice});
        const Baked baked = bakeToDisk(song);
        QCOMPARE(baked.files.size(), 1);
        QCOMPARE(std::ranges::count_if(*baked.project.sounds, &Sound::isDefined), 3);
        QVERIFY(std::ranges::none_of(*baked.project.sounds, &Sound::voice));
        QVERIFY(rendered(baked.project).values == rendered(song.project).values);
    }

    void theMusicBecomesANoteAtAnyOffset()
    {
        for (const double offset : {0.0, 0.31, -0.31, -2.0, -4.77}) {
            SongOnDisk song;
            song.write("music.wav", noiseSound(50'000, 2));
            song.project.song = Header{{Field::Music, "music.wav"}};
            song.chart().musicOffset = offset;
            const Baked baked = bakeToDisk(song);
            QCOMPARE(baked.files.size(), offset == 0 || offset == -2 ? 0 : 1);
            QCOMPARE(musicOf(baked.project, baked.project.charts[0]).index(), 0);
            QVERIFY(rendered(baked.project).values == rendered(song.project).values);
        }
    }

    void keptSoundsStayAsTheyAre()
    {
        SongOnDisk song;
        song.place(song.project.addSound({SoundSlice{"stem.wav", 0, 1}}), 0);
        song.project.song = Header{{Field::Music, "music.wav"}};
        const Baked baked =
            bakeSounds(song.project, {.keeps = [](SoundId) { return true; }, .keepsMusic = true});
        QVERIFY(baked.project == song.project && baked.files.empty() && baked.losses.empty());
    }

    void aStemThatIsMissingOrOutsideIsALoss()
    {
        SongOnDisk song;
        song.write("../private.wav", noiseSound(100));
        for (const char* name : {"../private.wav", "gone.wav", "gone.wav"})
            song.place(song.project.addSound({SoundSlice{name}}), 0);
        const Baked baked = bakeSounds(song.project);
        QVERIFY(baked.files.empty());
        QCOMPARE(baked.losses.size(), 2);
        QCOMPARE(baked.losses[0].code, "sound-outside-folder");
        QCOMPARE(baked.losses[1].code, "missing-sound");
        SoundBank bank({.folder = song.project.folder, .insideFolderOnly = true});
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = soundFileBytes(bank, SoundSlice{"../private.wav"}));
    }

    void aNotesVolumeGoesIntoItsFile()
    {
        SongOnDisk song;
        const SoundId voice = song.project.addSound({MidiVoice{.instrument = 16, .durationSeconds = 1.1}});
        song.place(voice, 0);
        for (const int count : {48'000, 49'200})
            song.place({.position = Position(count), .sound = voice, .volume = 25});
        const Baked baked = bakeToDisk(song);
        QCOMPARE(baked.files.size(), 2);
        const std::vector<Note> notes = baked.project.charts[0].notes.toVector();
        const auto peakOfNote = [&](const Note& note) {
            return std::ranges::max(
                decodeSoundFile(song.path(*baked.project.sound(note.sound).fileName())).values);
        };
        QCOMPARE(peakOfNote(notes[1]), std::lround(peakOfNote(notes[0]) / 4.0));
        QCOMPARE(notes[1].volume, fullVolume);
        QVERIFY(notes[1].sound != notes[2].sound);
    }
};

CW_TEST_SUITE(BakeTest)

} // namespace cw

#include "bake_test.moc"
