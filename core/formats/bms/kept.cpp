#include "core/formats/bms/kept.h"

#include "core/formats/bms/bms.h"
#include "core/formats/bms/channels.h"
#include "core/formats/common/tally.h"
#include "core/model/translation.h"

namespace cw {

namespace {

using namespace bms;

std::vector<KeptLine> keptLinesOf(const Source& source)
{
    const LaneMap lanes = laneMapOf(source);
    std::vector<KeptLine> kept;
    for (const Line& line : source.lines()) {
        const bool isExplosion = line.command == Command::Sound && line.definedId() == "00";
        if (line.command == Command::Unknown || isExplosion)
            kept.push_back({line.number, source.encoding().decode(line.name), source.valueOf(line)});
        else if (line.isData() && lanes.useOf(line.channel).role == Role::Unknown)
            kept.push_back({line.number, std::string(line.name), source.valueOf(line),
                            formatId(line.channel, usualBase)});
    }
    return kept;
}

constexpr Finding hiddenBranches{"hidden-branches",
                                 sayLater("Only BMS has #RANDOM. The chosen branches are kept, and the lines "
                                          "of the others are left out (%1).")};
constexpr Finding unknownHeaders{"unknown-headers", sayLater("These BMS headers are left out: %1.")};
constexpr Finding unknownChannels{"unknown-channels", sayLater("These BMS channels are left out: %1.")};

} // namespace

std::vector<KeptLine> keptLines(const Chart& chart)
{
    return chart.origin->format == bmsFormat ? keptLinesOf(Source(*chart.origin)) : std::vector<KeptLine>();
}

Diagnostics lossesOutsideBms(const Chart& chart)
{
    if (chart.origin->format != bmsFormat)
        return {};
    const Source source(*chart.origin);
    Tally losses;
    for (const Line& line : source.lines()) {
        if (!line.isActive && !line.isControl())
            losses.add(hiddenBranches);
    }
    for (const KeptLine& line : keptLinesOf(source)) {
        if (line.channel.empty() && !line.value.empty())
            losses.addName(unknownHeaders, line.name);
        else if (line.value.find_first_not_of('0') != std::string::npos)
            losses.addName(unknownChannels, line.channel);
    }
    return losses.diagnostics();
}

} // namespace cw
