#include "core/formats/bms/report.h"

#include "core/model/text.h"

#include <algorithm>

namespace cw::bms {

namespace {

constexpr std::size_t mostOfOneCode = 20;

} // namespace

Diagnostic* Report::add(Severity severity, std::string_view code, int line, std::string message)
{
    Tally& tally = m_tallies[code];
    if (++tally.count > mostOfOneCode)
        return nullptr;
    tally.lastEntry = m_entries.size();
    m_entries.push_back({.severity = severity,
                         .code = std::string(code),
                         .message = std::move(message),
                         .file = m_file,
                         .line = line > 0 ? std::optional(line) : std::nullopt});
    return &m_entries.back();
}

void Report::fail(std::string code, std::string message, std::optional<int> line) const
{
    throw Error(std::move(code), std::move(message), m_file, line);
}

Diagnostics Report::finish()
{
    for (const auto& [code, tally] : m_tallies) {
        if (tally.count > mostOfOneCode) {
            std::string& message = m_entries[tally.lastEntry].message;
            message = say("%1 The file has %2 more of this kind.", message, tally.count - mostOfOneCode);
        }
    }
    std::ranges::stable_sort(m_entries, {}, &Diagnostic::line);
    return std::move(m_entries);
}

} // namespace cw::bms
