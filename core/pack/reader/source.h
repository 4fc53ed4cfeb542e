#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>

namespace cw::pack {

/// Where a pack's bytes come from. A game with an archive of its own fills this in itself.
struct Source {
    std::string name; ///< For messages.
    std::uint64_t size = 0;
    /// Fills all of `into`, or returns false.
    std::function<bool(std::uint64_t offset, std::span<char> into)> read;

    /// Any number of threads may read from it. Throws `Error`.
    [[nodiscard]] static Source ofFile(const std::filesystem::path& path);
};

} // namespace cw::pack
