#pragma once

#include "core/model/diagnostic.h"

#include <map>

namespace cw::bms {

/// Collects a file's problems. After a few of one code it only counts them.
class Report {
public:
    explicit Report(std::string file) : m_file(std::move(file)) {}

    /// Returns the new entry, for a more exact place; null if it was only counted. Line 0 is no line.
    Diagnostic* add(Severity severity, std::string_view code, int line, std::string message);
    Diagnostic* warn(std::string_view code, int line, std::string message)
    {
        return add(Severity::Warning, code, line, std::move(message));
    }
    [[noreturn]] void fail(std::string code, std::string message, std::optional<int> line = {}) const;
    /// In line order.
    [[nodiscard]] Diagnostics finish();

private:
    struct Tally {
        std::size_t count = 0;
        std::size_t lastEntry = 0;
    };

    std::string m_file;
    Diagnostics m_entries;
    std::map<std::string_view, Tally> m_tallies;
};

} // namespace cw::bms
