#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cw::stepmania {

/// The value of a `#NAME:value;`, without comments or escapes. Its line breaks stay.
struct Tag {
    std::string value;
    int line = 0; ///< Zero for a tag that is absent.
};

/// The tags of the song or of one chart, by their names in lower case.
struct Tags {
    std::map<std::string, Tag, std::less<>> byName;

    [[nodiscard]] const Tag& operator[](std::string_view name) const;
    [[nodiscard]] std::string_view text(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const { return byName.contains(name); }
};

/// The charts of a `.sm` file get the tags that they would have in a `.ssc` file.
struct Simfile {
    Tags song;
    std::vector<Tags> charts;
};

/// Throws `Error` if there are too many charts.
[[nodiscard]] Simfile splitTags(std::string_view text, const std::string& fileName);

} // namespace cw::stepmania
