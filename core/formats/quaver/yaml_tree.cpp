#include "core/formats/quaver/yaml_tree.h"

#include "core/formats/common/source_text.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <QScopeGuard>

#include <yaml.h>

#include <algorithm>
#include <map>
#include <new>

namespace cw::quaver {

namespace {

/// A map needs six. For each token, libyaml looks at every bracket that is open.
constexpr double mostLevels = 24;

std::string_view viewOf(const yaml_char_t* text)
{
    return text ? reinterpret_cast<const char*>(text) : "";
}

int lineOf(const yaml_mark_t& mark)
{
    return static_cast<int>(mark.line) + 1;
}

/// One pass of libyaml over a text.
class YamlParser {
public:
    YamlParser(std::string_view text, const std::string& fileName) : m_text(text), m_fileName(fileName)
    {
        if (!yaml_parser_initialize(&m_parser))
            throw std::bad_alloc();
        yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size());
    }
    Q_DISABLE_COPY_MOVE(YamlParser)
    ~YamlParser() { yaml_parser_delete(&m_parser); }

    /// libyaml compares each `%TAG` with all before it, and copies its prefix for each use. No map has one.
    void refuseTagDirectives()
    {
        for (bool isBeforeDocument = true; isBeforeDocument;) {
            yaml_token_t token{};
            check(yaml_parser_scan(&m_parser, &token));
            const auto release = qScopeGuard([&] { yaml_token_delete(&token); });
            if (token.type == YAML_TAG_DIRECTIVE_TOKEN)
                throw Error("bad-yaml", say("A Quaver map has no tag directives. Remove this line."),
                            m_fileName, lineOf(token.start_mark));
            isBeforeDocument =
                token.type == YAML_STREAM_START_TOKEN || token.type == YAML_VERSION_DIRECTIVE_TOKEN;
        }
    }

    template <typename Handle>
    void readFirstDocument(const Handle& handle)
    {
        for (bool hasEnded = false; !hasEnded;) {
            yaml_event_t event{};
            check(yaml_parser_parse(&m_parser, &event));
            const auto release = qScopeGuard([&] { yaml_event_delete(&event); });
            hasEnded = event.type == YAML_DOCUMENT_END_EVENT || event.type == YAML_STREAM_END_EVENT;
            handle(event);
        }
    }

private:
    void check(int succeeded) const
    {
        if (succeeded)
            return;
        if (m_parser.error == YAML_MEMORY_ERROR)
            throw std::bad_alloc();
        fail(m_parser.problem, m_parser.error == YAML_READER_ERROR ? lineAt(m_text, m_parser.problem_offset)
                                                                   : lineOf(m_parser.problem_mark));
    }

    [[noreturn]] void fail(std::string_view problem, int line) const
    {
        throw Error("bad-yaml", say("The text is not valid YAML: %1. Correct it in a text editor.", problem),
                    m_fileName, line);
    }

    std::string_view m_text;
    const std::string& m_fileName;
    yaml_parser_t m_parser{};
};

class TreeBuilder {
public:
    TreeBuilder(std::deque<YamlNode>& nodes, std::size_t textSize, std::string fileName)
        : m_nodes(nodes), m_mostSize(8 * textSize + 4096), m_fileName(std::move(fileName))
    {
    }

    void take(const yaml_event_t& event)
    {
        const int line = lineOf(event.start_mark);
        switch (event.type) {
        case YAML_SCALAR_EVENT:
            open(line, event.data.scalar.anchor).text = textOf(event);
            return close();
        case YAML_ALIAS_EVENT:
            return attachAlias(viewOf(event.data.alias.anchor), line);
        case YAML_SEQUENCE_START_EVENT:
            open(line, event.data.sequence_start.anchor);
            return;
        case YAML_MAPPING_START_EVENT:
            open(line, event.data.mapping_start.anchor).isMap = true;
            return;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            return close();
        default:
            return;
        }
    }

private:
    struct OpenNode {
        YamlNode* node = nullptr;
        std::string anchor;
        std::size_t firstChild = 0; ///< In `m_children`.
    };

    /// Empty for a null.
    static std::string_view textOf(const yaml_event_t& event)
    {
        const auto& scalar = event.data.scalar;
        const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
        const bool isNull = text == "~" || text == "null" || text == "Null" || text == "NULL";
        return scalar.plain_implicit && isNull ? "" : text;
    }

    YamlNode& open(int line, const yaml_char_t* anchor)
    {
        enforceLimit(static_cast<double>(m_nodes.size()), 4 * limits::notes, sayLater("values"), m_fileName);
        enforceLimit(static_cast<double>(m_open.size()), mostLevels, sayLater("levels of nesting"),
                     m_fileName);
        m_open.push_back({&m_nodes.emplace_back(), std::string(viewOf(anchor)), m_children.size()});
        m_nodes.back().line = line;
        return m_nodes.back();
    }

    void close()
    {
        const OpenNode& closed = m_open.back();
        YamlNode& node = *closed.node;
        node.children.assign(m_children.begin() + static_cast<std::ptrdiff_t>(closed.firstChild),
                             m_children.end());
        m_children.resize(closed.firstChild);
        node.expandedSize = 1 + node.text.size();
        for (const YamlNode* child : node.children)
            node.expandedSize += child->expandedSize;
        if (!closed.anchor.empty())
            m_anchors[closed.anchor] = &node;
        m_open.pop_back();
        m_children.push_back(&node);
    }

    void attachAlias(std::string_view anchor, int line)
    {
        const auto found = m_anchors.find(anchor);
        // An alias inside its own anchor has no end.
        const bool isEndless = std::ranges::find(m_open, anchor, &OpenNode::anchor) != m_open.end();
        if (found == m_anchors.end() && !isEndless)
            throw Error("bad-yaml",
                        say("The YAML alias *%1 has no anchor. Correct it in a text editor.", anchor),
                        m_fileName, line);
        if (!isEndless)
            m_aliasedSize += found->second->expandedSize;
        if (isEndless || m_aliasedSize > m_mostSize)
            throw Error(
                "too-large",
                say("The YAML aliases repeat far more than the file holds. Save the map again in Quaver."),
                m_fileName, line);
        m_children.push_back(found->second);
    }

    std::deque<YamlNode>& m_nodes;
    std::size_t m_mostSize;
    std::string m_fileName;
    std::size_t m_aliasedSize = 0;
    std::vector<OpenNode> m_open;
    std::vector<const YamlNode*> m_children; ///< Those that the open nodes have so far, outermost first.
    std::map<std::string, const YamlNode*, std::less<>> m_anchors;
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
    YamlParser(text, fileName).refuseTagDirectives();
    TreeBuilder builder(m_nodes, text.size(), fileName);
    YamlParser(text, fileName).readFirstDocument([&](const yaml_event_t& event) { builder.take(event); });
    if (m_nodes.empty())
        m_nodes.emplace_back();
}

} // namespace cw::quaver
