#pragma once

#include "core/formats/bms/source.h"

namespace cw::bms {

/// Changes to a file's text. Every byte that none of them names stays. New lines end as the file's do.
class Patch {
public:
    explicit Patch(const Source& source);

    /// `part` is a view into the source's text.
    void replace(std::string_view part, std::string text);
    void remove(const Line& line);
    // Lines inserted at one place stand in the order of the calls.
    void insertBefore(const Line& line, const std::string& text);
    void insertAfter(const Line& line, const std::string& text);
    void append(const std::string& text);
    /// With the file's shared headers of that kind.
    void insertHeader(Command command, const std::string& text);
    /// Replaces the header that is in force, or adds one.
    void setHeader(Command command, std::string_view value);

    /// Throws `Error` if no file may be this large.
    static void checkSize(std::int64_t bytes);

    [[nodiscard]] bool empty() const { return m_splices.empty(); }
    [[nodiscard]] Origin apply();

private:
    struct Splice {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::string text;
        bool isNewLine = false;
    };

    [[nodiscard]] std::size_t offsetOf(std::string_view part) const;
    [[nodiscard]] std::size_t endOf(const Line& line) const;
    void add(Splice splice);

    const Source& m_source;
    std::string m_lineEnd = "\r\n";
    std::array<const Line*, definitionKinds + 1> m_lastHeaders{}; ///< Of each definition, then of the others.
    const Line* m_endOfHeaders = nullptr;
    std::vector<Splice> m_splices;
    std::size_t m_addedBytes = 0;
};

} // namespace cw::bms
