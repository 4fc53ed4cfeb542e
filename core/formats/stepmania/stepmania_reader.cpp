#include "core/formats/common/read_result.h"
#include "core/formats/common/source_text.h"
#include "core/formats/importing/imported_chart.h"
#include "core/formats/stepmania/step_notes.h"
#include "core/formats/stepmania/stepmania.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <array>

namespace cw::stepmania {

namespace {

/// A chart may have any of the song's tags too.
Header headerOf(const Tags& tags, Tally& findings)
{
    static constexpr auto fieldTags = std::to_array<std::pair<const char*, Field>>({
        {"title", Field::Title},
        {"subtitle", Field::Subtitle},
        {"artist", Field::Artist},
        {"genre", Field::Genre},
        {"credit", Field::Maker},
        {"banner", Field::Banner},
        {"background", Field::BackgroundImage},
        {"music", Field::Music},
        {"preview", Field::Preview},
        {"meter", Field::Level},
    });
    static constexpr auto droppedTags = std::to_array<std::pair<const char*, const char*>>({
        {"titletranslit", sayLater("romanised names")},
        {"subtitletranslit", sayLater("romanised names")},
        {"artisttranslit", sayLater("romanised names")},
        {"origin", sayLater("the origin")},
        {"samplestart", sayLater("the preview time")},
        {"displaybpm", sayLater("the displayed tempo")},
        {"cdtitle", sayLater("the CD title")},
        {"lyricspath", sayLater("lyrics")},
        {"bgchanges", sayLater("background changes")},
        {"fgchanges", sayLater("foreground changes")},
        {"attacks", sayLater("attacks")},
        {"tickcounts", sayLater("tick counts")},
        {"combos", sayLater("combo factors")},
    });
    Header header;
    for (const auto& [name, field] : fieldTags)
        setIfGiven(header, field, tags.text(name));
    for (const auto& [name, label] : droppedTags) {
        if (!tags.text(name).empty())
            findings.addName(notKept, say(label));
    }
    return header;
}

/// Some files give their author as the name of every chart.
bool sharesName(const Tags& chart, const std::vector<Tags>& charts)
{
    return !chart.text("chartname").empty() &&
           std::ranges::count_if(charts, [&](const Tags& other) {
               return other.text("chartname") == chart.text("chartname") &&
                      other.text("stepstype") == chart.text("stepstype");
           }) > 1;
}

Header chartHeaderOf(const Tags& song, const Tags& chart, bool isNameShared, Tally& findings)
{
    static constexpr std::array<std::string_view, 5> difficulties{"beginner", "easy", "medium", "hard",
                                                                  "challenge"};
    Header header = headerOf(chart, findings);
    setIfGiven(header, Field::Cover, song.text("jacket"));
    setIfGiven(header, Field::Comment, chart.text("description"));
    const auto difficulty = std::ranges::find(difficulties, lowerCase(chart.text("difficulty")));
    if (difficulty != difficulties.end())
        header[Field::Difficulty] = std::to_string(difficulty - difficulties.begin() + 1);
    // Each style has a chart of each difficulty, so the style tells them apart.
    std::string name(chart.text(chart.text("chartname").empty() ? "difficulty" : "chartname"));
    if (isNameShared)
        name = spell("%1 %2", chart.text("difficulty"), name);
    const std::string style = lowerCase(chart.text("stepstype"));
    setIfGiven(header, Field::ChartName,
               style.empty() || style == "dance-single" ? name : spell("%1 (%2)", name, style));
    return header;
}

/// An upper bound, from the number of measures that the rows are written in.
Position reachOf(const Tags& chart)
{
    return Position(std::ranges::count(chart["notes"].value, ',') * countsPerMeasure + countsPerMeasure - 1);
}

/// Charts are linked only where they are known to sound alike: the same timing, and no key sounds.
void linkAlikeCharts(Project& project)
{
    const Chart& first = project.charts.front();
    for (Chart& chart : project.charts) {
        const bool soundsAlike = project.sounds->size() <= 1 && chart.timing == first.timing &&
                                 chart.musicOffset == first.musicOffset &&
                                 project.field(chart, Field::Music) == project.field(first, Field::Music);
        chart.linked = &chart == &first || soundsAlike;
    }
}

} // namespace

} // namespace cw::stepmania

namespace cw {

ReadResult readStepMania(std::string_view bytes, const ReadOptions& options)
{
    using namespace stepmania;
    const std::string& fileName = options.fileName;
    Tally findings(fileName);
    const Simfile file = splitTags(sourceText(bytes, options, findings), fileName);
    if (file.charts.empty())
        throw Error("not-stepmania", say("The file has no chart: a StepMania file needs a #NOTES tag."),
                    fileName);

    ImportedSounds sounds;
    std::vector<SoundId> keySounds;
    for (const std::string_view name : splitTrimmed(file.song.text("keysounds"), ','))
        keySounds.push_back(sounds.idOf(name));
    Project project{.song = headerOf(file.song, findings), .sounds = sounds.take(fileName)};

    const Position reach = reachOf(*std::ranges::max_element(file.charts, {}, reachOf));
    std::optional<StepTiming> songTiming;
    double notes = 0;
    double events = 0;
    for (const Tags& tags : file.charts) {
        std::optional<StepTiming> ownTiming;
        std::optional<StepTiming>& timing = hasOwnTiming(tags) ? ownTiming : songTiming;
        if (!timing) {
            timing = readTiming(file.song, tags, reach, fileName, findings);
            events += static_cast<double>(timing->timing.events().size() +
                                          timing->timing.measures().lengths().size());
            enforceLimit(events, limits::events, sayLater("events"), fileName);
        }
        const StepNotes steps = readNotes(tags, *timing, keySounds, fileName, findings);
        enforceLimit(notes += static_cast<double>(steps.notes.size()), limits::notes, sayLater("notes"),
                     fileName);
        project.addChart({.header = chartHeaderOf(file.song, tags, sharesName(tags, file.charts), findings),
                          .layout = steps.layout,
                          .timing = timing->timing,
                          .notes = steps.notes,
                          .musicOffset = timing->musicOffset,
                          .bookmarks = timing->bookmarks,
                          .origin = Origin{.format = "stepmania", .fileName = fileName}});
    }
    linkAlikeCharts(project);
    return resultWithinLimits(std::move(project), findings.diagnostics(), fileName);
}

} // namespace cw
