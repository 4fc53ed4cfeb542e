#include "core/draft/instruments.h"
#include "core/draft/timbre.h"
#include "core/model/text.h"
#include "tests/draft/drafts.h"
#include "tests/slicing/signals.h"
#include "tests/sound_fixture/sound_fixture.h"

namespace cw::test {

class MusicalityTest : public QObject {
    Q_OBJECT

    static double hertzOf(int semitones) { return 220 * std::pow(2, semitones / 12.0); }

    /// Whether a draft with room for one of two parts in step takes `wanted` throughout, under either name.
    static bool isPreferred(const Samples& wanted, const Samples& other)
    {
        return std::ranges::all_of(std::array{"a_one.wav", "z_one.wav"}, [&](const char* name) {
            SongOnDisk song;
            const SoundId winner = song.add(name, wanted);
            const SoundId loser = song.add("m_one.wav", other);
            for (int beat = 4; beat < 44; ++beat) {
                song.place(winner, beat);
                song.place(loser, beat, Lane::background(1));
            }
            const Notes notes = playableIn(drafted(song.project, "4k", {.density = 2.05}));
            return notes.size() == 40 && std::ranges::count(notes, winner, &Note::sound) == 40;
        });
    }

    /// Measures 1 to 8 of a music file: rising tones on the beats, and from measure 5 on between them too.
    static void addMusic(SongOnDisk& song, double offset)
    {
        Samples music;
        for (int step = 8; step < 72; ++step) {
            if (step >= 40 || step % 2 == 0)
                addTone(music, offset + step * 0.25 + 0.004 * (step % 3), 0.2, hertzOf(step % 8 * 4), 18);
        }
        song.write("music.wav", music);
        song.project.song = Header{{Field::Music, "music.wav"}};
        song.chart().musicOffset = offset;
    }

private slots:
    void namesTellPartsAndPitches()
    {
        const auto guess = [](const char* name) { return guessSound({SoundFile{name}}); };
        QCOMPARE(guess("Piano_012.wav").part, guess("piano_7.ogg").part);
        QVERIFY(guess("piano_1.wav").part != guess("bass_1.wav").part);
        QCOMPARE(guess("Flute03_2_E6.wav").part, guess("Flute10_1_A#5.wav").part);
        QCOMPARE(guess("b_arp_00001_egpb.wav").part, guess("b_arp_00016_cdp.wav").part);
        QCOMPARE(guess("lead_C#5.wav").pitch, 73);
        QCOMPARE(guess("b_lead_v100l8o5dp.wav").pitch, 75);
        QCOMPARE(guess("dr_OpenHat2.wav").instrument, Instrument::HiHat);
        QCOMPARE(guess("whatever.wav").instrument, Instrument::Unknown);
    }

    void heardPitchSetsTheDirection()
    {
        // The names count the other way, so only the files can tell.
        SongOnDisk song;
        for (int step = 0; step < 6; ++step) {
            const SoundId sound = song.add(say("tone%1.wav", 9 - step), toneSound(hertzOf(step), 0.2));
            song.place(sound, 4 + step / 2.0);
            song.place(sound, 10.5 - step / 2.0);
        }
        const Draft draft = drafted(song.project, "6k", {.density = 4});
        QCOMPARE(lanesInMeasure(draft, 1), (std::vector{1, 2, 3, 4, 5, 6}));
        QCOMPARE(lanesInMeasure(draft, 2), (std::vector{6, 5, 4, 3, 2, 1}));
    }

