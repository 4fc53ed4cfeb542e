#include "core/formats/stepmania/tags.h"

#include "core/formats/common/source_text.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>

namespace cw::stepmania {

namespace {

class TagScanner {
public:
    explicit TagScanner(std::string_view text) : m_text(text) {}

    /// Moves to just after the next `#`; false if there is none.
    bool findTag()
    {
        while (skipComment(), m_at < m_text.size()) {
            if (take() == '#')
                return true;
        }
        return false;
    }

    /// The parts between colons, up to the semicolon. Files often lack that, so a `#` that starts a line ends
    /// the tag too.
    std::vector<Tag> parts()
    {
        std::vector<Tag> read{{.line = m_line}};
        bool startsLine = false;
        while (skipComment(), m_at < m_text.size() && !(startsLine && m_text[m_at] == '#')) {
            const char letter = take();
            startsLine = letter == '\n' || (startsLine && (letter == ' ' || letter == '\t'));
            if (letter == ';')
                break;
            if (letter == ':' && read.size() < mostParts)
                read.push_back({.line = m_line});
            else
                read.back().value += letter == '\\' && isEscapable() ? take() : letter;
        }
        return read;
    }

private:
    /// The name, and the six parts of a `.sm` chart.
    static constexpr std::size_t mostParts = 8;

    char take()
    {
        m_line += m_text[m_at] == '\n' ? 1 : 0;
        return m_text[m_at++];
    }

    /// Before any other letter, a backslash is that of a Windows path.
    [[nodiscard]] bool isEscapable() const
    {
        return m_at < m_text.size() &&
               std::string_view("\\:;#/").find(m_text[m_at]) != std::string_view::npos;
    }

    void skipComment()
    {
        if (m_text.substr(m_at).starts_with("//"))
            m_at = std::min(m_text.find('\n', m_at), m_text.size());
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_line = 1;
};

} // namespace

const Tag& Tags::operator[](std::string_view name) const
{
    static const Tag absent;
    const auto found = byName.find(name);
    return found == byName.end() ? absent : found->second;
}

std::string_view Tags::text(std::string_view name) const
{
    return trimmed((*this)[name].value);
}

Simfile splitTags(std::string_view text, const std::string& fileName)
{
    static constexpr std::array chartParts{"stepstype", "description", "difficulty",
                                           "meter",     "radarvalues", "notes"};
    Simfile file;
    Tags* owner = &file.song;
    for (TagScanner scanner(text); scanner.findTag();) {
        std::vector<Tag> parts = scanner.parts();
        std::string name = lowerCase(trimmed(parts[0].value));
        // These are the names that the same tags have with key sounds, and in old files.
        name = name == "notes2" ? "notes" : name == "freezes" ? "stops" : name;
        if (name == "notedata") {
            owner = &file.charts.emplace_back();
        } else if (name == "notes" && owner == &file.song) {
            if (parts.size() <= chartParts.size())
                throw Error("bad-value",
                            say("#NOTES needs a style, description, difficulty, meter and radar values, each "
                                "with a colon, "
                                "before its rows. Correct it in a text editor."),
                            fileName, parts[0].line);
            Tags& chart = file.charts.emplace_back();
            for (std::size_t index = 0; index < chartParts.size(); ++index)
                chart.byName[chartParts.at(index)] = std::move(parts[index + 1]);
        } else if (parts.size() > 1) {
            for (std::size_t index = 2; index < parts.size(); ++index)
                parts[1].value += ':' + parts[index].value;
            owner->byName[name] = std::move(parts[1]);
        }
        enforceLimit(static_cast<double>(file.charts.size()), limits::charts, sayLater("charts"), fileName);
    }
    return file;
}

} // namespace cw::stepmania
