#include "core/formats/project/byte_stream.h"
#include "core/io/files.h"

#include <algorithm>
#include <utility>

// Each struct is taken apart whole, so that a field added to the model does not compile until it is stored.

namespace cw {

namespace {

void writeHeader(ByteWriter& out, const Header& header)
{
    out.list(header, [&](const auto& entry) {
        out.text(infoOf(entry.first).key);
        out.text(entry.second);
    });
}

void writeSound(ByteWriter& out, const Sound& sound)
{
    const auto& [source, group, colour] = sound;
    out.number(source.index());
    if (const std::string* name = sound.fileName())
        out.text(*name);
    if (const auto* slice = std::get_if<SoundSlice>(&source)) {
        out.real(slice->beginSeconds);
        out.real(slice->endSeconds);
    } else if (const MidiVoice* voice = sound.voice()) {
        const auto& [channel, instrument, pitch, velocity, durationSeconds] = *voice;
        for (const std::uint8_t value : {channel, instrument, pitch, velocity})
            out.number(value);
        out.real(durationSeconds);
    }
    out.text(group);
    out.number(colour);
}

void writeLayout(ByteWriter& out, const Layout& layout)
{
    const auto writeLane = [&](const LaneInfo& lane) {
        const auto& [name, role, bmsChannel, bmsonLane, gameKey, keys, player] = lane;
        out.text(name);
        out.number(static_cast<std::uint8_t>(role));
        out.text(bmsChannel);
        out.signedNumber(bmsonLane);
        out.signedNumber(gameKey);
        out.list(keys, [&](const std::string& key) { out.text(key); });
        out.signedNumber(player);
    };
    const auto& [id, bmsMarker, bmsonMode, lanes] = layout;
    out.text(id);
    out.text(bmsMarker);
    out.text(bmsonMode);
    out.list(lanes, writeLane, laneLimit);
}

void writeTiming(ByteWriter& out, const Timing& timing)
{
    const auto writeLength = [&](const MeasureLength& length) {
        const auto& [measure, factor, text, branch] = length;
        out.number(measure);
        out.real(factor);
        out.text(text);
        out.number(branch);
    };
    const auto writeEvent = [&](const Event& event) {
        const auto& [position, kind, value, image, branch] = event;
        out.position(position);
        out.number(static_cast<std::uint8_t>(kind));
        out.real(value);
        out.number(image);
        out.number(branch);
    };
    out.real(timing.initialBpm());
    out.list(timing.measures().lengths(), writeLength, measureLimit);
    out.list(timing.events(), writeEvent, eventLimit);
}

void writeNote(ByteWriter& out, const Note& note, Position previous)
{
    const auto& [position, length, lane, branch, sound, tailSound, detail, volume, kind] = note;
    const bool moved = position != previous;
    const bool hasExtras = kind != NoteKind::Normal || volume != fullVolume || branch != sharedBranch ||
                           tailSound != noSound || detail != 0;
    out.number((moved ? NoteFlags::moved : 0) | (lane.isBackground() ? NoteFlags::background : 0) |
               (note.isHold() ? NoteFlags::hold : 0) | (hasExtras ? NoteFlags::extras : 0));
    if (moved)
        out.position(position - Position(previous.count()));
    out.number(lane.index());
    out.number(sound);
    if (note.isHold())
        out.position(length);
    if (hasExtras) {
        out.number(static_cast<std::uint8_t>(kind));
        out.number(volume);
        out.number(branch);
        out.number(tailSound);
        out.number(detail);
    }
}

void writeOrigin(ByteWriter& out, const Origin& origin, std::span<const Chart> earlier)
{
    const auto& [format, fileName, bytes, encoding, branchChoices, measureShifts] = origin;
    out.text(format);
    out.text(fileName);
    // Duplicated charts share one text.
    const auto same =
        std::ranges::find(earlier, bytes, [](const Chart& chart) { return chart.origin->bytes; });
    out.number(same - earlier.begin());
    if (same == earlier.end())
        out.text(*bytes);
    out.text(encoding);
    out.list(branchChoices, [&](int choice) { out.signedNumber(choice); });
    out.list(measureShifts, [&](const MeasureShift& shift) {
        out.signedNumber(shift.measure);
        out.signedNumber(shift.count);
    });
}

void writeChart(ByteWriter& out, const Chart& chart, std::span<const Chart> earlier)
{
    const auto& [id, header, layout, timing, notes, musicOffset, linked, soundByBmsId, images, bookmarks,
                 origin] = chart;
    out.number(id);
    writeHeader(out, *header);
    writeLayout(out, *layout);
    writeTiming(out, timing);
    Position previous;
    const auto writeNext = [&](const Note& note) {
        writeNote(out, note, std::exchange(previous, note.position));
    };
    out.list(notes, writeNext, noteLimit);
    out.real(musicOffset);
    out.number(linked ? 1 : 0);
    out.list(*soundByBmsId, [&](SoundId sound) { out.number(sound); });
    out.list(*images, [&](const auto& image) {
        out.number(image.first);
        out.text(image.second);
    });
    out.list(*bookmarks, [&](const Bookmark& bookmark) {
        out.position(bookmark.position);
        out.text(bookmark.name);
    });
    writeOrigin(out, *origin, earlier);
}

} // namespace

std::string encodePayload(const Project& project)
{
    requireValidProject(project);
    const auto& [song, sounds, charts, folder] = project;
    ByteWriter out;
    const auto writeNextSound = [&](const Sound& sound) { writeSound(out, sound); };
    const auto writeNextChart = [&](const Chart& chart) {
        writeChart(out, chart, {project.charts.data(), &chart});
    };
    out.text(toUtf8(folder));
    writeHeader(out, *song);
    out.list(*sounds, writeNextSound, soundLimit);
    out.list(charts, writeNextChart, chartLimit);
    return out.finish();
}

} // namespace cw
