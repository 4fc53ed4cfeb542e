#include "app/cli/command.h"
#include "app/cli/note_listing.h"
#include "app/cli/output.h"
#include "core/level/level.h"
#include "core/model/text.h"
#include "core/storage/format_registry.h"
#include "core/storage/gather.h"
#include "core/storage/song_files.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <variant>

namespace cw::cli {

namespace {

/// One line of `info`.
struct Fact {
    std::string key;
    std::variant<std::nullptr_t, std::string, double, std::size_t> value;
};

std::vector<Fact> headerFacts(const Project& project, const Chart& chart)
{
    std::vector<Fact> facts;
    for (const FieldInfo& info : fields()) {
        static constexpr std::array alwaysShown{Field::Title, Field::Artist, Field::Genre, Field::Level};
        const std::string text = project.field(chart, info.field);
        if (text.empty() && std::ranges::count(alwaysShown, info.field) == 0)
            continue;
        Fact& fact = facts.emplace_back(Fact{std::string(info.key), text});
        if (info.field == Field::Level && text.empty())
            fact.value = nullptr;
        else if (const auto number = parseNumber(text); number && info.field == Field::Level)
            fact.value = *number;
    }
    return facts;
}

std::vector<Fact> factsOf(const Project& project, const Chart& chart)
{
    const NoteCounts counts = countNotes(chart.notes);
    const std::size_t sounds = std::ranges::count_if(*project.sounds, &Sound::isDefined);
    std::vector<Fact> facts = headerFacts(project, chart);
    facts.insert(facts.end(), {{"bpm", chart.timing.initialBpm()},
                               {"layout", chart.layout->id},
                               {"charts", project.charts.size()},
                               {"notes", counts.playable},
                               {"long_notes", counts.holds},
                               {"mines", counts.mines},
                               {"invisible", counts.invisible},
                               {"background", counts.background},
                               {"sounds", sounds},
                               {"estimated_level", estimateLevel(chart).level},
                               {"length_seconds", std::round(project.lengthSeconds(chart) * 1e6) / 1e6}});
    return facts;
}

void printFacts(const std::vector<Fact>& facts, const std::vector<std::string>& missing)
{
    const auto printFact = [](std::string label, const auto& value) {
        std::ranges::replace(label, '_', ' ');
        label.resize(18, ' ');
        if constexpr (std::is_null_pointer_v<std::decay_t<decltype(value)>>)
            printLine(label + '-');
        else
            printLine(label + say("%1", value));
    };
    for (const Fact& fact : facts)
        std::visit([&](const auto& value) { printFact(fact.key, value); }, fact.value);
    for (const std::string& name : missing)
        printFact("missing sound", name);
}

void printFactsAsJson(const std::vector<Fact>& facts, const std::vector<std::string>& missing)
{
    JsonWriter json;
    json.beginObject();
    for (const Fact& fact : facts)
        std::visit([&](const auto& value) { json.field(fact.key, value); }, fact.value);
    json.key("missing_sounds").beginArray();
    for (const std::string& name : missing)
        json.value(name);
    json.endArray().endObject();
}

ExitStatus runInfo(const Invocation& invocation)
{
    const Project project = invocation.open(invocation.argument(0));
    const Chart& chart = project.charts[invocation.chartIndex(project)];
    const std::vector<std::string> missing = missingSounds(project);
    if (!missing.empty())
        report(say("warning: sound files that cannot be found: %1, the first being \"%2\".", missing.size(),
                   missing.front()));
    (invocation.json() ? printFactsAsJson : printFacts)(factsOf(project, chart), missing);
    return ExitStatus::Done;
}

ExitStatus runNotes(const Invocation& invocation)
{
    const Project project = invocation.open(invocation.argument(0));
    const Chart& chart = project.charts[invocation.chartIndex(project)];
    NoteListing listing(invocation.json());
    for (const Note& note : chart.notes) {
        NoteRow row{.position = note.position,
                    .seconds = chart.timing.seconds(note.position),
                    .kind = note.kind,
                    .sound = &project.sound(note.sound),
                    .volume = note.volume};
        if (note.isHold())
            row.endSeconds = chart.timing.seconds(note.end());
        if (note.lane.isKey())
            row.lane = chart.layout->lanes.at(note.lane.index()).name;
        listing.add(row);
    }
    listing.finish();
    return ExitStatus::Done;
}

ExitStatus runConvert(const Invocation& invocation)
{
    const auto inputs = std::span(invocation.arguments()).first(invocation.arguments().size() - 1);
    const std::filesystem::path& output = invocation.arguments().back();
    const FileFormat& format = formatToWrite(output);
    Project project = invocation.open(inputs);
    std::size_t chart = invocation.chartIndex(project);
    if (invocation.has("chart") && format.holdsProject)
        project = chartAlone(project, std::exchange(chart, 0));
    invocation.save(project, chart, output);
    return ExitStatus::Done;
}

} // namespace

Commands chartCommands()
{
    return {
        {"info", "FILE", "Print a chart's header fields and counts.", 1, 1, runInfo},
        {"notes", "FILE", "Print every note, in time order.", 1, 1, runNotes},
        {"convert",
         "IN... OUT",
         "Write OUT in the format of its extension; several inputs become one project.",
         2,
         Command::anyNumber,
         runConvert,
         {{"copy-sounds", nullptr, "Copy the sounds and images to the folder of OUT."},
          {"soundfont", "FILE", "Render MIDI voices with this SoundFont, where OUT needs files."},
          {"no-passphrase", nullptr, "Use the passphrase for the inputs only, and leave OUT without one."}}},
    };
}

} // namespace cw::cli
