#include "core/formats/common/source_text.h"
#include "core/formats/importing/timed_chart.h"
#include "core/formats/osu/osu.h"
#include "core/formats/osu/osu_units.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cw::osu {

namespace {

constexpr Finding unreadableLine{"bad-line",
                                 sayLater("Lines that lack a number where osu! needs one were skipped (%1). "
                                          "Correct them in a text editor.")};

/// The values of a line, where a missing one is empty.
struct Cells {
    std::vector<std::string_view> values;

    [[nodiscard]] std::string_view text(std::size_t index) const
    {
        return index < values.size() ? values[index] : "";
    }
    [[nodiscard]] std::optional<double> number(std::size_t index) const { return parseNumber(text(index)); }
    [[nodiscard]] int whole(std::size_t index) const
    {
        return static_cast<int>(std::clamp(number(index).value_or(0), 0.0, 1e9));
    }
};

struct SourceLine {
    std::string_view text;
    int number = 0;
};

/// What a timing point says of the hit sounds after it.
struct SampleSettings {
    double milliseconds = 0;
    int set = 0;
    int volume = fullVolume;
};

/// Splits at commas, but not at those within quotes, which it removes.
Cells eventCells(std::string_view line)
{
    const std::size_t open = line.find('"');
    const std::size_t close = line.rfind('"');
    if (open == close)
        return {splitTrimmed(line, ',')};
    Cells cells{splitTrimmed(line.substr(0, open), ',')};
    cells.values.back() = line.substr(open + 1, close - open - 1);
    const std::vector<std::string_view> rest = splitTrimmed(line.substr(close + 1), ',');
    cells.values.insert(cells.values.end(), rest.begin() + 1, rest.end());
    return cells;
}

class Importer {
public:
    Importer(std::string_view bytes, const ReadOptions& options)
        : m_fileName(options.fileName), m_findings(m_fileName), m_text(sourceText(bytes, options, m_findings))
    {
    }

    ReadResult read()
    {
        splitSections();
        refuseOtherModes();
        readHeader();
        for (const SourceLine& line : m_sections["events"])
            readEvent(line);
        readTimingPoints();
        enforceLimit(static_cast<double>(m_sections["hitobjects"].size()), limits::notes, sayLater("notes"),
                     m_fileName);
        for (const SourceLine& line : m_sections["hitobjects"])
            readHitObject(line);
        return importTimedChart(std::move(m_chart), {.format = "osu", .fileName = m_fileName},
                                std::move(m_findings));
    }

private:
    void splitSections()
    {
        std::vector<SourceLine>* section = &m_sections[""];
        int number = 0;
        for (const std::string_view line : splitTrimmed(m_text, '\n')) {
            ++number;
            if (line.starts_with('[') && line.ends_with(']'))
                section = &m_sections[lowerCase(trimmed(line.substr(1, line.size() - 2)))];
            else if (!line.empty() && !line.starts_with("//"))
                section->push_back({line, number});
        }
        if (!m_sections.contains("general") || !m_sections.contains("hitobjects"))
            throw Error(
                "not-osu",
                say("This is not a whole osu! beatmap: it needs a [General] and a [HitObjects] section."),
                m_fileName);
        for (const char* name : {"general", "editor", "metadata", "difficulty"}) {
            for (const SourceLine& line : m_sections[name]) {
                if (const std::size_t colon = line.text.find(':'); colon != std::string_view::npos)
                    m_settings[lowerCase(trimmed(line.text.substr(0, colon)))] = {
                        trimmed(line.text.substr(colon + 1)), line.number};
            }
        }
    }

    std::string_view setting(const char* key) { return m_settings[key].text; }

    double numberSetting(const char* key, double absent)
    {
        const SourceLine& line = m_settings[key];
        const std::optional<double> value = line.number == 0 ? absent : parseNumber(line.text);
        if (!value)
            throw Error("bad-value", say("\"%1\" is not a number. Correct it in a text editor.", line.text),
                        m_fileName, line.number);
        return *value;
    }

