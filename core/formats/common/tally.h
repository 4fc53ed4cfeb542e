#pragma once

#include "core/model/diagnostic.h"
#include "core/model/project.h"

#include <initializer_list>

namespace cw {

/// A kind of loss or fault that a file can have many times. `%1` in the message is how many.
struct Finding {
    std::string_view code;
    std::string_view message;
    Severity severity = Severity::Warning;
};

/// Gives one diagnostic for each kind of finding, at the place where it was first met.
class Tally {
public:
    explicit Tally(std::string file = {}) : m_file(std::move(file)) {}

    /// A finding is known by its address, so it must be a constant that outlives the tally.
    void add(const Finding& finding, std::optional<Position> position = {});
    void addAtLine(const Finding& finding, int line);
    /// `%1` is then the list of the distinct names.
    void addName(const Finding& finding, std::string_view name);

    /// Positions become measure numbers too.
    [[nodiscard]] Diagnostics diagnostics(const Measures& measures = {}) const;

private:
    struct Entry {
        const Finding* finding = nullptr;
        std::optional<Position> position;
        std::optional<int> line;
        std::size_t count = 0;
        std::vector<std::string> names;
    };
    Entry& count(Entry first);

    std::string m_file;
    std::vector<Entry> m_entries;
};

/// Adds the header fields in `lost` that have a value to a writer's losses.
void tallyLostFields(Tally& losses, const Project& project, const Chart& chart,
                     std::initializer_list<Field> lost);

} // namespace cw
