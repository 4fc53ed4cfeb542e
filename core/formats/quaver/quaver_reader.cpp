#include "core/formats/common/source_text.h"
#include "core/formats/importing/timed_chart.h"
#include "core/formats/quaver/quaver.h"
#include "core/formats/quaver/yaml_tree.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cw::quaver {

namespace {

constexpr Finding strayNote{"note-outside-layout",
                            sayLater("Notes in lanes that the mode does not have were left out (%1).")};
constexpr Finding unknownSample{
    "unknown-sample", sayLater("Notes name samples that the map does not list, and are silent (%1).")};

// A tempo of zero or infinity is a way to freeze or teleport the notes.
constexpr double slowestBpm = 0.01;
constexpr double fastestBpm = 6e6;

bool isTrue(const YamlNode& node)
{
    return equalsIgnoringCase(node.text, "true");
}

/// The tempo that lasts longest. In Quaver, scroll speeds are measured against it.
double commonBeat(const std::vector<TimingPoint>& points, double end)
{
    std::map<double, double> durations;
    for (auto point = points.begin(); point != points.end(); ++point) {
        const double until = point + 1 == points.end() ? end : std::min(end, (point + 1)->milliseconds);
        durations[point->beatMilliseconds] += std::max(0.0, until - point->milliseconds);
    }
    return std::ranges::max_element(durations, {}, [](const auto& entry) { return entry.second; })->first;
}

class Importer {
public:
    Importer(std::string_view bytes, const ReadOptions& options)
        : m_fileName(options.fileName),
          m_findings(m_fileName),
          m_tree(sourceText(bytes, options, m_findings), m_fileName),
          m_root(m_tree.root())
    {
    }

    ReadResult read()
    {
        readMode();
        readHeader();
        for (const YamlNode* sample : list(m_root["CustomAudioSamples"]))
            m_samples.push_back(m_chart.sounds.idOf((*sample)["Path"].text));
        for (const YamlNode* effect : list(m_root["SoundEffects"]))
            addWithSound({.milliseconds = timeOf(*effect), .endMilliseconds = timeOf(*effect)}, *effect);
        for (const YamlNode* object : list(m_root["HitObjects"]))
            readHitObject(*object);
        for (const YamlNode* mark : list(m_root["Bookmarks"]))
            m_chart.bookmarks.push_back({timeOf(*mark), (*mark)["Note"].text});
        readTimingPoints();
        readVelocities();
        return importTimedChart(std::move(m_chart), {.format = "quaver", .fileName = m_fileName},
                                std::move(m_findings));
    }

private:
    [[noreturn]] void fail(const YamlNode& node, std::string_view expected) const
    {
        throw Error(
            "bad-value",
            say("Quaver needs %1 here. Correct the value or its indentation in a text editor.", expected),
            m_fileName, node.line);
    }

    /// The maps in a list.
    [[nodiscard]] const std::vector<const YamlNode*>& list(const YamlNode& node) const
    {
        if (node.isMap || !node.text.empty())
            fail(node, say("a list"));
        for (const YamlNode* child : node.children) {
            if (!child->isMap)
                fail(*child, say("named values"));
        }
        return node.children;
    }

    /// Quaver leaves out every value that is zero.
    [[nodiscard]] double number(const YamlNode& node) const
    {
        constexpr double largest = 1e30;
        if (node.text.empty() && node.children.empty())
            return 0;
        if (const std::optional<double> value = parseNumber(node.text))
            return std::clamp(*value, -largest, largest);
        if (const std::string word = lowerCase(node.text);
            word.ends_with(".inf") || word.ends_with("infinity"))
            return word.starts_with('-') ? -largest : largest;
        fail(node, say("a number"));
    }

    [[nodiscard]] double timeOf(const YamlNode& node) const { return number(node["StartTime"]); }

    void readMode()
    {
        const std::string mode = lowerCase(m_root["Mode"].text);
        // Old tools write the number of the mode.
        const std::optional<double> keys = mode == "1"                ? 4
                                           : mode == "2"              ? 7
                                           : mode.starts_with("keys") ? parseNumber(mode.substr(4))
                                                                      : std::nullopt;
        if (!keys)
            throw Error("not-quaver",
                        say("This is not a Quaver map: it needs a line such as \"Mode: Keys4\"."),
                        m_fileName);
        m_columns = *keys + (isTrue(m_root["HasScratchKey"]) ? 1 : 0);
        m_chart.layout = layoutOfColumns(m_columns, m_fileName);
    }

    void readHeader()
    {
        static constexpr auto fieldKeys = std::to_array<std::pair<const char*, Field>>({
            {"Title", Field::Title},
            {"Artist", Field::Artist},
            {"Genre", Field::Genre},
            {"Creator", Field::Maker},
            {"Description", Field::Comment},
            {"DifficultyName", Field::ChartName},
            {"AudioFile", Field::Music},
            {"BackgroundFile", Field::BackgroundImage},
            {"BannerFile", Field::Banner},
        });
        static constexpr auto droppedKeys = std::to_array<std::pair<const char*, const char*>>({
            {"Source", sayLater("the source")},
            {"Tags", sayLater("tags")},
            {"SongPreviewTime", sayLater("the preview time")},
            {"EditorLayers", sayLater("editor layers")},
            {"TimingGroups", sayLater("the scroll speeds of timing groups")},
        });
        for (const auto& [key, field] : fieldKeys)
            setIfGiven(m_chart.header, field, m_root[key].text);
        // Maps made from osu!'s carry its name for having no music.
        if (equalsIgnoringCase(m_root["AudioFile"].text, "virtual"))
            m_chart.header.erase(Field::Music);
        for (const auto& [key, name] : droppedKeys) {
            if (!m_root[key].text.empty() || !m_root[key].children.empty())
                m_findings.addName(notKept, say(name));
        }
    }