    void whatTheOtherChartsPlayIsFollowed_data()
    {
        QTest::addColumn<int>("chartedBeats");
        QTest::addColumn<bool>("followsOthers");
        QTest::addColumn<bool>("playsBass");
        QTest::newRow("a finished chart") << 40 << true << true;
        QTest::newRow("a chart that is only begun") << 8 << true << false;
        QTest::newRow("alone") << 40 << false << false;
    }
    void whatTheOtherChartsPlayIsFollowed()
    {
        QFETCH(int, chartedBeats);
        QFETCH(bool, followsOthers);
        QFETCH(bool, playsBass);
        SongOnDisk song;
        const SoundId bass = song.add("bass.wav", steadySound(3'000, 4'000));
        const SoundId lead = song.add("lead.wav", steadySound(3'000, 4'000));
        for (int beat = 4; beat < 44; ++beat) {
            song.place(lead, beat);
            const Note note{.position = Position(beat * countsPerBeat), .lane = Lane::key(1), .sound = bass};
            if (beat < 4 + chartedBeats)
                song.chart().notes = song.chart().notes.changed({.added = {note}});
            else
                song.place(bass, beat);
        }
        const Notes notes =
            playableIn(drafted(song.project, "4k", {.density = 2, .followsOthers = followsOthers}));
        QVERIFY(notes.size() >= 36);
        QCOMPARE(std::ranges::count(notes, playsBass ? bass : lead, &Note::sound), std::ssize(notes));
    }

