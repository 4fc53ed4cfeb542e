#include "app/cli/json_writer.h"

#include "app/cli/output.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace cw::cli {

namespace {

constexpr std::size_t printedAtOnce = 1 << 16;

bool needsNoEscape(char character)
{
    return character >= ' ' && character <= '~' && character != '"' && character != '\\';
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name)
{
    separate();
    m_pending += '"';
    m_pending += name;
    m_pending += "\": ";
    m_last = Last::Key;
    return *this;
}

JsonWriter& JsonWriter::open(char bracket)
{
    separate();
    m_pending += bracket;
    ++m_depth;
    m_last = Last::Bracket;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket)
{
    const bool ends = --m_depth == 0;
    if (ends && m_last == Last::Value)
        m_pending += '\n';
    m_pending += bracket;
    m_last = Last::Value;
    if (ends)
        m_pending += '\n';
    if (ends || m_pending.size() > printedAtOnce) {
        print(m_pending);
        m_pending.clear();
    }
    return *this;
}

JsonWriter& JsonWriter::literal(std::string_view text)
{
    separate();
    m_pending += text;
    m_last = Last::Value;
    return *this;
}

JsonWriter& JsonWriter::integer(std::int64_t number)
{
    std::array<char, 24> digits{};
    return literal({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

JsonWriter& JsonWriter::real(double number)
{
    if (!std::isfinite(number))
        return literal("null");
    std::array<char, 32> digits{};
    return literal({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

JsonWriter& JsonWriter::string(std::string_view text)
{
    if (!std::ranges::all_of(text, needsNoEscape)) {
        const QJsonArray wrapped{QString::fromUtf8(text.data(), std::ssize(text))};
        const QByteArray json = QJsonDocument(wrapped).toJson(QJsonDocument::Compact);
        return literal({json.data() + 1, json.data() + json.size() - 1});
    }
    literal("\"");
    m_pending += text;
    m_pending += '"';
    return *this;
}

void JsonWriter::separate()
{
    if (m_last == Last::Value)
        m_pending += m_depth == 1 ? ",\n  " : ", ";
    else if (m_last == Last::Bracket && m_depth == 1)
        m_pending += "\n  ";
}

} // namespace cw::cli