    void addWithSound(TimedNote note, const YamlNode& sound)
    {
        const double sample = number(sound["Sample"]);
        const double volume = number(sound["Volume"]);
        if (sample >= 1 && sample <= static_cast<double>(m_samples.size()))
            note.sound = m_samples[static_cast<std::size_t>(sample) - 1];
        else
            m_findings.addAtLine(unknownSample, sound.line);
        note.volume = volume == 0 ? fullVolume : volume;
        m_chart.notes.push_back(note);
    }

    void readHitObject(const YamlNode& object)
    {
        const double lane = number(object["Lane"]);
        if (lane < 1 || lane > m_columns) {
            m_findings.addAtLine(strayNote, object.line);
            return;
        }
        const double time = timeOf(object);
        const double end = number(object["EndTime"]);
        const bool isMine = equalsIgnoringCase(object["Type"].text, "Mine");
        const TimedNote note{.milliseconds = time,
                             .endMilliseconds = end > 0 ? end : time,
                             .column = static_cast<int>(lane) - 1,
                             .kind = isMine ? NoteKind::Mine : NoteKind::Normal};
        if (isMine && end > 0)
            m_findings.addName(notKept, say("the lengths of mines"));
        if (const std::string hitSound = lowerCase(object["HitSound"].text);
            !hitSound.empty() && hitSound != "normal" && hitSound != "0")
            m_findings.addName(notKept, say("whistles, finishes and claps"));
        const std::vector<const YamlNode*>& sounds = list(object["KeySounds"]);
        for (const YamlNode* sound : sounds)
            addWithSound(note, *sound);
        if (sounds.empty())
            m_chart.notes.push_back(note);
        m_end = std::max({m_end, time, end});
    }

    void readTimingPoints()
    {
        for (const YamlNode* point : list(m_root["TimingPoints"])) {
            const std::string& signature = (*point)["Signature"].text;
            const double bpm = number((*point)["Bpm"]);
            m_chart.points.push_back(
                {timeOf(*point), 60'000 / std::clamp(bpm, slowestBpm, fastestBpm),
                 equalsIgnoringCase(signature, "Triple") ? 3 : parseNumber(signature).value_or(4)});
            if (bpm < slowestBpm || bpm > fastestBpm)
                m_findings.addName(notKept, say("tempos that are zero, negative or infinite"));
            if (isTrue((*point)["Hidden"]))
                m_findings.addName(notKept, say("the hiding of bar lines"));
        }
        std::ranges::stable_sort(m_chart.points, {}, &TimingPoint::milliseconds);
    }

    void readVelocities()
    {
        std::vector<TimedScroll> velocities;
        for (const YamlNode* velocity : list(m_root["SliderVelocities"]))
            velocities.push_back({timeOf(*velocity), number((*velocity)["Multiplier"])});
        const std::vector<TimingPoint>& points = m_chart.points;
        std::vector<TimedScroll>& scrolls = m_chart.scrolls;
        for (const TimingPoint& point : points)
            scrolls.push_back({point.milliseconds, 1});
        scrolls.insert(scrolls.end(), velocities.begin(), velocities.end());
        if (!isTrue(m_root["BPMDoesNotAffectScrollVelocity"]) || points.empty())
            return;

        // These velocities are the whole speed, while ours multiply the tempo's, so the tempo is divided out.
        std::ranges::stable_sort(velocities, {}, &TimedScroll::milliseconds);
        const double common = commonBeat(points, m_end);
        const double initial = number(m_root["InitialScrollVelocity"]);
        scrolls.push_back({std::min(0.0, points.front().milliseconds)});
        for (TimedScroll& scroll : scrolls) {
            const auto velocity =
                std::ranges::upper_bound(velocities, scroll.milliseconds, {}, &TimedScroll::milliseconds);
            const auto point = std::ranges::upper_bound(points.begin() + 1, points.end(), scroll.milliseconds,
                                                        {}, &TimingPoint::milliseconds);
            scroll.factor = (velocity == velocities.begin() ? initial : std::prev(velocity)->factor) *
                            (std::prev(point)->beatMilliseconds / common);
        }
    }

    std::string m_fileName;
    Tally m_findings;
    YamlTree m_tree;
    const YamlNode& m_root;
    TimedChart m_chart;
    std::vector<SoundId> m_samples;
    double m_columns = 0;
    double m_end = 0;
};

} // namespace

} // namespace cw::quaver

namespace cw {

ReadResult readQuaver(std::string_view bytes, const ReadOptions& options)
{
    // Enough for a million notes. The whole tree is held, at ten times the size of its text.
    constexpr std::size_t mostMebibytes = 64;
    if (bytes.size() > mostMebibytes << 20)
        throw Error(
            "too-large",
            say("A Quaver map may be %1 MiB long, and this one is longer. Split the chart.", mostMebibytes),
            options.fileName);
    return quaver::Importer(bytes, options).read();
}

} // namespace cw
