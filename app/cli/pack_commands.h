#pragma once

#include "app/cli/command.h"
#include "core/pack/reader/reader.h"

namespace cw::cli {

inline constexpr Option keyPassphraseOption{
    "key-passphrase-file", "FILE", "The private key's passphrase (default: that of --passphrase-file)."};

/// The passphrase of a private key.
[[nodiscard]] std::string keyPassphrase(const Invocation& call);

/// Prints "name: value" lines, or one JSON object.
void printResult(const Invocation& call, const std::vector<std::pair<const char*, std::string>>& values);
/// Prints a chart's notes as the `notes` command does.
void listPackNotes(const pack::Reader& reader, std::size_t chart, bool json);
/// Prints the song's fields, the charts and the assets.
void listPackContents(const pack::Reader& reader, const std::string& id, bool json);

/// Those of the key service.
[[nodiscard]] Commands serviceCommands();

} // namespace cw::cli
