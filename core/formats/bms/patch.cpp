#include "core/formats/bms/patch.h"

#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>

namespace cw::bms {

namespace {

std::size_t familyOf(Command command)
{
    return std::min(static_cast<std::size_t>(command), definitionKinds);
}

} // namespace

Patch::Patch(const Source& source) : m_source(source)
{
    const std::string_view text = source.text();
    if (const std::size_t end = text.find_first_of("\r\n"); end != std::string_view::npos)
        m_lineEnd = text.substr(end, text.substr(end, 2) == "\r\n" ? 2 : 1);
    for (const Line& line : source.lines()) {
        if (!line.isHeader())
            break;
        m_endOfHeaders = m_lastHeaders[familyOf(line.command)] = &line;
    }
}

std::size_t Patch::offsetOf(std::string_view part) const
{
    return static_cast<std::size_t>(part.data() - m_source.text().data());
}

std::size_t Patch::endOf(const Line& line) const
{
    const std::size_t end = offsetOf(line.text) + line.text.size();
    return std::min(end + (m_source.text().substr(end, 2) == "\r\n" ? 2 : 1), m_source.text().size());
}

void Patch::checkSize(std::int64_t bytes)
{
    if (bytes > limits::chartFileBytes)
        throw Error("too-large",
                    say("As BMS this chart would take more than %1 MB, because its positions are "
                        "so fine. Snap the notes to a grid, or save in another format.",
                        limits::chartFileBytes >> 20));
}

void Patch::add(Splice splice)
{
    m_addedBytes += splice.text.size();
    checkSize(static_cast<std::int64_t>(m_addedBytes));
    m_splices.push_back(std::move(splice));
}

void Patch::replace(std::string_view part, std::string text)
{
    if (part != text)
        add({offsetOf(part), offsetOf(part) + part.size(), std::move(text)});
}

void Patch::remove(const Line& line)
{
    add({offsetOf(line.text), endOf(line)});
}

void Patch::insertBefore(const Line& line, const std::string& text)
{
    add({offsetOf(line.text), offsetOf(line.text), text, true});
}

void Patch::insertAfter(const Line& line, const std::string& text)
{
    add({endOf(line), endOf(line), text, true});
}

void Patch::append(const std::string& text)
{
    add({m_source.text().size(), m_source.text().size(), text, true});
}

void Patch::insertHeader(Command command, const std::string& text)
{
    const Line* last = m_lastHeaders[familyOf(command)];
    if (last || m_endOfHeaders)
        insertAfter(last ? *last : *m_endOfHeaders, text);
    else if (!m_source.lines().empty())
        insertBefore(m_source.lines().front(), text);
    else
        append(text);
}

void Patch::setHeader(Command command, std::string_view value)
{
    const std::string text = spell("%1 %2", nameOf(command), value);
    if (const Line* line = m_source.header(command); !line)
        insertHeader(command, text);
    else if (line->value != value)
        replace(line->text, text);
}

Origin Patch::apply()
{
    std::ranges::stable_sort(m_splices, {}, [](const Splice& at) { return std::pair(at.begin, at.end); });
    const std::string_view old = m_source.text();
    std::string text;
    text.reserve(old.size() + m_addedBytes + m_splices.size() * m_lineEnd.size());
    std::size_t copied = 0;
    for (const Splice& splice : m_splices) {
        text += old.substr(copied, splice.begin - copied);
        copied = splice.end;
        const bool isInLine = !text.empty() && text != utf8Mark && text.back() != '\n' && text.back() != '\r';
        if (splice.isNewLine && isInLine)
            text += m_lineEnd;
        text += splice.text;
        if (splice.isNewLine)
            text += m_lineEnd;
    }
    text += old.substr(copied);
    return m_source.withText(std::move(text));
}

} // namespace cw::bms
