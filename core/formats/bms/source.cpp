#include "core/formats/bms/source.h"

#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw::bms {

namespace {

constexpr std::size_t mostLines = limits::notes + limits::events;
constexpr std::size_t usualLineBytes = 32;

/// Finds one character from ever later places, reading the text only once.
class Finder {
public:
    Finder(std::string_view text, char wanted) : m_text(text), m_wanted(wanted), m_next(text.find(wanted)) {}

    std::size_t from(std::size_t begin)
    {
        if (m_next < begin)
            m_next = m_text.find(m_wanted, begin);
        return m_next;
    }

private:
    std::string_view m_text;
    char m_wanted;
    std::size_t m_next;
};

} // namespace

Source::Source(Origin origin)
    : m_origin(std::move(origin)),
      m_encoding(m_origin.encoding.empty() ? encodingOf(*m_origin.bytes) : m_origin.encoding),
      m_text(m_origin.bytes),
      m_report(m_origin.fileName)
{
    m_origin.encoding = m_encoding.name();
    if (m_encoding.isWide()) {
        // "UTF-16" alone leaves the byte order to the mark.
        if (const std::string marked = encodingOf(*m_text); marked.starts_with(m_origin.encoding))
            m_origin.encoding = marked;
        m_text = Encoding(m_origin.encoding).decode(*m_text);
        m_encoding = Encoding(utf8Name);
    }
    splitLines();
    m_flow = followControlFlow(m_lines, m_origin.branchChoices, m_report);
    m_origin.branchChoices = m_flow.tree.choices();
    findHeaders();
}

Origin Source::withText(std::string text) const
{
    Origin changed = m_origin;
    if (text == *m_text)
        return changed;
    const Encoding onDisk(m_origin.encoding);
    changed.bytes = onDisk.isWide() ? onDisk.encode(text).value() : std::move(text);
    return changed;
}

void Source::splitLines()
{
    const std::string_view all = text();
    m_lines.reserve(std::min(all.size() / usualLineBytes, mostLines));
    std::size_t begin = all.starts_with(utf8Mark) ? utf8Mark.size() : 0;
    Finder feeds(all, '\n');
    Finder returns(all, '\r');
    Finder spaces(all, ' ');
    Finder tabs(all, '\t');
    for (int number = 1; begin < all.size(); ++number) {
        const std::size_t carriageReturn = returns.from(begin);
        const std::size_t end = std::min({feeds.from(begin), carriageReturn, all.size()});
        Line& line = m_lines.emplace_back();
        line.text = all.substr(begin, end - begin);
        line.number = number;
        if (!parseLine(line))
            m_lines.pop_back();
        else if (line.isData() && line.channel != lengthChannel &&
                 std::min(spaces.from(begin), tabs.from(begin)) < end)
            closeGaps(line);
        if (m_lines.size() > mostLines)
            m_report.fail("too-large", say("The file has more than %1 commands.", mostLines), number);
        begin = end + (end == carriageReturn && end + 1 == feeds.from(begin) ? 2 : 1);
    }
}

/// People who type data lines put spaces between the pairs.
void Source::closeGaps(Line& line)
{

    std::string data(line.value);
    std::erase_if(data, [](char letter) { return letter == ' ' || letter == '\t'; });
    if (data.size() == line.value.size() || data.find_first_not_of(idDigits) != std::string::npos)
        return;
    line.value = m_dataWithoutGaps.emplace_back(std::move(data));
    m_report.warn(
        "spaces-in-data", line.number,
        say("The spaces in this line are ignored here, but most players misread them. Remove them."));
}

void Source::findHeaders()
{
    for (const Line& line : m_lines) {
        if (!line.isActive || line.command <= Command::Text || line.command >= Command::Unknown)
            continue;
        const Line*& deciding = m_headers[static_cast<int>(line.command)];
        if (deciding && deciding->branch == line.branch)
            m_report.warn("repeated-header", line.number,
                          say("%1 replaces line %2. Remove one of them.", line.name, deciding->number));
        deciding = &line;
    }
    if (const Line* base = header(Command::Base); base && leadingNumber(base->value) == wideBase)
        m_base = wideBase;
    for (const Line& line : m_lines) {
        if (line.isDefinition())
            define(line);
    }
}

void Source::define(const Line& line)
{
    std::vector<const Line*>& table = m_definitions[static_cast<int>(line.command)];
    const auto id = static_cast<std::size_t>(parseId(line.definedId(), m_base));
    if (id >= table.size())
        table.resize(id + 1);
    if (!line.isActive)
        return;
    if (table[id] && table[id]->branch == line.branch && table[id]->value != line.value)
        m_report.warn("repeated-header", line.number,
                      say("%1 replaces line %2. Remove one of them.", line.name, table[id]->number));
    table[id] = &line;
}

int Source::holdEndId() const
{
    const Line* line = header(Command::HoldEnd);
    const int id = line ? parseId(line->value, m_base) : notAnId;
    return id > 0 ? id : notAnId;
}

bool Source::holdsAreRuns() const
{
    const Line* line = header(Command::HoldType);
    return line && leadingNumber(line->value) == 2;
}

std::optional<double> leadingNumber(std::string_view value)
{
    if (const auto number = parseNumber(value))
        return number;
    std::string digits(value.substr(0, value.find_first_not_of("+-.,0123456789eE")));
    std::ranges::replace(digits, ',', '.');
    return parseNumber(digits);
}

} // namespace cw::bms
