#pragma once

#include "core/model/text.h"

#include <functional>

namespace cw {

/// Gives a pattern of `say` in the user's language, or nothing. It is called on any thread.
using PatternTranslator = std::function<std::optional<std::string>(std::string_view pattern)>;

/// Only the editor sets one, before it starts other threads, so the command line always speaks English.
void setPatternTranslator(PatternTranslator translator);
[[nodiscard]] std::optional<std::string> translatedPattern(std::string_view pattern);

/// Marks a literal for the translators where it does not stand directly in `say`, as in a table.
[[nodiscard]] constexpr const char* sayLater(const char* pattern)
{
    return pattern;
}

/// While one lives, `say` does not translate on its thread.
class Untranslated {
public:
    Untranslated();
    ~Untranslated();
    Untranslated(const Untranslated&) = delete;
    Untranslated& operator=(const Untranslated&) = delete;
};

/// Like `say`, for text that is the same in every language: names, ids and what goes into files.
template <typename... Values>
[[nodiscard]] std::string spell(std::string_view pattern, const Values&... values)
{
    const Untranslated asWritten;
    return say(pattern, values...);
}

} // namespace cw
