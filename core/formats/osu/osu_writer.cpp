#include "core/formats/importing/imported_chart.h"
#include "core/formats/osu/osu.h"
#include "core/formats/osu/osu_units.h"
#include "core/formats/osu/timing_lines.h"
#include "core/model/grid.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace cw::osu {

namespace {

constexpr std::size_t mostColumns = 18;

constexpr Finding lostLane{"lost-lanes", sayLater("osu! has no side tracks, and at most 18 columns. Notes in "
                                                  "other lanes keep only their sounds (%1).")};
constexpr Finding lostLayer{
    "lost-layers",
    sayLater("osu! has one note to a column and millisecond. The others keep only their sounds (%1).")};
constexpr Finding lostMine{"lost-mines",
                           sayLater("osu! has no mines or invisible notes. They are left out (%1).")};
constexpr Finding lostSilence{"lost-silent-notes",
                              sayLater("Background notes without a sound are left out (%1).")};
constexpr Finding lostSound{"lost-sounds", sayLater("osu! plays only whole files whose names have no comma, "
                                                    "colon or quote. Other sounds are left out (%1).")};
constexpr Finding lostVolume{"lost-volumes",
                             sayLater("osu! has volumes from 1% to 100%. Others are limited to that (%1).")};
constexpr Finding lostTail{"lost-tail-sounds",
                           sayLater("Sounds at the ends of holds play whether or not the hold is hit (%1).")};
constexpr Finding lostStyle{"lost-hold-styles",
                            sayLater("osu! judges all holds alike. Their own styles are left out (%1).")};
constexpr Finding roundedTime{
    "rounded-times", sayLater("osu! has whole milliseconds. Notes finer than 1/64 of a measure move by up to "
                              "0.5 ms, and may not return to their positions (%1).")};
constexpr Finding lostEvent{
    "lost-events",
    sayLater(
        "osu! has no note spacing, and one video but no images in time. Such events are left out (%1).")};
constexpr Finding lostBookmarkName{"lost-bookmark-names", sayLater("osu!'s bookmarks have no names (%1).")};
constexpr Finding lostLineBreak{"lost-line-breaks",
                                sayLater("Line breaks become spaces in these fields: %1.")};

bool isVideo(const std::string& name)
{
    const std::string extension = lowerCase(name.substr(std::min(name.rfind('.'), name.size())));
    return std::ranges::count(std::array{".mp4", ".avi", ".flv", ".mpg", ".wmv", ".m4v", ".mov"}, extension) >
           0;
}

class Exporter {
public:
    Exporter(const Project& project, const Chart& chart)
        : m_project(project), m_chart(chart), m_lanes(columnLanes(*chart.layout))
    {
        m_lanes.resize(std::min(m_lanes.size(), mostColumns));
        m_lastTimes.resize(m_lanes.size(), std::numeric_limits<std::int64_t>::min());
    }

    WriteResult write()
    {
        const double end = std::max(0.0, musicMilliseconds(m_chart, m_chart.reach()) / 1000);
        if (!(end - std::min(0.0, m_chart.musicOffset) <= limits::songSeconds))
            throw Error("too-long", say("The chart lasts over %1 hours, which is the limit for osu!mania. "
                                        "Shorten its stops or raise its tempo.",
                                        limits::songSeconds / 3600));
        std::string text = header();
        addPictures();
        std::vector<Note> stack;
        for (const Note& note : m_chart.notes) {
            if (!stack.empty() && (stack[0].position != note.position || stack[0].lane != note.lane))
                addStack(stack);
            stack.push_back(note);
        }
        addStack(stack);
        text += "\r\n[Events]\r\n" + m_events + "\r\n[TimingPoints]\r\n" + timingLines(m_chart, m_losses);
        text += "\r\n[HitObjects]\r\n" + m_objects;
        tallyLostFields(m_losses, m_project, m_chart,
                        {Field::Subtitle, Field::Subartist, Field::Genre, Field::Comment, Field::Banner,
                         Field::Preview, Field::Length, Field::Level, Field::Cover, Field::Difficulty,
                         Field::Rank, Field::Total, Field::HoldStyle});
        return {std::move(text), m_losses.diagnostics(m_chart.timing.measures())};
    }

private:
    [[nodiscard]] std::int64_t timeOf(Position position) const
    {
        return std::llround(musicMilliseconds(m_chart, position));
    }

    std::string field(Field field)
    {
        std::string value = m_project.field(m_chart, field);
        if (value.find_first_of("\r\n") != std::string::npos)
            m_losses.addName(lostLineBreak, say(infoOf(field).label));
        std::ranges::replace_if(
            value, [](char letter) { return letter == '\r' || letter == '\n'; }, ' ');
        return value;
    }

