#pragma once

#include "core/model/diagnostic.h"
#include "core/model/layout.h"

#include <filesystem>

// Key layouts that users define, one in each JSON file. docs/difficulties.md describes the format.

namespace cw {

inline constexpr std::int64_t maxLayoutFileBytes = 1 << 20;

/// Throws an `Error` that names the file, the line or lane, and the way out.
[[nodiscard]] Layout readLayout(std::string_view bytes, const std::string& fileName);

/// Where the user's own layouts are kept. It may not exist yet.
[[nodiscard]] std::filesystem::path userLayoutFolder();

struct LayoutChoices {
    std::vector<Shared<Layout>> layouts; ///< The built-in ones first.
    Diagnostics problems;                ///< One for each file that was left out.
};

[[nodiscard]] LayoutChoices availableLayouts(const std::filesystem::path& folder = userLayoutFolder());

/// Checks a layout file and keeps a copy in `folder`, in place of any with its id. Throws `Error`.
Layout installLayout(const std::filesystem::path& file,
                     const std::filesystem::path& folder = userLayoutFolder());

} // namespace cw
