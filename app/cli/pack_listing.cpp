#include "app/cli/note_listing.h"
#include "app/cli/output.h"
#include "app/cli/pack_commands.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw::cli {

namespace {

Sound modelSound(const pack::Sound& sound)
{
    if (sound.kind == pack::SoundKind::Midi)
        return {sound.midi};
    if (sound.kind == pack::SoundKind::Slice)
        return {SoundSlice{sound.name, sound.beginSeconds, sound.endSeconds}};
    return {SoundFile{sound.name}};
}

NoteKind modelKind(pack::NoteKind kind)
{
    if (kind == pack::NoteKind::Mine)
        return NoteKind::Mine;
    return kind == pack::NoteKind::Invisible ? NoteKind::Invisible : NoteKind::Normal;
}

void writePackFields(JsonWriter& json, const std::vector<pack::Field>& packFields)
{
    // A pack's keys may be anything, so they are printed as values.
    json.key("fields").beginArray();
    for (const pack::Field& field : packFields) {
        json.beginObject().field("key", field.key).field("value", field.value);
        if (field.asset != pack::none)
            json.field("asset", field.asset);
        json.endObject();
    }
    json.endArray();
}

void writePackContents(const pack::Reader& reader, const std::string& id)
{
    const pack::Catalogue& catalogue = reader.catalogue();
    JsonWriter json;
    json.beginObject().field("id", id).field("length_seconds", catalogue.lengthSeconds);
    writePackFields(json, catalogue.fields);
    json.key("charts").beginArray();
    for (const pack::ChartInfo& chart : catalogue.charts) {
        json.beginObject().field("name", chart.name).field("layout", chart.layout).field("bpm", chart.bpm);
        json.field("notes", chart.playableNotes).field("length_seconds", chart.lengthSeconds);
        writePackFields(json, chart.fields);
        json.endObject();
    }
    json.endArray().key("assets").beginArray();
    for (std::size_t index = 0; index < catalogue.assets.size(); ++index) {
        Sha256 hash;
        reader.streamAsset(index, [&](std::string_view piece) { hash.add(piece); });
        json.beginObject().field("name", catalogue.assets[index].name);
        json.field("size", catalogue.assets[index].size).field("sha256", toHex(hash.finish())).endObject();
    }
    json.endArray().endObject();
}

} // namespace

void listPackNotes(const pack::Reader& reader, std::size_t chart, bool json)
{
    const std::vector<pack::Note> notes = reader.chart(chart).notes;
    const std::vector<pack::Lane>& lanes = reader.catalogue().charts[chart].lanes;
    std::vector<Sound> sounds;
    std::ranges::transform(reader.catalogue().sounds, std::back_inserter(sounds), modelSound);

    NoteListing listing(json);
    for (const pack::Note& note : notes) {
        NoteRow row{.position =
                        Position(note.at.count) + Position::ratio(note.at.numerator, note.at.denominator),
                    .seconds = note.at.seconds,
                    .kind = modelKind(note.kind),
                    .sound = note.sound == pack::none ? nullptr : &sounds[note.sound],
                    .volume = note.volume};
        if (note.kind == pack::NoteKind::Long)
            row.endSeconds = note.endSeconds;
        if (note.lane != pack::none) {
            row.lane = lanes[note.lane].name;
            row.key = note.key;
        }
        listing.add(row);
    }
    listing.finish();
}

void listPackContents(const pack::Reader& reader, const std::string& id, bool json)
{
    if (json)
        return writePackContents(reader, id);
    const pack::Catalogue& catalogue = reader.catalogue();
    printLine("id: " + id);
    for (const pack::Field& field : catalogue.fields)
        printLine(say("%1: %2", field.key, field.value));
    for (std::size_t index = 0; const pack::ChartInfo& chart : catalogue.charts)
        printLine(say("chart %1: %2 (%3, %4 notes)", index++, chart.name, chart.layout, chart.playableNotes));
    for (std::size_t index = 0; const pack::Asset& asset : catalogue.assets)
        printLine(say("asset %1: %2 (%3 bytes)", index++, asset.name, asset.size));
}

} // namespace cw::cli