    void refuseOtherModes()
    {
        static constexpr std::array names{"osu!standard", "osu!taiko", "osu!catch"};
        const double mode = numberSetting("mode", 0);
        if (mode == maniaMode)
            return;
        const int line = m_settings["mode"].number;
        throw Error(
            "not-mania",
            say("This beatmap is for %1, which has no columns. Only osu!mania beatmaps (Mode: 3) can be "
                "imported.",
                mode >= 0 && mode < maniaMode ? names.at(static_cast<std::size_t>(mode))
                                              : say("an unknown mode")),
            m_fileName, line == 0 ? std::nullopt : std::optional(line));
    }

    void readHeader()
    {
        // The later of two keys for one field wins.
        static constexpr auto fieldKeys = std::to_array<std::pair<const char*, Field>>({
            {"title", Field::Title},
            {"titleunicode", Field::Title},
            {"artist", Field::Artist},
            {"artistunicode", Field::Artist},
            {"creator", Field::Maker},
            {"version", Field::ChartName},
        });
        static constexpr auto droppedKeys = std::to_array<std::pair<const char*, const char*>>({
            {"source", sayLater("the source")},
            {"tags", sayLater("tags")},
            {"previewtime", sayLater("the preview time")},
            {"hpdrainrate", sayLater("health drain")},
            {"overalldifficulty", sayLater("timing windows")},
        });
        for (const auto& [key, field] : fieldKeys)
            setIfGiven(m_chart.header, field, setting(key));
        for (const auto& [key, name] : droppedKeys) {
            if (!setting(key).empty() && setting(key) != "-1")
                m_findings.addName(notKept, say(name));
        }
        for (const auto& [key, field] : {fieldKeys[0], fieldKeys[2]}) {
            if (!setting(key).empty() && setting(key) != m_chart.header[field])
                m_findings.addName(notKept, say("romanised names"));
        }
        if (!equalsIgnoringCase(setting("audiofilename"), noMusic))
            setIfGiven(m_chart.header, Field::Music, setting("audiofilename"));
        m_chart.layout = layoutOfColumns(std::round(numberSetting("circlesize", 5)), m_fileName);
        m_columns = static_cast<double>(columnLanes(*m_chart.layout).size());
        for (const std::string_view mark : splitTrimmed(setting("bookmarks"), ',')) {
            if (const auto time = parseNumber(mark))
                m_chart.bookmarks.push_back({*time});
        }
    }

    void readEvent(const SourceLine& line)
    {
        const Cells cells = eventCells(line.text);
        const auto is = [&](std::string_view name, std::string_view number) {
            return equalsIgnoringCase(cells.text(0), name) || cells.text(0) == number;
        };
        const std::optional<double> time = cells.number(1);
        if (is("Background", "0"))
            setIfGiven(m_chart.header, Field::BackgroundImage, cells.text(2));
        else if (!is("Video", "1") && !is("Sample", "5"))
            m_findings.addName(notKept, is("Break", "2") ? say("breaks") : say("the storyboard"));
        else if (!time)
            m_findings.addAtLine(unreadableLine, line.number);
        else if (is("Video", "1"))
            m_chart.videos.push_back({*time, std::string(cells.text(2))});
        else
            m_chart.notes.push_back({.milliseconds = *time,
                                     .endMilliseconds = *time,
                                     .sound = m_chart.sounds.idOf(cells.text(3)),
                                     .volume = cells.number(4).value_or(fullVolume)});
    }

