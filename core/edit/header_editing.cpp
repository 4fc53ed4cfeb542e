#include "core/edit/header_editing.h"

#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/title.h"
#include "core/model/translation.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cw {

namespace {

struct NumberField {
    Field field;
    double least;
    double most;
    bool whole;
};

// A level is free text: charters write "?" and "12+".
constexpr auto numberFields = std::to_array<NumberField>({
    {Field::Length, 0, limits::songSeconds, false},
    {Field::Difficulty, 0, 5, true},
    {Field::Rank, 0, 4, true},
    {Field::Total, 0, 1e9, false},
    {Field::HoldStyle, 0, 3, true},
});

void storeField(Shared<Header>& header, Field field, std::optional<std::string> value)
{
    if (const auto fault = value ? fieldFault(field, *value) : std::nullopt)
        throw Error("invalid-field", *fault);
    header.update([&](Header& values) {
        if (value)
            values[field] = std::move(*value);
        else
            values.erase(field);
    });
}

/// The part of a title or subtitle that names the chart in view, as "Another" does in "Song [Another]". Other
/// brackets may be the song's own, as in "Song (Remix)", unless its charts differ in them.
std::string_view chartNameIn(std::string_view text, const Draft& draft, Field field)
{
    text = trimmed(text);
    if (field == Field::Subtitle && text.starts_with('[') && text.find(']') == text.size() - 1)
        return text.substr(1, text.size() - 2);
    const std::string_view name = difficultyInTitle(text);
    const Project& project = draft.project;
    const auto differsThere = [&](const Chart& other) {
        const std::string theirs = project.field(other, field);
        return songTitle(theirs) == songTitle(text) && difficultyInTitle(theirs) != name;
    };
    return text.ends_with(']') || std::ranges::any_of(project.charts, differsThere) ? name
                                                                                    : std::string_view();
}

/// BMS players show nothing but the title and subtitle, so those must not go on naming another difficulty.
void renameInTitle(Draft& draft, const std::string& name)
{
    for (const Field field : {Field::Subtitle, Field::Title}) {
        std::string text = draft.project.field(draft.chart(), field);
        if (const std::string_view old = chartNameIn(text, draft, field); !old.empty()) {
            text.replace(old.data() - text.data(), old.size(), name);
            return storeField(draft.chart().header, field, std::move(text));
        }
    }
}

} // namespace

std::optional<std::string> fieldFault(Field field, std::string_view value)
{
    const auto* rule = std::ranges::find(numberFields, field, &NumberField::field);
    if (rule == numberFields.end() || trimmed(value).empty())
        return std::nullopt;
    const auto number = parseNumber(value);
    if (number && *number >= rule->least && *number <= rule->most &&
        (!rule->whole || *number == std::floor(*number)))
        return std::nullopt;
    return say(rule->whole
                   ? sayLater("%1 cannot be \"%2\". Give a whole number from %3 to %4.")
                   : sayLater("%1 cannot be \"%2\". Give a number from %3 to %4, with a point for decimals."),
               say(infoOf(field).label), value, rule->least, rule->most);
}

bool overridesSong(const Chart& chart, Field field)
{
    return infoOf(field).belongsToSong && chart.header->contains(field);
}

void setSongField(Draft& draft, Field field, std::optional<std::string> value)
{
    storeField(draft.project.song, field, std::move(value));
}

void setChartField(Draft& draft, Field field, std::optional<std::string> value)
{
    if (field == Field::ChartName && value && !trimmed(*value).empty())
        renameInTitle(draft, *value);
    storeField(draft.chart().header, field, std::move(value));
}

void setField(Draft& draft, Field field, std::optional<std::string> value)
{
    if (overridesSong(draft.chart(), field))
        setChartField(draft, field, value.value_or("")); // Without a value the song's would show instead.
    else if (infoOf(field).belongsToSong)
        setSongField(draft, field, std::move(value));
    else
        setChartField(draft, field, std::move(value));
}

void setInitialTempo(Draft& draft, double bpm)
{
    if (!std::isfinite(bpm) || bpm <= 0)
        throw Error("invalid-tempo", say("The tempo must be a number above 0, such as 187.5."));
    draft.chart().timing = draft.chart().timing.withInitialBpm(bpm);
}

void setMusicOffset(Draft& draft, double seconds)
{
    if (!(std::abs(seconds) <= limits::songSeconds))
        throw Error("invalid-offset",
                    say("The music offset must be a number of seconds from -%1 to %1.", limits::songSeconds));
    draft.chart().musicOffset = seconds;
}

} // namespace cw