    std::string header()
    {
        std::string bookmarks;
        for (const Bookmark& bookmark : *m_chart.bookmarks) {
            bookmarks +=
                (bookmarks.empty() ? "Bookmarks: " : ",") + std::to_string(timeOf(bookmark.position));
            if (!bookmark.name.empty())
                m_losses.add(lostBookmarkName, bookmark.position);
        }
        const std::string music = field(Field::Music);
        const std::string title = field(Field::Title);
        const std::string artist = field(Field::Artist);
        return spell("osu file format v14\r\n\r\n[General]\r\nAudioFilename: %1\r\nAudioLeadIn: "
                     "0\r\nPreviewTime: -1\r\n"
                     "Countdown: 0\r\nSampleSet: Normal\r\nMode: %2\r\n\r\n[Editor]\r\n%3BeatDivisor: "
                     "4\r\n\r\n",
                     music.empty() ? noMusic : music, maniaMode,
                     bookmarks.empty() ? "" : bookmarks + "\r\n") +
               spell("[Metadata]\r\nTitle:%1\r\nTitleUnicode:%1\r\nArtist:%2\r\nArtistUnicode:%2\r\nCreator:%"
                     "3\r\nVersion:%4\r\n\r\n",
                     title, artist, field(Field::Maker), field(Field::ChartName)) +
               spell("[Difficulty]\r\nHPDrainRate:8\r\nCircleSize:%1\r\nOverallDifficulty:8\r\nApproachRate:"
                     "5\r\n"
                     "SliderMultiplier:1.4\r\nSliderTickRate:1\r\n",
                     m_lanes.size());
    }

    static bool isWritable(const std::string& name)
    {
        return name.find_first_of(",:\"\r\n") == std::string::npos;
    }

    void addPictures()
    {
        if (const std::string image = field(Field::BackgroundImage); !image.empty())
            m_events += spell("0,0,\"%1\",0,0\r\n", image);
        bool hasVideo = false;
        for (const Event& event : m_chart.timing.events()) {
            const auto image = event.kind == EventKind::BaseImage ? m_chart.images->find(event.image)
                                                                  : m_chart.images->end();
            if (image != m_chart.images->end() && isVideo(image->second) && isWritable(image->second) &&
                !std::exchange(hasVideo, true))
                m_events += spell("Video,%1,\"%2\"\r\n", timeOf(event.position), image->second);
            else if (event.isImage() || event.kind == EventKind::Spacing)
                m_losses.add(lostEvent, event.position);
        }
    }

    /// Empty for silence.
    std::string_view fileOf(SoundId id, Position position)
    {
        const Sound& sound = m_project.sound(id);
        if (const auto* file = std::get_if<SoundFile>(&sound.source); file && isWritable(file->name))
            return file->name;
        if (sound.isDefined())
            m_losses.add(lostSound, position);
        return {};
    }

    int volumeOf(const Note& note)
    {
        const int volume = std::clamp<int>(note.volume, 1, fullVolume);
        if (volume != note.volume)
            m_losses.add(lostVolume, note.position);
        return volume;
    }

    void addSample(SoundId sound, Position position, const Note& note)
    {
        if (const std::string_view file = fileOf(sound, position); !file.empty())
            m_events += spell("Sample,%1,0,\"%2\",%3\r\n", timeOf(position), file, volumeOf(note));
    }

    /// Of notes layered on one spot, the longest is the one to hit.
    void addStack(std::vector<Note>& stack)
    {
        if (stack.size() > 1)
            std::ranges::stable_sort(stack, std::greater(), &Note::length);
        for (const Note& note : stack)
            addNote(note);
        stack.clear();
    }

    void addNote(const Note& note)
    {
        if (note.kind != NoteKind::Normal) {
            m_losses.add(lostMine, note.position);
            return;
        }
        if (note.isHold() && note.tailSound != noSound) {
            m_losses.add(lostTail, note.position);
            addSample(note.tailSound, note.end(), note);
        }
        const std::int64_t time = timeOf(note.position);
        if (std::abs(musicMilliseconds(m_chart, note.position) - static_cast<double>(time)) > 0.01 &&
            noteValue(m_chart.timing.measures(), note.position) > 64)
            m_losses.add(roundedTime, note.position);
        const std::size_t column = std::ranges::find(m_lanes, note.lane) - m_lanes.begin();
        if (column < m_lanes.size() && std::exchange(m_lastTimes[column], time) != time) {
            addHitObject(note, column, time);
            return;
        }
        if (note.lane.isKey())
            m_losses.add(column < m_lanes.size() ? lostLayer : lostLane, note.position);
        else if (!m_project.sound(note.sound).isDefined())
            m_losses.add(lostSilence, note.position);
        addSample(note.sound, note.position, note);
    }

    void addHitObject(const Note& note, std::size_t column, std::int64_t time)
    {
        if (note.holdStyle() != HoldStyle::ChartDefault)
            m_losses.add(lostStyle, note.position);
        const std::string_view file = fileOf(note.sound, note.position);
        const std::size_t x = (2 * column + 1) * fieldWidth / (2 * m_lanes.size());
        const std::string end =
            note.isHold() ? std::to_string(std::max(timeOf(note.end()), time + 1)) + ':' : "";
        m_objects += spell("%1,192,%2,%3,0,%4", x, time, note.isHold() ? holdType : tapType, end);
        m_objects += spell("0:0:0:%1:%2\r\n", file.empty() ? 0 : volumeOf(note), file);
    }

    const Project& m_project;
    const Chart& m_chart;
    std::vector<Lane> m_lanes;
    std::vector<std::int64_t> m_lastTimes; ///< For each column.
    std::string m_events;
    std::string m_objects;
    Tally m_losses;
};

} // namespace

} // namespace cw::osu

namespace cw {

WriteResult writeOsu(const Project& project, const WriteOptions& options)
{
    return osu::Exporter(project, project.charts.at(options.chart)).write();
}

} // namespace cw