    void readTimingPoints()
    {
        std::vector<TimedScroll> velocities;
        for (const SourceLine& line : m_sections["timingpoints"]) {
            const Cells cells{splitTrimmed(line.text, ',')};
            const auto time = cells.number(0);
            const auto beat = cells.number(1);
            if (!time || !beat) {
                m_findings.addAtLine(unreadableLine, line.number);
                continue;
            }
            // A tempo sets the scroll velocity back to 1, unless one is given at the same time.
            if (*beat < 0) {
                velocities.push_back({*time, std::clamp(-100 / *beat, slowestScroll, fastestScroll)});
            } else {
                m_chart.scrolls.push_back({*time, 1});
                if (cells.text(6) != "0")
                    m_chart.points.push_back({*time, *beat, cells.number(2).value_or(4)});
            }
            m_samples.push_back({*time, cells.whole(3), cells.number(5) ? cells.whole(5) : fullVolume});
            if (cells.whole(7) % 2 == 1)
                m_findings.addName(notKept, say("kiai time"));
        }
        m_chart.scrolls.insert(m_chart.scrolls.end(), velocities.begin(), velocities.end());
        std::ranges::stable_sort(m_samples, {}, &SampleSettings::milliseconds);
        if (m_samples.empty())
            m_samples.emplace_back();
    }

    /// A note plays the file that it names, or the beatmap's own numbered hit sounds. The rest are the
    /// skin's.
    std::vector<SoundId> soundsOf(const Cells& sample, int additions, int inheritedSet)
    {
        static constexpr std::array sets{"normal", "normal", "soft", "drum"};
        static constexpr std::array kinds{"normal", "whistle", "finish", "clap"};
        const int index = sample.whole(2);
        if (!sample.text(4).empty())
            return {m_chart.sounds.idOf(sample.text(4))};
        if (index == 0) {
            if (additions > 1)
                m_findings.addName(notKept, say("whistles, finishes and claps without a file"));
            return {noSound};
        }
        int set = sample.whole(0) > 0 ? sample.whole(0) : inheritedSet;
        const int played = (additions & 0b1110) == 0 ? 1 : additions & 0b1110;
        if (played != 1 && sample.whole(1) > 0)
            set = sample.whole(1);
        std::vector<SoundId> sounds;
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            if ((played >> kind) % 2 == 1)
                sounds.push_back(
                    m_chart.sounds.idOf(spell("%1-hit%2%3.wav", sets.at(set < 4 ? set : 0), kinds.at(kind),
                                              index > 1 ? std::to_string(index) : "")));
        }
        return sounds;
    }

    void readHitObject(const SourceLine& line)
    {
        constexpr int spinnerType = 8;
        const Cells cells{splitTrimmed(line.text, ',')};
        const int type = cells.whole(3);
        // A file name may hold commas, so the sample is all the rest of the line.
        const std::string_view rest = cells.values.size() > 5 && (type & (tapType | holdType)) != 0
                                          ? line.text.substr(cells.values[5].data() - line.text.data())
                                          : "";
        Cells sample{splitTrimmed(rest, ':')};
        const auto x = cells.number(0);
        const auto time = cells.number(2);
        std::optional<double> end = (type & spinnerType) != 0 ? cells.number(5) : time;
        if ((type & holdType) != 0) {
            end = sample.number(0);
            sample.values.erase(sample.values.begin());
        }
        if (!x || !time || !end || !cells.number(3)) {
            m_findings.addAtLine(unreadableLine, line.number);
            return;
        }
        const SampleSettings& settings = *std::prev(std::ranges::upper_bound(
            m_samples.begin() + 1, m_samples.end(), *time, {}, &SampleSettings::milliseconds));
        for (const SoundId sound : soundsOf(sample, cells.whole(4), settings.set))
            m_chart.notes.push_back(
                {.milliseconds = *time,
                 .endMilliseconds = *end,
                 .column = static_cast<int>(std::clamp(*x * m_columns / fieldWidth, 0.0, m_columns - 1)),
                 .sound = sound,
                 .volume = static_cast<double>(sample.whole(3) > 0 ? sample.whole(3) : settings.volume)});
    }

    std::string m_fileName;
    Tally m_findings;
    std::string m_text;
    std::map<std::string, std::vector<SourceLine>> m_sections;
    std::map<std::string, SourceLine> m_settings;
    std::vector<SampleSettings> m_samples;
    double m_columns = 1;
    TimedChart m_chart;
};

} // namespace

} // namespace cw::osu

namespace cw {

ReadResult readOsu(std::string_view bytes, const ReadOptions& options)
{
    return osu::Importer(bytes, options).read();
}

} // namespace cw
