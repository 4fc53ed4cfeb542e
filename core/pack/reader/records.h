#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

// A pack's records as bytes: numbers are little-endian, and text and lists follow their 32-bit length.

namespace cw::pack {

static_assert(std::endian::native == std::endian::little, "numbers are copied as they stand in memory");

class RecordWriter {
public:
    template <typename Value>
    void put(const Value& value)
    {
        if constexpr (std::is_trivially_copyable_v<Value> && !requires { Value::stored(value); }) {
            m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (requires { value.size(); }) {
            if (const std::size_t most = value.size() * sizeof value[0]; most > m_bytes.capacity())
                m_bytes.reserve(m_bytes.size() + most);
            put(static_cast<std::uint32_t>(value.size()));
            for (const auto& item : value)
                put(item);
        } else {
            std::apply([this](const auto&... members) { (this->put(members), ...); }, Value::stored(value));
        }
    }
    [[nodiscard]] std::string take() { return std::move(m_bytes); }

private:
    std::string m_bytes;
};

class RecordReader {
public:
    explicit RecordReader(std::string_view bytes) : m_rest(bytes) {}

    /// Returns false if the bytes run out.
    template <typename Value>
    [[nodiscard]] bool get(Value& value)
    {
        if constexpr (std::is_trivially_copyable_v<Value> && !requires { Value::stored(value); }) {
            if (m_rest.size() < sizeof value)
                return false;
            std::memcpy(&value, m_rest.data(), sizeof value);
            m_rest.remove_prefix(sizeof value);
            return true;
        } else if constexpr (requires { value.size(); }) {
            std::uint32_t count = 0;
            if (!get(count))
                return false;
            // The stated count is not trusted with memory.
            value.reserve(std::min<std::size_t>(count, 2 * m_rest.size() / sizeof value[0]));
            for (; count > 0; --count) {
                value.push_back({});
                if (!get(value.back()))
                    return false;
            }
            return true;
        } else {
            return std::apply([this](auto&... members) { return (this->get(members) && ...); },
                              Value::stored(value));
        }
    }
    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }

private:
    std::string_view m_rest;
};

template <typename Record>
[[nodiscard]] std::string encode(const Record& record)
{
    RecordWriter writer;
    writer.put(record);
    return writer.take();
}

/// Empty unless `bytes` are exactly one record.
template <typename Record>
[[nodiscard]] std::optional<Record> decode(std::string_view bytes)
{
    RecordReader reader(bytes);
    Record record{};
    if (!reader.get(record) || !reader.atEnd())
        return std::nullopt;
    return record;
}

/// Bytes of a fixed size, which are stored without a length.
template <std::size_t Size>
struct FixedBytes {
    std::array<char, Size> bytes{};

    [[nodiscard]] static FixedBytes of(std::string_view text)
    {
        FixedBytes fixed;
        text.copy(fixed.bytes.data(), Size);
        return fixed;
    }
    [[nodiscard]] std::string_view view() const { return {bytes.data(), Size}; }
    bool operator==(const FixedBytes&) const = default;
};

} // namespace cw::pack
