#include "core/check/report.h"

#include "core/model/text.h"

#include <algorithm>

namespace cw {

namespace {

/// A fix is worded for the chart in view, and the user may be looking at another.
Operation inChart(ChartId id, Operation operation)
{
    return [id, operation = std::move(operation)](Draft& draft) {
        const auto index = draft.project.indexOf(id);
        if (!index)
            return;
        if (*index != draft.chartIndex)
            draft = {.project = draft.project, .chartIndex = *index};
        operation(draft);
    };
}

Problem unlistedRest(const Problem& lastListed, std::size_t count)
{
    const Diagnostic& last = lastListed.diagnostic;
    return {{.severity = last.severity,
             .code = last.code,
             .message = say("%1 more of this kind (%2) will be listed as those above are put right.", count,
                            last.code),
             .file = last.file,
             .chart = last.chart},
            {},
            count,
            lastListed.isShared};
}

} // namespace

Finding findingAt(const Note& note, std::string message, std::optional<Fix> fix)
{
    return {std::move(message), note.position, note.lane, note.sound, std::move(fix)};
}

Report::Report(const Project& project, std::size_t repeatsListed, Progress& progress)
    : m_project(project), m_repeatsListed(std::max<std::size_t>(repeatsListed, 1)), m_progress(progress)
{
}

void Report::add(const Diagnostic& diagnostic, std::optional<Fix> fix)
{
    if (!admits(diagnostic.code, diagnostic.severity, diagnostic.chart))
        return;
    if (fix)
        fix->apply = inChart(m_project.charts.at(diagnostic.chart.value_or(0)).id, std::move(fix->apply));
    m_problems.push_back({diagnostic, std::move(fix)});
}

bool Report::admits(std::string_view code, Severity severity, std::optional<std::size_t> chart)
{
    Tally& tally = m_tallies[{chart, severity, code}];
    if (++tally.found > m_repeatsListed)
        return false;
    tally.lastListed = m_problems.size();
    return true;
}

void Report::list(const ProblemKind& kind, Finding finding)
{
    Diagnostic diagnostic{.severity = kind.severity,
                          .code = std::string(kind.code),
                          .message = std::move(finding.message),
                          .position = finding.position,
                          .lane = finding.lane,
                          .chart = m_chart,
                          .sound = finding.sound};
    if (m_chart) {
        const Chart& chart = m_project.charts[*m_chart];
        if (finding.position)
            diagnostic.measure = chart.timing.measures().at(*finding.position);
        if (finding.fix)
            finding.fix->apply = inChart(chart.id, std::move(finding.fix->apply));
    }
    m_problems.push_back(
        {.diagnostic = std::move(diagnostic), .fix = std::move(finding.fix), .isShared = m_isShared});
}

Problems Report::finish()
{
    std::vector<std::size_t> unlistedAfter(m_problems.size());
    for (const auto& [key, tally] : m_tallies)
        unlistedAfter[tally.lastListed] = tally.found - std::min(tally.found, m_repeatsListed);
    Problems problems;
    for (std::size_t index = 0; index < m_problems.size(); ++index) {
        problems.push_back(std::move(m_problems[index]));
        if (unlistedAfter[index] > 0)
            problems.push_back(unlistedRest(problems.back(), unlistedAfter[index]));
    }
    std::ranges::stable_sort(problems, {},
                             [](const Problem& problem) { return problem.diagnostic.severity; });
    return problems;
}

} // namespace cw
