#pragma once

#include "core/pack/plan.h"
#include "core/pack/writer.h"

namespace cw::pack {

inline constexpr std::string_view extension = ".chartpack";

struct ExportOptions {
    Keys keys;
    bool allowForeignFiles = false;  ///< The user has seen `Plan::foreignFiles`, and agrees.
    std::filesystem::path soundFont; ///< Empty for the system's.
};

struct Exported {
    std::string id; ///< In hexadecimal. Tokens of the key service are scoped by it.
    std::uint64_t bytes = 0;
};

/// What is unwise about a choice of keys.
[[nodiscard]] Diagnostics keyWarnings(const Keys& keys);

/// Writes the pack, reads it back and compares it, and only then replaces `target`. It holds one piece of a
/// file in memory at a time, or one decoded stem while that is cut. Throws `Error` or `Cancelled`.
Exported exportPack(const Plan& plan, const std::filesystem::path& target, const ExportOptions& options,
                    Progress& progress);

} // namespace cw::pack
