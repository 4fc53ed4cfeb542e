#include "core/model/diagnostic.h"

#include "core/model/text.h"
#include "core/model/translation.h"

#include <array>

namespace cw {

std::string_view severityName(Severity severity)
{
    static constexpr std::array<std::string_view, 3> names{"error", "warning", "hint"};
    return names.at(static_cast<std::size_t>(severity));
}

std::string Diagnostic::toText() const
{
    std::string place;
    if (!file.empty())
        place = line ? spell("%1:%2: ", file, *line) : file + ": ";
    else if (line)
        place = say("line %1: ", *line);
    if (measure && !line)
        place += say("measure %1: ", *measure);
    return place + message;
}

Error::Error(Diagnostic diagnostic) : runtime_error(diagnostic.toText()), m_diagnostic(std::move(diagnostic))
{
}

Error::Error(std::string code, std::string message, std::string file, std::optional<int> line)
    : Error(Diagnostic{Severity::Error, std::move(code), std::move(message), std::move(file), line})
{
}

} // namespace cw
