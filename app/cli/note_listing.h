#pragma once

#include "app/cli/json_writer.h"
#include "core/model/note.h"
#include "core/model/sound.h"

namespace cw::cli {

struct NoteRow {
    Position position;
    double seconds = 0;
    std::optional<double> endSeconds;     ///< Set on holds.
    std::optional<std::string_view> lane; ///< Empty in the background.
    NoteKind kind = NoteKind::Normal;
    const Sound* sound = nullptr; ///< Null or undefined on a silent note.
    std::uint8_t volume = fullVolume;
    std::optional<int> key; ///< The game's key index, which only a pack has.
};

/// Prints notes in the form of the `notes` command: a table, or a JSON array.
class NoteListing {
public:
    explicit NoteListing(bool json);

    void add(const NoteRow& row);
    void finish();

private:
    void addJson(const NoteRow& row);

    std::optional<JsonWriter> m_json;
};

} // namespace cw::cli
