#include "app/cli/note_listing.h"

#include "app/cli/output.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace cw::cli {

namespace {

std::string_view kindName(const NoteRow& row)
{
    if (row.kind != NoteKind::Normal)
        return row.kind == NoteKind::Mine ? "mine" : "invisible";
    if (!row.lane)
        return "background";
    return row.endSeconds ? "long" : "tap";
}

std::string fractionText(Position position)
{
    return position.isWhole()
               ? "0"
               : std::to_string(position.numerator()) + '/' + std::to_string(position.denominator());
}

/// Hides the noise in a double's last digits.
double toNanoseconds(double seconds)
{
    return std::abs(seconds) < 1e6 ? std::round(seconds * 1e9) / 1e9 : seconds;
}

std::string secondsText(double seconds)
{
    std::array<char, 320> digits; // The largest double has 309.
    char* const first = digits.data();
    return {first, std::to_chars(first, first + digits.size(), seconds, std::chars_format::fixed, 6).ptr};
}

void printRow(const std::array<std::string_view, 6>& cells, std::string_view sound)
{
    static constexpr std::array<std::size_t, 6> widths{10, 10, 13, 13, 6, 12};
    std::string line;
    line.reserve(128);
    for (std::size_t column = 0; column < cells.size(); ++column) {
        line += cells[column];
        line.append(widths[column] - std::min(cells[column].size(), widths[column] - 1), ' ');
    }
    printLine(line += sound);
}

void writeSound(JsonWriter& json, const Sound* sound)
{
    if (!sound || !sound->isDefined()) {
        json.field("sound", nullptr);
    } else if (const MidiVoice* voice = sound->voice()) {
        json.field("sound", sound->displayName()).key("midi").beginObject();
        json.field("channel", voice->channel).field("instrument", voice->instrument);
        json.field("pitch", voice->pitch).field("velocity", voice->velocity);
        json.field("duration_seconds", toNanoseconds(voice->durationSeconds)).endObject();
    } else {
        json.field("sound", *sound->fileName());
        if (const auto* slice = std::get_if<SoundSlice>(&sound->source)) {
            json.key("slice").beginObject().field("begin_seconds", toNanoseconds(slice->beginSeconds));
            json.field("end_seconds", toNanoseconds(slice->endSeconds)).endObject();
        }
    }
}

} // namespace

NoteListing::NoteListing(bool json)
{
    if (json)
        m_json.emplace().beginArray();
    else
        printRow({"count", "fraction", "seconds", "end", "lane", "kind"}, "sound");
}

void NoteListing::add(const NoteRow& row)
{
    if (m_json)
        return addJson(row);
    printRow({std::to_string(row.position.count()), fractionText(row.position), secondsText(row.seconds),
              row.endSeconds ? secondsText(*row.endSeconds) : "-", row.lane.value_or("-"), kindName(row)},
             row.sound && row.sound->isDefined() ? row.sound->displayName() : "-");
}

void NoteListing::addJson(const NoteRow& row)
{
    JsonWriter& json = m_json->beginObject();
    json.field("count", row.position.count()).field("fraction", fractionText(row.position));
    json.field("seconds", toNanoseconds(row.seconds));
    json.field("end_seconds", row.endSeconds ? std::optional(toNanoseconds(*row.endSeconds)) : std::nullopt);
    json.field("lane", row.lane).field("kind", kindName(row));
    writeSound(json, row.sound);
    if (row.volume != fullVolume)
        json.field("volume", row.volume);
    if (row.key)
        json.field("key", row.key);
    json.endObject();
}

void NoteListing::finish()
{
    if (m_json)
        m_json->endArray();
}

} // namespace cw::cli
