#include "core/check/check.h"

#include "core/audio/known_peaks.h"
#include "core/check/rules.h"
#include "core/check/text_problems.h"

namespace cw {

namespace {

using ChartRule = void (*)(const Project&, const Chart&, Report&);

void checkEachChart(const Project& project, std::initializer_list<ChartRule> rules, Report& report)
{
    for (std::size_t index = 0; index < project.charts.size(); ++index) {
        report.setChart(index);
        for (const ChartRule rule : rules) {
            report.yield();
            rule(project, project.charts[index], report);
        }
    }
    report.setChart({});
}

} // namespace

Problems checkProject(const Project& project, const CheckOptions& options, Progress& progress)
{
    Report report(project, options.repeatsListed, progress);
    for (const Diagnostic& diagnostic : options.textProblems)
        report.add(diagnostic, fixForTextProblem(project, diagnostic));
    checkEachChart(project, {checkHeader, checkTiming, checkLanes, checkPlacement, checkNoteSounds}, report);
    checkSoundTable(project, report);
    checkDifficulties(project, report);
    if (options.sounds) {
        checkFiles(project, *options.sounds, report);
        checkCutOffs(project, *options.sounds, report);
        if (KnownPeaks known; options.mix)
            checkClipping(project, options.sounds, known, report);
    }
    return report.finish();
}

Problems checkMix(const Project& project, const std::shared_ptr<SoundBank>& sounds, KnownPeaks& known,
                  Progress& progress)
{
    Report report(project, CheckOptions().repeatsListed, progress);
    checkClipping(project, sounds, known, report);
    return report.finish();
}

Diagnostics findErrors(const Project& project, Progress& progress)
{
    Report report(project, CheckOptions().repeatsListed, progress);
    checkEachChart(project, {checkTiming, checkLanes}, report);
    Diagnostics errors;
    for (Problem& problem : report.finish()) {
        if (problem.diagnostic.severity == Severity::Error)
            errors.push_back(std::move(problem.diagnostic));
    }
    return errors;
}

} // namespace cw
