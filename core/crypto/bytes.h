#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cw {

/// Key material. Its bytes are wiped when it goes, and copied only on purpose.
class Secret {
public:
    Secret() = default;
    /// Zeros, to be filled through `data`.
    explicit Secret(std::size_t size) : m_bytes(size) {}
    explicit Secret(std::string_view bytes) : m_bytes(bytes.begin(), bytes.end()) {}
    /// Takes the bytes of `text`, and wipes them there.
    [[nodiscard]] static Secret takenFrom(std::string&& text);
    [[nodiscard]] static Secret random(std::size_t size);

    Secret(Secret&&) noexcept = default;
    Secret& operator=(Secret&& other) noexcept;
    ~Secret();

    [[nodiscard]] std::string_view view() const { return {m_bytes.data(), m_bytes.size()}; }
    [[nodiscard]] unsigned char* data() { return reinterpret_cast<unsigned char*>(m_bytes.data()); }

private:
    std::vector<char> m_bytes;
};

void wipe(std::string& text);
/// From the system's secure generator.
[[nodiscard]] std::string randomBytes(std::size_t size);
/// Takes the same time wherever the two differ.
[[nodiscard]] bool sameBytes(std::string_view left, std::string_view right);

/// In lower case.
[[nodiscard]] std::string toHex(std::string_view bytes);
/// Empty unless `text` is all pairs of hexadecimal digits.
[[nodiscard]] std::optional<std::string> fromHex(std::string_view text);

} // namespace cw
