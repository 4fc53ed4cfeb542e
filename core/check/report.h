#pragma once

#include "core/check/problem.h"
#include "core/model/progress.h"

#include <map>

namespace cw {

struct ProblemKind {
    std::string_view code;
    Severity severity;
};

/// One problem as a rule words it.
struct Finding {
    std::string message;
    std::optional<Position> position;
    std::optional<Lane> lane;
    SoundId sound = noSound;
    std::optional<Fix> fix;
};

[[nodiscard]] Finding findingAt(const Note& note, std::string message, std::optional<Fix> fix = {});

/// Collects what the rules find. Past `repeatsListed` of one code in one chart it only counts, so a chart
/// with a million faults costs no more than one with a hundred.
class Report {
public:
    Report(const Project& project, std::size_t repeatsListed, Progress& progress);

    /// What follows is about this chart, or else about the whole song.
    void setChart(std::optional<std::size_t> chart, bool isShared = false)
    {
        m_chart = chart;
        m_isShared = isShared;
    }

    /// `describe` returns a `Finding`, and is called only if the problem is to be listed.
    template <typename Describe>
    void add(const ProblemKind& kind, Describe describe)
    {
        if (admits(kind.code, kind.severity, m_chart))
            list(kind, describe());
    }
    void add(const Diagnostic& diagnostic, std::optional<Fix> fix);

    /// Throws `Cancelled` once the check is no longer wanted.
    void yield() { m_progress.report(m_progress.done()); }
    [[nodiscard]] Progress& progress() { return m_progress; }
    /// Errors first, then warnings, then hints.
    [[nodiscard]] Problems finish();

private:
    struct Tally {
        std::size_t found = 0;
        std::size_t lastListed = 0; ///< Its index in the problems.
    };

    [[nodiscard]] bool admits(std::string_view code, Severity severity, std::optional<std::size_t> chart);
    void list(const ProblemKind& kind, Finding finding);

    const Project& m_project;
    std::size_t m_repeatsListed;
    Progress& m_progress;
    std::optional<std::size_t> m_chart;
    bool m_isShared = false;
    Problems m_problems;
    /// The codes are those of kinds and diagnostics, which outlive the report.
    std::map<std::tuple<std::optional<std::size_t>, Severity, std::string_view>, Tally> m_tallies;
};

} // namespace cw
