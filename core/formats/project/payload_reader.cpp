#include "core/formats/project/byte_stream.h"
#include "core/io/files.h"
#include "core/model/translation.h"

#include <algorithm>

// The elements of a braced list are evaluated in order, which is the order of the file.

namespace cw {

namespace {

Header readHeader(ByteReader& in)
{
    Header header;
    for (std::size_t left = in.count(); left > 0; --left) {
        const auto info = std::ranges::find(fields(), in.text(), &FieldInfo::key);
        if (info == fields().end())
            refuseDamagedProject(sayLater("it has a header field that does not exist"));
        header[info->field] = in.text();
    }
    return header;
}

SoundSource readSource(ByteReader& in)
{
    const auto byte = [&] { return in.number<std::uint8_t>(); };
    switch (in.number(std::variant_size_v<SoundSource> - 1)) {
    case 1:
        return SoundFile{in.text()};
    case 2:
        return SoundSlice{in.text(), in.real(), in.real()};
    case 3:
        return MidiVoice{byte(), byte(), byte(), byte(), in.real()};
    default:
        return {};
    }
}

Layout readLayout(ByteReader& in)
{
    const auto readLane = [&] {
        return LaneInfo{.name = in.text(),
                        .role = in.number(LaneRole::Trigger),
                        .bmsChannel = in.text(),
                        .bmsonLane = in.signedNumber(),
                        .gameKey = in.signedNumber(),
                        .keys = in.list([&] { return in.text(); }),
                        .player = in.signedNumber()};
    };
    return {in.text(), in.text(), in.text(), in.list(readLane, laneLimit)};
}

Timing readTiming(ByteReader& in)
{
    const auto readLength = [&] {
        return MeasureLength{in.number<int>(), in.real(), in.text(), in.number<BranchId>()};
    };
    const auto readEvent = [&] {
        return Event{in.position(), in.number(EventKind::MissImage), in.real(), in.number<ImageId>(),
                     in.number<BranchId>()};
    };
    return {in.real(), Measures(in.list(readLength, measureLimit)), in.list(readEvent, eventLimit)};
}

Note readNote(ByteReader& in, Position previous)
{
    const std::uint8_t flags = in.number(NoteFlags::all);
    Note note{.position = (flags & NoteFlags::moved) ? Position(previous.count()) + in.position() : previous};
    note.lane = (flags & NoteFlags::background) ? Lane::background(in.number(limits::backgroundColumns))
                                                : Lane::key(in.number(limits::lanes));
    note.sound = in.number<SoundId>();
    if (flags & NoteFlags::hold)
        note.length = in.position();
    if (flags & NoteFlags::extras) {
        note.kind = in.number(NoteKind::Mine);
        note.volume = in.number<std::uint8_t>();
        note.branch = in.number<BranchId>();
        note.tailSound = in.number<SoundId>();
        note.detail = in.number<std::uint16_t>();
    }
    return note;
}

NoteList readNotes(ByteReader& in)
{
    NoteList::Builder notes;
    Note previous{.lane = Lane::key(0), .volume = 0};
    for (std::size_t left = in.count(noteLimit); left > 0; --left) {
        const Note note = readNote(in, previous.position);
        if (note < previous || note.position > Position::farthest())
            refuseDamagedProject(sayLater("its notes are out of order"));
        notes.append(note);
        previous = note;
    }
    return notes.finish();
}

std::map<ImageId, std::string> readImages(ByteReader& in)
{
    std::map<ImageId, std::string> images;
    for (std::size_t left = in.count(); left > 0; --left) {
        const auto id = in.number<ImageId>();
        images[id] = in.text();
    }
    return images;
}

std::vector<Bookmark> readBookmarks(ByteReader& in)
{
    std::vector<Bookmark> bookmarks = in.list([&] { return Bookmark{in.position(), in.text()}; });
    std::ranges::stable_sort(bookmarks, {}, &Bookmark::position);
    return bookmarks;
}

Origin readOrigin(ByteReader& in, std::span<const Chart> earlier)
{
    Origin origin{.format = in.text(), .fileName = in.text()};
    const std::size_t same = in.number(earlier.size());
    origin.bytes = same < earlier.size() ? earlier[same].origin->bytes : in.text();
    origin.encoding = in.text();
    origin.branchChoices = in.list([&] { return in.signedNumber(); });
    origin.measureShifts = in.list([&] { return MeasureShift{in.signedNumber(), in.signedNumber()}; });
    const auto isWithinSong = [](const MeasureShift& shift) {
        return shift.measure >= 0 && shift.measure <= limits::measures && shift.count >= -limits::measures &&
               shift.count <= limits::measures;
    };
    if (!std::ranges::all_of(origin.measureShifts, isWithinSong))
        refuseDamagedProject(sayLater("a measure is out of range"));
    return origin;
}

Chart readChart(ByteReader& in, std::span<const Chart> earlier)
{
    return {.id = in.number<ChartId>(),
            .header = readHeader(in),
            .layout = readLayout(in),
            .timing = readTiming(in),
            .notes = readNotes(in),
            .musicOffset = in.real(),
            .linked = in.number<bool>(),
            .soundByBmsId = in.list([&] { return in.number<SoundId>(); }),
            .images = readImages(in),
            .bookmarks = readBookmarks(in),
            .origin = readOrigin(in, earlier)};
}

} // namespace

Project decodePayload(std::string_view payload)
{
    ByteReader in(payload);
    const auto readSound = [&] { return Sound{readSource(in), in.text(), in.number<std::uint32_t>()}; };
    Project project;
    project.folder = toPath(std::string_view(in.text()));
    project.song = readHeader(in);
    project.sounds = in.list(readSound, soundLimit);
    for (std::size_t left = in.count(chartLimit); left > 0; --left)
        project.charts.push_back(readChart(in, project.charts));
    if (!in.atEnd())
        refuseDamagedProject(sayLater("there is more after its last chart"));
    requireValidProject(project);
    return project;
}

} // namespace cw
