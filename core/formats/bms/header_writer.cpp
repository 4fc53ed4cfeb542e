#include "core/formats/bms/header_writer.h"

#include "core/formats/common/source_text.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <QList>

#include <algorithm>

namespace cw::bms {

namespace {

std::vector<std::string> linesIn(const std::string& text)
{
    std::vector<std::string> lines;
    for (const QByteArray& line : QByteArray::fromStdString(withLineFeeds(text)).split('\n'))
        lines.push_back(line.toStdString());
    return lines;
}

class HeaderWriter {
public:
    HeaderWriter(Patch& patch, const Source& source, Tally& losses)
        : m_patch(patch), m_source(source), m_losses(losses)
    {
        for (const Line& line : source.lines()) {
            if (!line.isActive || !line.isHeader())
                continue;
            const int id =
                line.isDefinition() ? parseId(line.definedId(), source.base()) : static_cast<int>(line.field);
            m_lines[{line.command, id}].push_back(&line);
        }
    }

    [[nodiscard]] bool allFit() const { return m_allFit; }

    void writeFields(const Header& before, const Header& after)
    {
        for (const TextHeader& header : textHeaders()) {
            const auto old = before.find(header.field);
            const auto now = after.find(header.field);
            const std::vector<const Line*>& lines = m_lines[{Command::Text, static_cast<int>(header.field)}];
            if (now == after.end())
                removeAll(lines);
            else if (now->second == (old == before.end() ? "" : old->second))
                continue;
            else if (header.accumulates)
                writeEach(header.name, lines, linesIn(now->second));
            else
                writeOne(Command::Text, std::string(header.name), lines, now->second);
        }
    }

    /// Null stands for no definition.
    void writeDefinition(Command command, std::size_t id, const std::string* before, const std::string* after)
    {
        if (before == after || (before && after && *before == *after))
            return;
        const std::vector<const Line*>& lines = m_lines[{command, static_cast<int>(id)}];
        if (after)
            writeOne(command, std::string(nameOf(command)) + formatId(static_cast<int>(id), m_source.base()),
                     lines, *after);
        else
            removeAll(lines);
    }

    void writeLayout(const Layout& layout)
    {
        removeAll(m_lines[{Command::LayoutMarker, 0}]);
        removeAll(m_lines[{Command::LayoutName, 0}]);
        // Bare on its line: Qwilight ignores a marker after even a trailing space.
        if (!layout.bmsMarker.empty())
            m_patch.insertHeader(Command::LayoutMarker, textOf(layout.bmsMarker, ""));
        m_patch.setHeader(Command::Player, std::ranges::any_of(layout.lanes, &LaneInfo::player) ? "3" : "1");
    }

private:
    std::string textOf(std::string_view name, std::string_view value)
    {
        std::string text(trimmed(spell("%1 %2", name, value)));
        if (text.find_first_of("\r\n") != std::string::npos) {
            m_losses.addName(loss::lineBreak, name);
            std::ranges::replace_if(
                text, [](char letter) { return letter == '\r' || letter == '\n'; }, ' ');
        }
        const auto bytes = m_source.encoding().encode(text);
        m_allFit = m_allFit && bytes;
        return bytes.value_or("");
    }

    void removeAll(std::span<const Line* const> lines)
    {
        for (const Line* line : lines)
            m_patch.remove(*line);
    }

    /// The last line is the one in force.
    void writeOne(Command command, const std::string& name, const std::vector<const Line*>& lines,
                  std::string_view value)
    {
        if (lines.empty())
            m_patch.insertHeader(command, textOf(name, value));
        else
            m_patch.replace(lines.back()->text, textOf(name, value));
    }

    void writeEach(std::string_view name, std::span<const Line* const> lines,
                   const std::vector<std::string>& values)
    {
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (lines.empty())
                m_patch.insertHeader(Command::Text, textOf(name, values[index]));
            else if (index >= lines.size())
                m_patch.insertAfter(*lines.back(), textOf(name, values[index]));
            else if (m_source.valueOf(*lines[index]) != values[index])
                m_patch.replace(lines[index]->text, textOf(name, values[index]));
        }
        removeAll(lines.subspan(std::min(lines.size(), values.size())));
    }

    Patch& m_patch;
    const Source& m_source;
    Tally& m_losses;
    std::map<std::pair<Command, int>, std::vector<const Line*>> m_lines; ///< By id or field.
    bool m_allFit = true;
};

} // namespace

bool patchHeaders(Patch& patch, const Source& source, const Reading& old, const Numbered& wanted,
                  const std::vector<NewDefinition>& definitions, Tally& losses)
{
    const Chart& chart = wanted.chart;
    HeaderWriter writer(patch, source, losses);
    writer.writeFields(*old.chart.header, *chart.header);
    if (chart.timing.initialBpm() != old.chart.timing.initialBpm())
        patch.setHeader(Command::Tempo, formatNumber(chart.timing.initialBpm()));
    if (chart.layout != old.chart.layout)
        writer.writeLayout(*chart.layout);

    const auto imageOf = [](const Chart& of, std::size_t id) {
        const auto found = of.images->find(static_cast<ImageId>(id));
        return found == of.images->end() ? nullptr : &found->second;
    };
    for (std::size_t id = 1; id < wanted.sounds.size(); ++id)
        writer.writeDefinition(Command::Sound, id,
                               id < old.sounds.size() ? old.sounds[id].fileName() : nullptr,
                               wanted.sounds[id].fileName());
    for (std::size_t id = 0; id < wanted.sounds.size(); ++id)
        writer.writeDefinition(Command::Image, id, imageOf(old.chart, id), imageOf(chart, id));
    std::vector<NewDefinition> byKind = definitions;
    std::ranges::stable_sort(byKind, {}, &NewDefinition::command);
    for (const NewDefinition& definition : byKind) {
        const std::string value = formatNumber(definition.value);
        writer.writeDefinition(definition.command, static_cast<std::size_t>(definition.id), nullptr, &value);
    }
    return writer.allFit();
}

} // namespace cw::bms