    void theLouderPartIsFollowed()
    {
        QVERIFY(isPreferred(steadySound(9'000, 4'000), steadySound(300, 4'000)));
    }

    void aChordIsPreferredToNoiseAsLoud()
    {
        Samples chord;
        for (const double hertz : {660, 990, 1650, 2640})
            addTone(chord, 0, 0.3, hertz);
        Samples hiss = noiseSound(chord.frames());
        const double excess = timbreOf(Clip(hiss)).decibels - timbreOf(Clip(chord)).decibels;
        for (std::int16_t& value : excess > 0 ? hiss.values : chord.values)
            value = static_cast<std::int16_t>(value * std::pow(10, -std::abs(excess) / 20));
        QVERIFY(isPreferred(chord, hiss));
    }

    void aSoundThatAnswersAtOnceIsPreferredToOneThatFadesIn()
    {
        Samples struck;
        addTone(struck, 0, 0.45, 660, 8);
        Samples reversed = struck;
        std::ranges::reverse(reversed.values);
        QVERIFY(isPreferred(struck, reversed));
    }

    void anyClipHasAFiniteTone()
    {
        for (const Samples& samples :
             {steadySound(0, 9'000), steadySound(9'000, 1), noiseSound(50, 2, lowestSampleRate),
              noiseSound(90'000, 1, highestSampleRate)}) {
            const auto [earGain, attack, swell, tonality, brightness, sizzle] = timbreOf(Clip(samples)).tone;
            QVERIFY(std::isfinite(earGain + attack + swell + tonality + brightness + sizzle));
        }
    }

    void longSoundsBecomeHolds()
    {
        SongOnDisk song;
        const SoundId held = song.add("long.wav", toneSound(330, 1));
        const SoundId brief = song.add("brief.wav", toneSound(440, 0.1));
        for (int beat = 4; beat < 36; beat += 4) {
            song.place(held, beat);
            song.place(brief, beat + 3);
        }
        const Notes notes = playableIn(drafted(song.project, "4k", {.density = 1.05}));
        QCOMPARE(notes.size(), 16U);
        for (const Note& note : notes)
            QCOMPARE(note.length, Position(note.sound == held ? 2 * countsPerBeat : 0));
    }

    void withoutFilesItFollowsTheTuneItsRepeatsAndItsRise()
    {
        // Measures 1 to 8 have a tune in quarters over a hi-hat; 9 to 16 have it in eighths, with a kick too.
        Project song = songOf({{}});
        const SoundId hat = song.addSound({SoundFile{"hat.wav"}});
        const SoundId kick = song.addSound({SoundFile{"kick.wav"}});
        Notes notes;
        for (int step = 8; step < 17 * 8; ++step) {
            const bool isChorus = step >= 9 * 8;
            notes.push_back(background(0, step * eighth, hat));
            if (isChorus && step % 2 == 0)
                notes.push_back(background(1, step * eighth, kick));
            if (isChorus || step % 2 == 0)
                notes.push_back(background(
                    2, step * eighth, song.addSound({SoundFile{say("lead_%1.wav", step % 16 * 5 % 11)}})));
        }
        song.charts[0].notes = NoteList(notes);
        const Draft draft = drafted(song, "beat-7k", {.density = 3.5});
        QVERIFY(std::ranges::count(playableIn(draft), hat, &Note::sound) <= 8);
        QVERIFY(playableInMeasure(draft, 11).size() > playableInMeasure(draft, 3).size());
        for (const int measure : {1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 14})
            QCOMPARE(lanesInMeasure(draft, measure + 2), lanesInMeasure(draft, measure));
    }

    void aPartThatVariesIsPreferredToOneThatLoops()
    {
        // Each has one sound, four times a measure and off the beat; only one changes its rhythm.
        for (const bool isFirstVaried : {true, false}) {
            Project song = songOf({{}});
            const SoundId one = song.addSound({SoundFile{"one.wav"}});
            const SoundId two = song.addSound({SoundFile{"two.wav"}});
            const auto [varied, looped] = isFirstVaried ? std::pair(one, two) : std::pair(two, one);
            Notes notes;
            for (int beat = 4; beat < 68; ++beat) {
                const bool isLate = (beat / 4 >> beat % 4) % 2 == 1;
                notes.push_back(background(0, beat * countsPerBeat + eighth / 2, looped));
                notes.push_back(background(1, beat * countsPerBeat + (isLate ? 3 : 1) * eighth / 2, varied));
            }
            song.charts[0].notes = NoteList(notes);
            QVERIFY(std::ranges::count(playableIn(drafted(song, "4k", {.density = 2})), varied,
                                       &Note::sound) > 56);
        }
    }

    void aMusicFileGetsSilentNotesOnItsOnsets()
    {
        SongOnDisk song;
        addMusic(song, 0.37);
        const Draft draft = drafted(song.project, "4k", {.density = 3.05});
        QCOMPARE(playableIn(draft).size(), 48U);
        for (const Note& note : playableIn(draft)) {
            QCOMPARE(note.sound, noSound);
            QVERIFY(note.position.isWhole() &&
                    note.position.count() % (note.position.count() < 40 * eighth ? 2 * eighth : eighth) == 0);
        }
        QCOMPARE(lanesInMeasure(draft, 2), (std::vector{1, 2, 3, 4}));
        QCOMPARE(lanesInMeasure(draft, 7), lanesInMeasure(draft, 6));
        const auto denser =
            static_cast<double>(playableIn(drafted(song.project, "6k", {.density = 5})).size());
        QVERIFY(std::abs(denser / 15.75 - 5) < 0.5);
    }

    void aSongThatIsOneLongSoundIsChartedLikeAMusicFile()
    {
        SongOnDisk song;
        addMusic(song, 0);
        song.project.song = {};
        song.place(song.project.addSound({SoundFile{"music.wav"}}), 0);
        const Draft draft = drafted(song.project, "4k", {.density = 3.05});
        QCOMPARE(playableIn(draft).size(), 48U);
        QVERIFY(soundTheSame(Draft{song.project}, draft));
    }

    void nothingIsDraftedFromNothing()
    {
        SongOnDisk song;
        QVERIFY_THROWS_EXCEPTION(Error, drafted(song.project, "4k", {}));
        song.project.song = Header{{Field::Music, "music.wav"}};
        QVERIFY_THROWS_EXCEPTION(Error, drafted(song.project, "4k", {}));
        song.write("music.wav", steadySound(0, 5 * defaultSampleRate));
        QVERIFY_THROWS_EXCEPTION(Error, drafted(song.project, "4k", {}));
    }
};

CW_TEST_SUITE(MusicalityTest)

} // namespace cw::test

#include "musicality_test.moc"
