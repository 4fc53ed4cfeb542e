#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cw::fuzz {

/// A parser of ours, with the promises that must hold for any input.
struct Parser {
    std::string_view name;
    /// Returns false if the bytes were refused with an `Error`. A broken promise throws `std::logic_error`.
    bool (*read)(std::string_view bytes);
    /// Valid inputs, made from our own files.
    std::vector<std::string> (*seeds)();
};

[[nodiscard]] std::span<const Parser> parsers();

} // namespace cw::fuzz
