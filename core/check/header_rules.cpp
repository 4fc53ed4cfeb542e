#include "core/check/rules.h"
#include "core/edit/header_editing.h"
#include "core/formats/common/meant_for_bms.h"
#include "core/formats/common/usual_total.h"
#include "core/model/text.h"

// Fields that are missing or make no sense.

namespace cw {

namespace {

constexpr ProblemKind missingTitle{"missing-title", Severity::Warning};
constexpr ProblemKind missingRank{"missing-rank", Severity::Warning};
constexpr ProblemKind missingTotal{"missing-total", Severity::Warning};
constexpr ProblemKind unusualTotal{"unusual-total", Severity::Hint};
constexpr ProblemKind invalidField{"invalid-field", Severity::Warning};

/// How many times above or below the suggestion a total may lie.
constexpr double usualTotalSpread = 1.5;

Fix settingField(Field field, const std::string& value)
{
    return {say("Set %1 to %2", lowerCase(say(infoOf(field).label)), value),
            [field, value](Draft& draft) { setField(draft, field, value); }};
}

void checkTotal(const std::string& written, const Chart& chart, Report& report)
{
    const std::size_t notes = countNotes(chart.notes).playable;
    if (notes == 0)
        return;
    const double suggested = usualTotal(notes);
    const Fix fix = settingField(Field::Total, formatNumber(suggested));
    const auto total = parseNumber(written);
    if (trimmed(written).empty() && isMeantForBms(chart)) {
        report.add(missingTotal, [&] {
            return Finding{.message =
                               say("There is no #TOTAL, so each player fills the gauge at its own rate. "
                                   "%1 suits this many notes.",
                                   suggested),
                           .fix = fix};
        });
    } else if (total && (*total > suggested * usualTotalSpread || *total < suggested / usualTotalSpread)) {
        report.add(unusualTotal, [&] {
            return Finding{.message =
                               say("#TOTAL is %1, far from the %2 that suits this many notes. Change it "
                                   "unless the gauge is meant to be unusual.",
                                   *total, suggested),
                           .fix = fix};
        });
    }
}

} // namespace

void checkHeader(const Project& project, const Chart& chart, Report& report)
{
    const auto isBlank = [&](Field field) { return trimmed(project.field(chart, field)).empty(); };
    if (isBlank(Field::Title))
        report.add(missingTitle,
                   [] { return Finding{say("The song has no title. Give it one in its properties.")}; });
    if (isBlank(Field::Rank) && isMeantForBms(chart) && !chart.notes.empty()) {
        report.add(missingRank, [] {
            return Finding{.message =
                               say("There is no #RANK, so each player judges timing in its own way. Set one "
                                   "from 0 (very hard) to 4 (very easy)."),
                           .fix = settingField(Field::Rank, "2")};
        });
    }
    for (const FieldInfo& info : fields()) {
        if (const auto fault = fieldFault(info.field, project.field(chart, info.field)))
            report.add(invalidField, [&] { return Finding{*fault}; });
    }
    checkTotal(project.field(chart, Field::Total), chart, report);
}

} // namespace cw
