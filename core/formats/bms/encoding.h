#pragma once

#include <QStringDecoder>

#include <optional>
#include <string>
#include <string_view>

namespace cw::bms {

inline constexpr std::string_view utf8Name = "UTF-8";
inline constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

[[nodiscard]] bool isAscii(std::string_view bytes);
/// The encoding that the format's rule gives these bytes.
[[nodiscard]] std::string encodingOf(std::string_view bytes);

/// Converts between a file's encoding and UTF-8. A byte-order mark passes through as a character.
class Encoding {
public:
    /// Throws `Error` if there is no such encoding.
    explicit Encoding(std::string_view name);

    [[nodiscard]] const std::string& name() const { return m_name; }
    /// UTF-16 and UTF-32, whose bytes cannot be split into lines as they are.
    [[nodiscard]] bool isWide() const { return m_name.starts_with("UTF-16") || m_name.starts_with("UTF-32"); }
    [[nodiscard]] std::string decode(std::string_view bytes) const;
    [[nodiscard]] bool decodes(std::string_view bytes) const;
    /// Empty if the text would not read back the same.
    [[nodiscard]] std::optional<std::string> encode(std::string_view text) const;

private:
    std::string m_name;
    mutable QStringDecoder m_decoder;
};

} // namespace cw::bms
