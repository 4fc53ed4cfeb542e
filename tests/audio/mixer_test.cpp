#include "core/audio/clicks.h"
#include "core/audio/mixer.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/support/suite.h"

#include <ranges>

namespace {

/// Allocations and frees on this thread.
thread_local std::size_t heapCalls = 0;

} // namespace

void* operator new(std::size_t bytes)
{
    ++heapCalls;
    if (void* memory = std::malloc(std::max<std::size_t>(bytes, 1)))
        return memory;
    throw std::bad_alloc();
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept
{
    ++heapCalls;
    return std::malloc(std::max<std::size_t>(bytes, 1));
}

void operator delete(void* memory) noexcept
{
    ++heapCalls;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept
{
    operator delete(memory);
}

namespace cw {

using namespace test;

class MixerTest : public QObject {
    Q_OBJECT

    static constexpr Frames delay = Mixer::blockFrames;

    static Samples take(Mixer& mixer, Frames frames)
    {
        Samples samples{.channels = 2};
        while (samples.frames() < frames)
            std::ranges::copy(mixer.mix(frames - samples.frames()), std::back_inserter(samples.values));
        return samples;
    }

    static Cue cueOf(Samples samples, Frames start = 0, float gain = 1)
    {
        const Frames end = start + samples.frames();
        return {Clip(std::move(samples)), start, start, end, gain};
    }

private slots:
    void anyNumberOfCuesSumAsEachAlone()
    {
        constexpr Frames frames = 100;
        Schedule cues;
        std::vector<float> expected(2 * frames);
        for (int cue = 0; cue < 40; ++cue) {
            Samples samples{.channels = 1 + cue % 2};
            for (int index = 0; index < frames * samples.channels; ++index)
                samples.values.push_back(
                    static_cast<std::int16_t>((index * 997 + cue * 7'919) % 65'536 - 32'768));
            cues.push_back(cueOf(samples, cue % 7 == 0 ? 10 : 0, cue % 9 == 0 ? 0.5F : 1));
            for (Frames index = 2 * cues.back().start; index < 2 * frames; ++index) {
                const Frames played = index - 2 * cues.back().start;
                expected[index] += static_cast<float>(samples.values[played * samples.channels / 2]) *
                                   cues.back().gain / fullScale;
            }
            std::vector<float> mixed(2 * frames);
            mixSchedule(cues, 0, mixed);
            QCOMPARE(mixed, expected);
        }
    }

    void mixingNeitherAllocatesNorFrees()
    {
        Mixer mixer;
        Mixer::Run run = 0;
        for (int round = 0; round < 300; ++round) {
            const std::size_t atStart = heapCalls;
            if (round % 50 == 0)
                run = mixer.restart();
            Cue slowed = cueOf(noiseSound(300, 2), round % 50 * 256, 9);
            slowed.step = 0.5;
            mixer.play(run, {std::move(slowed), cueOf(noiseSound(400))});
            for (SoundId voice = 0; voice < 6; ++voice)
                mixer.audition(Clip(steadySound(100, voice < 2 ? 100 : 20'000)), 1, voice % 2 * voice);
            const std::size_t beforeMix = heapCalls;
            const std::span<const std::int16_t> values = mixer.mix(256);
            const std::size_t afterMix = heapCalls;
            QVERIFY(beforeMix > atStart);
            QCOMPARE(afterMix, beforeMix);
            QVERIFY(std::ranges::max(values) > 0);
        }
    }

    void aQuietSongPassesUnchanged()
    {
        Mixer mixer;
        const Samples song = noiseSound(6'400, 2);
        mixer.play(mixer.restart(), {cueOf(song)});
        QVERIFY(!mixer.place());
        QVERIFY(
            std::ranges::equal(take(mixer, 6'400 + delay).values | std::views::drop(2 * delay), song.values));
        QCOMPARE(mixer.place()->frame, 6'400);
    }

    void theLimiterTurnsDownAheadOfAPeakWithoutClipping()
    {
        Mixer mixer;
        const Samples tone = toneSound(100, 0.5);
        mixer.play(mixer.restart(), {cueOf(tone, 1'000, 9)});
        const Samples heard = take(mixer, 19'200);
        int atTheCeiling = 0;
        for (Frames frame = 0; frame < heard.frames(); ++frame) {
            QVERIFY(std::abs(valueAt(heard, frame)) < 32'767);
            atTheCeiling += std::abs(valueAt(heard, frame)) > 32'700;
        }
        // A clipped tone would spend most of its time there.
        QVERIFY(atTheCeiling > 0 && atTheCeiling < 1'500);
        QVERIFY(std::abs(mixer.takeLevels().peaks[1] - 9 * 12'000 / fullScale) < 0.01);
    }

    void auditionsOverlapAndHitsCutTheirOwnVoice()
    {
        Mixer mixer;
        const Clip clip(steadySound(100, 1'000));
        for (const SoundId voice : {noSound, noSound, 1U, 2U, 1U}) {
            mixer.audition(clip, 1, voice);
            std::ignore = mixer.mix(64);
        }
        QCOMPARE(valueAt(take(mixer, 64), 0), 400);
        std::ignore = take(mixer, 1'024);
        QVERIFY(!mixer.isBusy());
    }

    void aRestartSilencesAndDropsLateSchedules()
    {
        Mixer mixer;
        const Mixer::Run old = mixer.restart();
        mixer.play(old, {cueOf(steadySound(100, 9'000))});
        mixer.audition(Clip(steadySound(100, 9'000)), 1);
        QCOMPARE(valueAt(take(mixer, 128), 127), 200);
        mixer.restart();
        mixer.play(old, {cueOf(steadySound(100, 9'000))});
        std::ignore = take(mixer, 2 * delay);
        QVERIFY(onsetsOf(take(mixer, 1'024)).empty());
        QVERIFY(!mixer.isBusy() && !mixer.place());
    }

    void theMetronomeFollowsMeasuresAndTicksFollowKeyNotes()
    {
        const auto starts = [](const Schedule& cues) {
            std::vector<Frames> frames;
            std::ranges::transform(cues, std::back_inserter(frames), &Cue::start);
            return frames;
        };
        Chart chart{
            .timing = Timing(120, Measures({{0, 0.625}}), {}),
            .notes = NoteList({{.position = Position(600), .lane = Lane::key(0)},
                               {.position = Position(600), .lane = Lane::key(1)},
                               {.position = Position(1'200)},
                               {.position = Position(1'800), .lane = Lane::key(0), .kind = NoteKind::Mine}})};
        Schedule cues;
        addMetronome(chart.timing, 1, {0, 80'000}, cues);
        QCOMPARE(starts(cues), (std::vector<Frames>{0, 22'050, 44'100, 55'125, 77'175}));
        QCOMPARE(cues[3].clip.samples(), cues[0].clip.samples());
        QVERIFY(cues[1].clip.samples() != cues[0].clip.samples());
        cues.clear();
        addKeyTicks(chart, 0.5, {0, 80'000}, cues);
        QCOMPARE(starts(cues), std::vector<Frames>{11'025});
        cues.clear();
        addMetronome(Timing(1e15, {}, {}), 1, {0, 44'100}, cues);
        QVERIFY(cues.size() < 250);
    }
};

CW_TEST_SUITE(MixerTest)

} // namespace cw

#include "mixer_test.moc"
