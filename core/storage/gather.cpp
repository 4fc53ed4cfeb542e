#include "core/storage/gather.h"

#include "core/edit/sound_difference.h"
#include "core/edit/sound_editing.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/storage/song_files.h"
#include "core/storage/sound_merge.h"

#include <algorithm>

namespace cw {

namespace {

void handSongToCharts(Project& project)
{
    for (Chart& chart : project.charts)
        chart.header.update(
            [&](Header& header) { header.insert(project.song->begin(), project.song->end()); });
    project.song = Header();
}

/// Empty unless every chart has the field: one that lacks it must not gain it.
std::optional<std::string> commonestValue(const Project& project, Field field)
{
    std::map<std::string, int> counts;
    std::optional<std::string> commonest;
    for (const Chart& chart : project.charts) {
        const std::string* value = project.findField(chart, field);
        if (!value)
            return std::nullopt;
        const int count = ++counts[*value];
        if (!commonest || count > counts[*commonest])
            commonest = *value;
    }
    return commonest;
}

void dropNeedlessOverrides(Chart& chart, const Header& song)
{
    chart.header.update([&](Header& header) {
        std::erase_if(header, [&](const auto& entry) {
            return song.contains(entry.first) && song.at(entry.first) == entry.second;
        });
    });
}

void takeSongFromCharts(Project& project)
{
    Header song;
    for (const FieldInfo& info : fields()) {
        if (const auto value = commonestValue(project, info.field); value && info.belongsToSong)
            song[info.field] = *value;
    }
    for (Chart& chart : project.charts)
        dropNeedlessOverrides(chart, song);
    project.song = std::move(song);
}

void appendCharts(Project& project, Project other)
{
    requireChartCount(project.charts.size() + other.charts.size());
    if (project.folder.empty())
        moveFolder(project, other.folder);
    moveFolder(other, project.folder);
    handSongToCharts(other);
    for (Chart& chart : mergeSounds(project, other))
        project.addChart(std::move(chart));
}

void linkNewCharts(Project& project, std::size_t firstNew)
{
    const auto old = std::span(project.charts).first(firstNew);
    const auto linked = std::ranges::find(old, true, &Chart::linked);
    for (Chart& chart : std::span(project.charts).subspan(firstNew))
        chart.linked = linked != old.end() && canLink(project, *linked, project, chart);
}

/// For each sound of the project, whether the chart plays it or has an id for it.
std::vector<bool> soundsOf(const Project& project, const Chart& chart)
{
    const std::vector<std::size_t> uses = countSoundUses(project, chart.notes);
    std::vector<bool> has(uses.begin(), uses.end());
    for (const SoundId id : *chart.soundByBmsId) {
        if (id < has.size())
            has[id] = true;
    }
    return has;
}

/// Links the largest set of charts whose timing and sound match, and unlinks the rest.
void linkMatchingCharts(Project& project)
{
    std::vector<std::vector<Chart*>> groups;
    for (Chart& chart : project.charts) {
        const auto group = std::ranges::find_if(
            groups, [&](const auto& members) { return canLink(project, *members.front(), project, chart); });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&chart);
        chart.linked = false;
    }
    for (Chart* chart : *std::ranges::max_element(groups, {}, [](const auto& group) { return group.size(); }))
        chart->linked = true;
}

} // namespace

Project gatherProjects(std::vector<Project> projects)
{
    Project project = std::move(projects.at(0));
    if (projects.size() == 1)
        return project;
    const std::size_t firstNew = project.charts.size();
    handSongToCharts(project);
    for (Project& other : std::span(projects).subspan(1))
        appendCharts(project, std::move(other));
    takeSongFromCharts(project);
    if (firstNew == 1)
        linkMatchingCharts(project);
    else
        linkNewCharts(project, firstNew);
    return project;
}

void importCharts(Project& project, Project other)
{
    const std::size_t firstNew = project.charts.size();
    appendCharts(project, std::move(other));
    for (Chart& chart : std::span(project.charts).subspan(firstNew)) {
        // The song's music under a chart that had none would change what it sounds like.
        if (project.song->contains(Field::Music))
            chart.header.update([](Header& header) { header.try_emplace(Field::Music); });
        dropNeedlessOverrides(chart, *project.song);
    }
    linkNewCharts(project, firstNew);
}

Project chartAlone(const Project& project, std::size_t index)
{
    Project alone = project;
    alone.charts = {project.charts.at(index)};
    if (project.charts.size() == 1)
        return alone;
    alone.sounds.update([&](SoundTable& sounds) {
        const std::vector<bool> ours = soundsOf(project, alone.charts.front());
        for (const Chart& chart : project.charts) {
            const std::vector<bool> theirs = soundsOf(project, chart);
            for (SoundId id = 0; id < sounds.size(); ++id) {
                if (theirs[id] && !ours[id])
                    sounds[id] = {};
            }
        }
    });
    return alone;
}

void requireChartCount(std::size_t count)
{
    if (count > limits::charts)
        throw Error("too-many-charts",
                    say("A project holds up to %1 charts, and these are %2. Open fewer at once.",
                        limits::charts, count));
}

} // namespace cw
