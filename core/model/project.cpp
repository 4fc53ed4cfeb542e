#include "core/model/project.h"

#include "core/model/text.h"
#include "core/model/title.h"

#include <algorithm>

namespace cw {

const Sound& Project::sound(SoundId id) const
{
    static const Sound undefined;
    return id < sounds->size() ? (*sounds)[id] : undefined;
}

SoundId Project::addSound(Sound added)
{
    sounds.update([&](SoundTable& table) {
        table.resize(std::max<std::size_t>(table.size(), 1));
        table.push_back(std::move(added));
    });
    return static_cast<SoundId>(sounds->size() - 1);
}

std::size_t Project::addChart(Chart chart)
{
    chart.id = charts.empty() ? 0 : std::ranges::max(charts, {}, &Chart::id).id + 1;
    charts.push_back(std::move(chart));
    return charts.size() - 1;
}

std::optional<std::size_t> Project::indexOf(ChartId id) const
{
    const auto found = std::ranges::find(charts, id, &Chart::id);
    return found == charts.end() ? std::nullopt : std::optional<std::size_t>(found - charts.begin());
}

const std::string* Project::findField(const Chart& chart, Field field) const
{
    for (const Header* header : {&*chart.header, &*song}) {
        if (const auto found = header->find(field); found != header->end())
            return &found->second;
    }
    return nullptr;
}

std::string Project::field(const Chart& chart, Field field) const
{
    const std::string* value = findField(chart, field);
    return value ? *value : std::string();
}

std::string Project::chartLabel(const Chart& chart) const
{
    for (std::string label : {field(chart, Field::ChartName), field(chart, Field::Subtitle)}) {
        if (!label.empty())
            return label;
    }
    // The song's title may carry another difficulty's name, which a new chart must not take.
    if (!chart.origin->fileName.empty()) {
        const std::string title = field(chart, Field::Title);
        const std::string_view appended = difficultyInTitle(title);
        return appended.empty() ? chart.origin->fileName : std::string(appended);
    }
    return chart.layout->id;
}

double Project::lengthSeconds(const Chart& chart) const
{
    const double stated = parseNumber(field(chart, Field::Length)).value_or(0);
    return stated > 0 ? stated : chart.timing.seconds(chart.notes.reach());
}

Project projectOf(Chart chart, SoundTable sounds)
{
    Header song;
    Header own;
    for (const auto& [field, value] : *chart.header)
        (infoOf(field).belongsToSong ? song : own)[field] = value;
    chart.header = std::move(own);
    Project project{.song = std::move(song), .sounds = std::move(sounds)};
    project.addChart(std::move(chart));
    return project;
}

} // namespace cw
