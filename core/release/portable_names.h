#pragma once

#include <map>
#include <set>
#include <string>

namespace cw {

/// Letters, digits, `-` and `_` of ASCII, that any system takes as a file's name; `fallback` if none are
/// left.
[[nodiscard]] std::string portableText(std::string_view text, std::string_view fallback);
/// A name as a chart has it, without its folders and extension.
[[nodiscard]] std::string_view stemOfName(std::string_view name);

/// Hands out portable names that differ in more than letter case. Those of one kind differ in more than their
/// extension too, since players try other extensions.
class PortableNames {
public:
    /// `kind` is also the stem where nothing of `stem` is portable.
    [[nodiscard]] std::string take(const std::string& kind, std::string_view stem,
                                   std::string_view extension);

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_copies;
};

} // namespace cw
