#include "core/formats/bmson/info.h"

#include "core/formats/common/source_text.h"
#include "core/formats/common/usual_total.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>

namespace cw::bmson {

namespace {

/// How the specification credits a chart's maker among the subartists.
constexpr std::string_view makerPrefix = "chart:";
/// Each step of `#RANK` widens the timing windows by this many percent, up to 100 at EASY.
constexpr double percentPerRank = 25;

constexpr Finding unfitField{"lost-field-values",
                             sayLater("bmson cannot hold the values of these fields: %1.")};

std::string rankOf(double judgeRank)
{
    // Old converters copied `#RANK` as it was, and players take such small values so.
    const double rank = judgeRank < 5 ? judgeRank : judgeRank / percentPerRank - 1;
    return std::to_string(std::lround(std::clamp(rank, 0.0, 4.0)));
}

/// bmson's total is a percentage of the usual one, which the default of 100 leaves to follow the notes.
std::string totalOf(double percent, const NoteList& notes)
{
    if (percent == 100 || !(std::abs(percent) < 1e12))
        return {};
    return formatNumber(std::round(percent * usualTotal(countNotes(notes).playable)) / 100);
}

} // namespace

std::optional<Shared<Layout>> layoutOfMode(std::string_view modeHint)
{
    const std::string mode = lowerCase(trimmed(modeHint));
    if (mode.empty())
        return defaultLayout();
    for (const Shared<Layout>& layout : builtInLayouts()) {
        if (mode == layout->bmsonMode || mode == layout->bmsonMode + "-single")
            return layout;
    }
    constexpr std::string_view prefix = "generic-";
    if (mode.starts_with(prefix) && mode.ends_with("keys"))
        return findLayout(mode.substr(prefix.size(), mode.size() - prefix.size() - 3));
    return std::nullopt;
}

Header headerOf(const Info& info, const NoteList& notes)
{
    Header header = info.texts;
    std::span<const std::string> subartists = info.subartists;
    if (!subartists.empty() && subartists.back().starts_with(makerPrefix)) {
        header[Field::Maker] = subartists.back().substr(makerPrefix.size());
        subartists = subartists.first(subartists.size() - 1);
    }
    for (const std::string& name : subartists)
        header[Field::Subartist] += (&name == subartists.data() ? "" : "\n") + name;
    header[Field::Level] = info.level;
    header[Field::Rank] = rankOf(info.judgeRank);
    header[Field::Total] = totalOf(info.total, notes);
    header[Field::HoldStyle] = info.holdStyle == 0 ? "" : std::to_string(info.holdStyle);
    std::erase_if(header, [](const auto& entry) { return entry.second.empty(); });
    return header;
}

Info infoOf(const Project& project, const Chart& chart, const Info& original, Tally& losses)
{
    const auto text = [&](Field field) { return project.field(chart, field); };
    const auto number = [&](Field field, double least, double most) -> std::optional<double> {
        const std::optional<double> value = parseNumber(text(field));
        if (value && *value >= least && *value <= most &&
            (field == Field::Total || *value == std::floor(*value)))
            return value;
        if (!trimmed(text(field)).empty())
            losses.addName(unfitField, say(cw::infoOf(field).label));
        return std::nullopt;
    };

    Info info{.resolution = original.resolution, .extra = original.extra};
    for (const TextField& each : textFields)
        info.texts[each.field] = text(each.field);
    const std::string subartists = text(Field::Subartist);
    for (const std::string_view name : splitTrimmed(subartists, '\n')) {
        if (!name.empty())
            info.subartists.emplace_back(name);
    }
    if (!text(Field::Maker).empty())
        info.subartists.push_back(std::string(makerPrefix) + text(Field::Maker));

    // An unknown mode was read as a plain row of keys.
    const bool keepsMode =
        !layoutOfMode(original.modeHint) && chart.layout->bmsonMode.starts_with("generic-");
    info.modeHint = keepsMode ? original.modeHint : chart.layout->bmsonMode;
    if (info.modeHint.empty())
        info.modeHint = spell("generic-%1keys",
                              std::ranges::max(chart.layout->lanes, {}, &LaneInfo::bmsonLane).bmsonLane);
    info.initialBpm = chart.timing.initialBpm() > 0 ? chart.timing.initialBpm() : defaultBpm;
    info.level = formatNumber(number(Field::Level, 0, 1e9).value_or(0));
    info.holdStyle = static_cast<int>(number(Field::HoldStyle, 1, 3).value_or(0));
    if (text(Field::Rank) == rankOf(original.judgeRank))
        info.judgeRank = original.judgeRank;
    else if (const auto rank = number(Field::Rank, 0, 4))
        info.judgeRank = (*rank + 1) * percentPerRank;
    if (text(Field::Total) == totalOf(original.total, chart.notes))
        info.total = original.total;
    else if (const auto total = number(Field::Total, 0, 1e12))
        info.total = *total / usualTotal(countNotes(chart.notes).playable) * 100;
    tallyLostFields(losses, project, chart, {Field::Comment, Field::Length, Field::Difficulty});
    return info;
}

} // namespace cw::bmson
