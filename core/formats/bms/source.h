#pragma once

#include "core/formats/bms/control_flow.h"
#include "core/formats/bms/encoding.h"
#include "core/model/chart.h"

#include <deque>

namespace cw::bms {

/// A BMS file, split into the lines that count, with its branches followed and its headers looked up.
class Source {
public:
    /// Reads the origin's bytes by its encoding and its branch choices. Throws `Error`.
    explicit Source(Origin origin);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    [[nodiscard]] const Origin& origin() const { return m_origin; }
    /// The file's bytes; those of UTF-16 and UTF-32 files turned into UTF-8.
    [[nodiscard]] std::string_view text() const { return *m_text; }
    /// The encoding of `text`.
    [[nodiscard]] const Encoding& encoding() const { return m_encoding; }
    /// The origin of a file that holds `text` instead.
    [[nodiscard]] Origin withText(std::string text) const;

    [[nodiscard]] const std::vector<Line>& lines() const { return m_lines; }
    [[nodiscard]] const ControlFlow& flow() const { return m_flow; }
    [[nodiscard]] std::string valueOf(const Line& line) const { return m_encoding.decode(line.value); }
    [[nodiscard]] Report& report() const { return m_report; }

    /// The active line that decides a header; null if there is none.
    [[nodiscard]] const Line* header(Command command) const { return m_headers[static_cast<int>(command)]; }
    /// The same for each id of one kind of definition, up to the highest that any branch defines.
    [[nodiscard]] const std::vector<const Line*>& definitions(Command command) const
    {
        return m_definitions[static_cast<int>(command)];
    }
    [[nodiscard]] int base() const { return m_base; }
    /// The `#LNOBJ` id, or `notAnId`.
    [[nodiscard]] int holdEndId() const;
    /// `#LNTYPE 2`.
    [[nodiscard]] bool holdsAreRuns() const;

private:
    void splitLines();
    void closeGaps(Line& line);
    void findHeaders();
    void define(const Line& line);

    Origin m_origin;
    Encoding m_encoding;
    Shared<std::string> m_text;
    mutable Report m_report;
    std::vector<Line> m_lines;
    std::deque<std::string> m_dataWithoutGaps;
    ControlFlow m_flow;
    int m_base = usualBase;
    std::array<const Line*, static_cast<int>(Command::Unknown)> m_headers{};
    std::array<std::vector<const Line*>, definitionKinds> m_definitions;
};

/// The number that a value starts with, as players read it. A decimal comma counts as a point.
[[nodiscard]] std::optional<double> leadingNumber(std::string_view value);

} // namespace cw::bms
