#pragma once

#include "core/formats/bms/reading.h"

namespace cw::bms {

/// The ids of one kind of definition that are free to take.
class IdPool {
public:
    /// All but those that lines outside the chart use or define: taking one would change those lines.
    IdPool(const Source& source, const Reading& old, Command definition);

    [[nodiscard]] bool isFree(std::size_t id) const { return id < m_taken.size() && !m_taken[id]; }
    /// Whether objects outside the chart, such as those of hidden branches, need its definition.
    [[nodiscard]] bool isUsedOutside(std::size_t id) const { return m_usedOutside[id]; }
    [[nodiscard]] std::size_t freeCount() const;
    void reserve(int id);
    /// The lowest free id; 0 if none is left.
    int take();

private:
    std::vector<bool> m_taken;
    std::vector<bool> m_usedOutside;
    std::size_t m_next = 0;
};

} // namespace cw::bms
