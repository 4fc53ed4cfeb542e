#include "core/io/files.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/support/suite.h"

#include <numeric>
#include <ranges>

namespace cw {

using namespace test;

class SoundBankTest : public QObject {
    Q_OBJECT

private slots:
    void tellsMissingEmptyAndUnreadableApart()
    {
        const SongOnDisk song;
        song.write("good.wav", steadySound(5, 10));
        song.write("hollow.wav", {});
        writeFile(song.path("zero.wav"), "");
        writeFile(song.path("text.wav"), "This is no sound at all, whatever its name says.");
        const auto bank = song.bank();
        QCOMPARE(bank->peek(SoundFile{"good.wav"}).state, SoundState::Pending);
        QCOMPARE(bank->load(SoundFile{"good.wav"}).state, SoundState::Ready);
        QCOMPARE(bank->load(SoundFile{"hollow.wav"}).state, SoundState::Empty);
        QCOMPARE(bank->load(SoundFile{"zero.wav"}).state, SoundState::Empty);
        QCOMPARE(bank->load(SoundSlice{"good.wav", 1, 2}).state, SoundState::Empty);
        QCOMPARE(bank->load(SoundFile{"text.wav"}).state, SoundState::Unreadable);
        QCOMPARE(bank->load(SoundFile{"absent.wav"}).state, SoundState::Missing);
        QCOMPARE(bank->load(SoundFile{"absent.wav"}).problem->file, "absent.wav");
        QCOMPARE(bank->load({}).state, SoundState::Undefined);
    }

    void namesAndSlicesOfAFileShareOneDecode()
    {
        const SongOnDisk song;
        song.write("Stem.ogg", toneSound(440, 1));
        const auto bank = song.bank();
        const Clip whole = bank->load(SoundFile{"Stem.ogg"}).clip;
        QCOMPARE(bank->peek(SoundSlice{"Stem.ogg", 0.25, 0.5}).clip.values().data(), &whole.values()[11'025]);
        QCOMPARE(bank->load(SoundFile{"./stem.wav"}).clip.samples(), whole.samples());
    }

    void loadsInTheBackgroundWhatPlaysFirst()
    {
        SongOnDisk song;
        const SoundId late = song.add("late.wav", steadySound(1, 10));
        song.add("unused.wav", steadySound(1, 10));
        song.place(song.add("early.wav", steadySound(1, 10)), 1);
        song.place(late, 2);
        song.project.song = Header{{Field::Music, "music.ogg"}};
        const std::vector<SoundSource> order{SoundFile{"music.ogg"}, SoundFile{"early.wav"},
                                             SoundFile{"late.wav"}};
        QVERIFY(filesInPlayOrder(song.project, song.chart()) == order);

        std::atomic<int> arrivals = 0;
        SoundBank bank({song.project.folder}, [&] { ++arrivals; });
        bank.follow(song.project, song.chart());
        QCOMPARE(bank.fileCount().wanted, 4);
        QTRY_COMPARE(arrivals.load(), 4);
        QCOMPARE(bank.fileCount().loaded, 4);
        QCOMPARE(bank.peek(SoundFile{"unused.wav"}).state, SoundState::Ready);

        bank.follow(projectOf({}), {});
        QCOMPARE(bank.fileCount().wanted, 0);
        QCOMPARE(bank.peek(SoundFile{"unused.wav"}).state, SoundState::Pending);
    }

    void reloadsOnlyWhatChanged()
    {
        const SongOnDisk song;
        song.write("same.wav", steadySound(1, 10));
        song.write("changed.wav", steadySound(1, 10));
        const auto bank = song.bank();
        const Clip same = bank->load(SoundFile{"same.wav"}).clip;
        const LoadedSound before = bank->load(SoundFile{"changed.wav"});
        QCOMPARE(bank->load(SoundFile{"new.wav"}).state, SoundState::Missing);
        QCOMPARE(bank->reloadChanged(), 0);

        song.write("changed.wav", steadySound(2, 20));
        std::filesystem::last_write_time(before.file, before.modified + std::chrono::seconds(2));
        song.write("new.wav", steadySound(3, 30));
        QCOMPARE(bank->reloadChanged(), 2);
        QCOMPARE(bank->load(SoundFile{"changed.wav"}).clip.frames(), 20);
        QCOMPARE(bank->load(SoundFile{"new.wav"}).clip.frames(), 30);
        QCOMPARE(bank->load(SoundFile{"same.wav"}).clip.samples(), same.samples());
        QCOMPARE(before.clip.frames(), 10);

        song.write("same.wav", steadySound(4, 40));
        bank->reload("same.wav");
        QCOMPARE(bank->load(SoundFile{"same.wav"}).clip.frames(), 40);
    }

    void aVoiceHasItsPitchAndLength()
    {
        SoundBank bank({});
        const Clip flute = bank.load(MidiVoice{.instrument = 73, .pitch = 69, .durationSeconds = 1}).clip;
        QVERIFY(flute.seconds() > 1 && flute.seconds() < 3);
        const std::vector<float> levels = flute.between(0.3, 0.8).toMono();
        const auto likeness = [&](int lag) {
            return std::inner_product(levels.begin() + lag, levels.end(), levels.begin(), 0.0);
        };
        QCOMPARE(std::ranges::max(std::views::iota(70, 150), {}, likeness), 100);
    }

    void aVoiceSoundsTheSameWhateverCameBefore()
    {
        Synthesiser synthesiser({}, defaultSampleRate);
        const Samples first = synthesiser.render({});
        std::ignore = synthesiser.render({.instrument = 48, .durationSeconds = 0.0123});
        QVERIFY(synthesiser.render({.channel = 5}).values == first.values);
        const Samples drum = synthesiser.render({.channel = MidiVoice::drumChannel});
        QVERIFY(drum.frames() > 0 && mismatch(drum, first) > 0.5);
    }

    void wildDurationsAreHeldInRange()
    {
        for (const double seconds : {0.0, -5.0, std::nan("")})
            QCOMPARE(canonicalVoice({.durationSeconds = seconds}).durationSeconds, 0.001);
        QCOMPARE(canonicalVoice({.durationSeconds = 1e300}).durationSeconds, longestVoiceSeconds);
    }

    void oldVoicesAreForgottenUnlessTheyPlay()
    {
        SoundBank bank({});
        const auto organ = [](int pitch) {
            return MidiVoice{
                .instrument = 19, .pitch = static_cast<std::uint8_t>(pitch), .durationSeconds = 20};
        };
        const Clip playing = bank.load(organ(40)).clip;
        for (int pitch = 41; pitch < 80; ++pitch)
            QCOMPARE(bank.load(organ(pitch)).state, SoundState::Ready);
        QCOMPARE(bank.peek(organ(40)).state, SoundState::Ready);
        QCOMPARE(bank.peek(organ(41)).state, SoundState::Pending);
    }

    void aBadSoundFontIsNamed()
    {
        const SongOnDisk song;
        writeFile(song.path("bad.sf2"), "RIFF");
        SoundBank bank({.soundFont = song.path("bad.sf2")});
        QCOMPARE(bank.load(MidiVoice()).state, SoundState::Unreadable);
        QCOMPARE(bank.voiceProblem()->file, toUtf8(song.path("bad.sf2")));
    }
};

CW_TEST_SUITE(SoundBankTest)

} // namespace cw

#include "sound_bank_test.moc"
