#include "core/formats/quaver/yaml_tree.h"

#include "core/formats/common/source_text.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <istream>

namespace cw::quaver {

namespace {

/// Hands the text to yaml-cpp piece by piece. That holds back all it has read while a value might yet turn
/// out to be a key, at over 200 bytes a letter, so it may only run so far ahead of the nodes that it has
/// reported.
class TextFeed final : public std::streambuf {
public:
    TextFeed(std::string text, const std::deque<YamlNode>& nodes, std::string fileName)
        : m_text(std::move(text)), m_nodes(nodes), m_fileName(std::move(fileName))
    {
    }

protected:
    int_type underflow() override
    {
        constexpr std::size_t pieceBytes = 4096;
        constexpr double mostBytesAhead = 500'000;
        if (std::exchange(m_nodesSeen, m_nodes.size()) != m_nodes.size())
            m_lastProgress = m_fed;
        enforceLimit(static_cast<double>(m_fed - m_lastProgress), mostBytesAhead,
                     sayLater("bytes in one YAML value"), m_fileName);
        if (m_fed == m_text.size())
            return traits_type::eof();
        char* piece = m_text.data() + m_fed;
        m_fed = std::min(m_fed + pieceBytes, m_text.size());
        setg(m_text.data(), piece, m_text.data() + m_fed);
        return traits_type::to_int_type(*piece);
    }

private:
    std::string m_text;
    const std::deque<YamlNode>& m_nodes;
    std::string m_fileName;
    std::size_t m_fed = 0;
    std::size_t m_nodesSeen = 0;
    std::size_t m_lastProgress = 0;
};

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::deque<YamlNode>& nodes, std::size_t textSize, std::string fileName)
        : m_nodes(nodes), m_mostSize(8 * textSize + 4096), m_fileName(std::move(fileName))
    {
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        open(mark, anchor);
        close();
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override
    {
        open(mark, anchor).text = value;
        close();
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        // An alias inside its own anchor has no end.
        const auto found = m_anchors.find(anchor);
        m_aliasedSize += found == m_anchors.end() ? 0 : found->second->expandedSize;
        if (found == m_anchors.end() || m_aliasedSize > m_mostSize)
            throw Error(
                "too-large",
                say("The YAML aliases repeat far more than the file holds. Save the map again in Quaver."),
                m_fileName, mark.line + 1);
        attach(*found->second);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        open(mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override
    {
        open(mark, anchor).isMap = true;
    }
    void OnMapEnd() override { close(); }

private:
    YamlNode& open(const YAML::Mark& mark, YAML::anchor_t anchor)
    {
        enforceLimit(static_cast<double>(m_nodes.size()), 4 * limits::notes, sayLater("values"), m_fileName);
        enforceLimit(static_cast<double>(m_open.size()), limits::nesting, sayLater("levels of nesting"),
                     m_fileName);
        m_nodes.push_back({.line = mark.line + 1});
        m_open.emplace_back(&m_nodes.back(), anchor);
        return m_nodes.back();
    }

    void close()
    {
        const auto [node, anchor] = m_open.back();
        m_open.pop_back();
        node->expandedSize += 1 + node->text.size();
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = node;
        attach(*node);
    }

    void attach(const YamlNode& node)
    {
        if (m_open.empty())
            return;
        m_open.back().first->children.push_back(&node);
        m_open.back().first->expandedSize += node.expandedSize;
    }

    std::deque<YamlNode>& m_nodes;
    std::size_t m_mostSize;
    std::string m_fileName;
    std::size_t m_aliasedSize = 0;
    std::vector<std::pair<YamlNode*, YAML::anchor_t>> m_open;
    std::map<YAML::anchor_t, const YamlNode*> m_anchors;
};

} // namespace

const YamlNode& YamlNode::operator[](std::string_view key) const
{
    static const YamlNode absent;
    for (std::size_t index = 0; isMap && index + 1 < children.size(); index += 2) {
        if (equalsIgnoringCase(children[index]->text, key))
            return *children[index + 1];
    }
    return absent;
}

YamlTree::YamlTree(const std::string& text, const std::string& fileName)
{
    try {
        TextFeed feed(text, m_nodes, fileName);
        std::istream stream(&feed);
        TreeBuilder builder(m_nodes, text.size(), fileName);
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const YAML::Exception& error) {
        throw Error("bad-yaml",
                    say("The text is not valid YAML: %1. Correct it in a text editor.", error.msg), fileName,
                    error.mark.line + 1);
    }
    if (m_nodes.empty())
        m_nodes.emplace_back();
}

} // namespace cw::quaver
