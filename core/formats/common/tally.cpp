#include "core/formats/common/tally.h"

#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>

namespace cw {

Tally::Entry& Tally::count(Entry first)
{
    const auto found = std::ranges::find(m_entries, first.finding, &Entry::finding);
    Entry& entry = found == m_entries.end() ? m_entries.emplace_back(std::move(first)) : *found;
    ++entry.count;
    return entry;
}

void Tally::add(const Finding& finding, std::optional<Position> position)
{
    count({.finding = &finding, .position = position});
}

void Tally::addAtLine(const Finding& finding, int line)
{
    count({.finding = &finding, .line = line});
}

void Tally::addName(const Finding& finding, std::string_view name)
{
    constexpr std::size_t mostNames = 24;
    std::vector<std::string>& names = count({.finding = &finding}).names;
    if (names.size() <= mostNames && std::ranges::find(names, name) == names.end())
        names.emplace_back(names.size() < mostNames ? name : "…");
}

Diagnostics Tally::diagnostics(const Measures& measures) const
{
    Diagnostics all;
    for (const Entry& entry : m_entries) {
        std::string subject = entry.names.empty() ? std::to_string(entry.count) : std::string();
        for (const std::string& name : entry.names)
            subject += (subject.empty() ? "" : ", ") + name;
        all.push_back({.severity = entry.finding->severity,
                       .code = std::string(entry.finding->code),
                       .message = say(entry.finding->message, subject),
                       .file = m_file,
                       .line = entry.line,
                       .measure = entry.position ? std::optional(measures.at(*entry.position)) : std::nullopt,
                       .position = entry.position});
    }
    return all;
}

void tallyLostFields(Tally& losses, const Project& project, const Chart& chart,
                     std::initializer_list<Field> lost)
{
    static constexpr Finding headerFields{"lost-fields",
                                          sayLater("The format has no place for these fields: %1.")};
    for (const Field field : lost) {
        if (!project.field(chart, field).empty())
            losses.addName(headerFields, say(infoOf(field).label));
    }
}

} // namespace cw
