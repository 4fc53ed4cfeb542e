#pragma once

#include "core/formats/project/payload.h"
#include "core/model/input_limits.h"
#include "core/model/translation.h"

#include <limits>

// The payload's basic values: LEB128 numbers, and what is built from them.

namespace cw {

/// A kind of list, and how long it may be.
struct ListLimit {
    std::string_view things = sayLater("items");
    std::size_t most = maxPayloadItems;
};

inline constexpr ListLimit noteLimit{sayLater("notes in a chart"), limits::notes};
inline constexpr ListLimit eventLimit{sayLater("events in a chart"), limits::events};
inline constexpr ListLimit soundLimit{sayLater("sounds"), limits::sounds + 1};
inline constexpr ListLimit chartLimit{sayLater("charts"), limits::charts};
inline constexpr ListLimit laneLimit{sayLater("lanes"), limits::lanes};
inline constexpr ListLimit measureLimit{sayLater("measures"), limits::measures};

/// Counts the entries of all lists, so that a small file cannot ask for all memory.
class ItemBudget {
public:
    void spend(std::uint64_t count, ListLimit limit);

private:
    std::size_t m_left = maxPayloadItems;
};

class ByteWriter {
public:
    void number(std::uint64_t value)
    {
        for (; value >= 0x80; value >>= 7)
            m_bytes += static_cast<char>(value | 0x80);
        m_bytes += static_cast<char>(value);
    }
    void signedNumber(int value);
    void real(double value);
    void text(std::string_view value);
    void position(Position value);

    /// Writes the count, then each item through `writeItem`.
    template <typename Items, typename WriteItem>
    void list(const Items& items, WriteItem writeItem, ListLimit limit = {})
    {
        m_budget.spend(items.size(), limit);
        number(items.size());
        for (const auto& item : items)
            writeItem(item);
    }

    [[nodiscard]] std::string finish();

private:
    std::string m_bytes;
    ItemBudget m_budget;
};

/// Throws `Error` rather than read past the end or return a value out of range.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    template <typename Number>
    [[nodiscard]] Number number(Number most = std::numeric_limits<Number>::max())
    {
        const std::uint64_t value = anyNumber();
        if (value > static_cast<std::uint64_t>(most))
            refuseDamagedProject(sayLater("a number is out of range"));
        return static_cast<Number>(value);
    }
    [[nodiscard]] int signedNumber();
    [[nodiscard]] double real();
    [[nodiscard]] std::string text();
    [[nodiscard]] Position position();
    [[nodiscard]] std::size_t count(ListLimit limit = {});

    template <typename ReadItem>
    [[nodiscard]] auto list(ReadItem readItem, ListLimit limit = {})
    {
        std::vector<decltype(readItem())> items;
        for (std::size_t left = count(limit); left > 0; --left)
            items.push_back(readItem());
        return items;
    }

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }

private:
    [[nodiscard]] std::uint64_t anyNumber()
    {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64 && !m_rest.empty(); shift += 7) {
            const auto byte = static_cast<std::uint8_t>(m_rest.front());
            m_rest.remove_prefix(1);
            value |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
            if (byte < 0x80)
                return value;
        }
        refuseDamagedProject(sayLater("a number has no end"));
    }
    [[nodiscard]] std::string_view take(std::uint64_t size);

    std::string_view m_rest;
    ItemBudget m_budget;
};

} // namespace cw
