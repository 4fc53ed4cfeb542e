#include "core/formats/bms/kept.h"

#include "core/formats/bms/bms.h"
#include "core/formats/bms/channels.h"
#include "core/model/text.h"

#include <algorithm>
#include <set>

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

std::string shortList(const std::set<std::string>& names)
{
    constexpr int mostListed = 6;
    std::string list;
    int count = 0;
    for (const std::string& name : names) {
        if (++count > mostListed)
            return list + ", …";
        list += (list.empty() ? "" : ", ") + name;
    }
    return list;
}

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
    std::set<std::string> headers;
    std::set<std::string> channels;
    for (const KeptLine& line : keptLinesOf(source)) {
        if (line.channel.empty() && !line.value.empty())
            headers.insert(line.name);
        else if (line.value.find_first_not_of('0') != std::string::npos)
            channels.insert(line.channel);
    }
    Diagnostics losses;
    const auto isHidden = [](const Line& line) { return !line.isActive && !line.isControl(); };
    if (const auto hidden = std::ranges::count_if(source.lines(), isHidden); hidden > 0)
        losses.push_back({.code = "hidden-branches",
                          .message = say("Only BMS has #RANDOM. The chosen branches are kept, and the others "
                                         "are left out (lines: %1).",
                                         hidden)});
    if (!headers.empty())
        losses.push_back({.code = "unknown-headers",
                          .message = say("These BMS headers are left out: %1.", shortList(headers))});
    if (!channels.empty())
        losses.push_back({.code = "unknown-channels",
                          .message = say("These BMS channels are left out: %1.", shortList(channels))});
    return losses;
}

} // namespace cw
