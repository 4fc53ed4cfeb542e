#include "core/model/title.h"

#include "core/model/text.h"

#include <array>
#include <utility>

namespace cw {

namespace {

constexpr auto brackets = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"[", "]"},
    {"(", ")"},
    {"<", ">"},
    {" -", "-"},
    {" ~", "~"},
    {"\"", "\""},
    {"～", "～"},
    {"【", "】"},
    {"（", "）"},
});

} // namespace

std::string_view songTitle(std::string_view title)
{
    for (const auto& [opening, closing] : brackets)
        title = title.substr(0, title.find(opening, 1));
    return trimmed(title);
}

std::string_view difficultyInTitle(std::string_view title)
{
    title = trimmed(title);
    for (const auto& [opening, closing] : brackets) {
        if (!title.ends_with(closing))
            continue;
        const std::string_view open = title.substr(0, title.size() - closing.size());
        if (const std::size_t at = open.rfind(opening); at != std::string_view::npos && at > 0)
            return trimmed(open.substr(at + opening.size()));
    }
    return {};
}

} // namespace cw
