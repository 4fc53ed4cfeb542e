#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace cw::quaver {

/// A scalar, a list or a map. What is absent is an empty node.
struct YamlNode {
    std::string text;
    std::vector<const YamlNode*> children; ///< In a map, each key and then its value.
    std::size_t expandedSize = 0;          ///< With each alias counted as all that it stands for.
    int line = 0;
    bool isMap = false;

    /// Keys match in any letter case.
    [[nodiscard]] const YamlNode& operator[](std::string_view key) const;
};

/// A YAML document, read in linear time: an alias shares its node, and aliases that would multiply the
/// document's size are refused.
class YamlTree {
public:
    /// Throws `Error`, with the line.
    YamlTree(const std::string& text, const std::string& fileName);
    YamlTree(const YamlTree&) = delete;
    YamlTree& operator=(const YamlTree&) = delete;

    [[nodiscard]] const YamlNode& root() const { return m_nodes.front(); }

private:
    std::deque<YamlNode> m_nodes;
};

} // namespace cw::quaver
