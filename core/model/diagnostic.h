#pragma once

#include "core/model/note.h"

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cw {

enum class Severity : std::uint8_t { Error, Warning, Hint };

[[nodiscard]] std::string_view severityName(Severity severity);

/// A problem that a reader or check found, or something that a format cannot hold.
struct Diagnostic {
    Severity severity = Severity::Warning;
    std::string code;    ///< Stable, in kebab case: "hold-without-end".
    std::string message; ///< The cause and the way out, without the place.
    std::string file;
    std::optional<int> line; ///< From 1.
    std::optional<int> measure;
    std::optional<Position> position;
    std::optional<Lane> lane;
    std::optional<std::size_t> chart; ///< Its index in the project.
    SoundId sound = noSound;

    /// "song.bms:412: message", with as much of the place as is known.
    [[nodiscard]] std::string toText() const;
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// Ends a job that cannot go on. Its message is fit to show to users.
class Error : public std::runtime_error {
public:
    explicit Error(Diagnostic diagnostic);
    Error(std::string code, std::string message, std::string file = {}, std::optional<int> line = {});

    [[nodiscard]] const Diagnostic& diagnostic() const { return m_diagnostic; }

private:
    Diagnostic m_diagnostic;
};

} // namespace cw
