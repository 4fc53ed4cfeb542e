#include "core/formats/bms/branches.h"

#include "core/formats/bms/bms.h"
#include "core/formats/bms/conversions.h"
#include "core/formats/bms/patch.h"
#include "core/formats/bms/reading.h"
#include "core/formats/bms/writing.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>

namespace cw {

namespace {

using namespace bms;

/// What neither the file nor the chart would hold once other branches are shown.
constexpr std::array lossesBeyondCarrying{
    loss::tooLong,    loss::tooManySounds, loss::tooManyValues,       loss::looseEnds,
    loss::hiddenRuns, loss::undecodable,   loss::readsBackDifferently};

template <typename Map>
std::optional<std::string> textAt(const Map& map, typename Map::key_type key)
{
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

enum class Edited : std::uint8_t { Stays, Follows };

/// Takes on the headers that differ between two readings of a chart's file.
void followHeader(Project& project, Chart& chart, const Header& before, const Header& after, Edited edited)
{
    for (const FieldInfo& info : fields()) {
        const auto old = textAt(before, info.field);
        const auto now = textAt(after, info.field);
        if (old == now || (edited == Edited::Stays && project.field(chart, info.field) != old.value_or("")))
            continue;
        const bool isSongs =
            info.belongsToSong && project.charts.size() == 1 && !chart.header->contains(info.field);
        const bool hidesSongs = !isSongs && project.song->contains(info.field);
        (isSongs ? project.song : chart.header).update([&](Header& header) {
            if (now || hidesSongs)
                header[info.field] = now.value_or("");
            else
                header.erase(info.field);
        });
    }
}

/// The same for the sounds. Ids that the project has no sound for get one, but for the id of silence.
void followSounds(Project& project, Chart& chart, const SoundTable& before, const SoundTable& after,
                  Edited edited, SoundId silentId = noSound)
{
    SoundTable sounds = *project.sounds;
    sounds.resize(std::max<std::size_t>(sounds.size(), 1));
    std::vector<SoundId> listed = *chart.soundByBmsId;
    listed.resize(std::max(listed.size(), after.size()));
    for (const SoundId sound : listed)
        sounds.resize(std::max<std::size_t>(sounds.size(), sound + 1U));
    std::vector<bool> isOthers(sounds.size());
    for (const Chart& other : project.charts) {
        for (const SoundId sound : *other.soundByBmsId) {
            if (&other != &chart && edited == Edited::Follows && sound < isOthers.size())
                isOthers[sound] = true;
        }
    }
    for (std::size_t id = 1; id < after.size(); ++id) {
        const bool differs = (id < before.size() ? before[id] : Sound()) != after[id];
        if (edited == Edited::Stays) {
            if (differs && id < before.size() && sounds[listed[id]].source == before[id].source &&
                listed[id] != noSound)
                sounds[listed[id]].source = after[id].source;
        } else if (listed[id] == noSound ? id != silentId : differs && isOthers[listed[id]]) {
            listed[id] = static_cast<SoundId>(sounds.size());
            sounds.push_back(after[id]);
        } else if (listed[id] != noSound && (differs || !sounds[listed[id]].isDefined())) {
            sounds[listed[id]].source = after[id].source;
        }
    }
    while (!listed.empty() && listed.back() == noSound)
        listed.pop_back();
    project.sounds = std::move(sounds);
    chart.soundByBmsId = std::move(listed);
}

NoteList withProjectSounds(const NoteList& notes, const std::vector<SoundId>& soundByBmsId)
{
    const auto soundOf = [&](SoundId id) { return id < soundByBmsId.size() ? soundByBmsId[id] : noSound; };
    std::vector<Note> mapped = notes.toVector();
    for (Note& note : mapped) {
        note.sound = soundOf(note.sound);
        note.tailSound = soundOf(note.tailSound);
    }
    return NoteList(std::move(mapped));
}

/// The same measure and slot, among measures of other lengths.
Position samePlace(Position position, const Measures& from, const Measures& to)
{
    return to.position(from.slotOf(position));
}

[[noreturn]] void refuseToChoose(const std::string& cause)
{
    throw Error("branch-would-lose", say("Showing other branches would lose work. %1", cause));
}

/// Readies what the file does not hold of the notes, such as their volume, for the chart with other branches.
void carryOver(NoteChanges& unwritten, const Source& from, const Measures& fromMeasures, const Source& to,
               const Measures& toMeasures)
{
    for (std::vector<Note>* notes : {&unwritten.added, &unwritten.removed}) {
        for (Note& note : *notes) {
            if (from.flow().tree.shows(note.branch) && !to.flow().tree.shows(note.branch))
                refuseToChoose(
                    say("A hidden branch is kept as BMS, which cannot hold a note in measure %1 as it "
                        "is: its volume, lane or layering. Change that, or move it to the shared notes.",
                        fromMeasures.at(note.position)));
            const Position end = samePlace(note.end(), fromMeasures, toMeasures);
            note.position = samePlace(note.position, fromMeasures, toMeasures);
            note.length = end - note.position;
        }
    }
}

void insertBlock(Patch& patch, const Source& source, int count, BranchId parent)
{
    std::vector<std::string> lines{spell("#RANDOM %1", count)};
    for (int value = 1; value <= count; ++value)
        lines.insert(lines.end(), {spell("#IF %1", value), "#ENDIF"});
    lines.emplace_back("#ENDRANDOM");
    if (parent != sharedBranch) {
        const Line& opening = *std::ranges::find(source.lines(), parent, &Line::branch);
        for (const std::string& line : lines)
            patch.insertAfter(opening, line);
        return;
    }
    for (const Command closing : source.flow().unclosed)
        patch.append(std::string(nameOf(closing)));
    for (const std::string& line : lines)
        patch.append(line);
}

} // namespace

BranchTree branchTreeOf(const Chart& chart)
{
    return chart.origin->format == bmsFormat ? Source(*chart.origin).flow().tree : BranchTree();
}

void chooseBranches(Project& project, std::size_t chartIndex, const std::vector<int>& choices)
{
    Chart& chart = project.charts.at(chartIndex);
    if (choices == chart.origin->branchChoices)
        return;
    Written written = writeChart(project, chart, chart.origin->fileName);
    for (const Diagnostic& found : written.losses.diagnostics()) {
        if (std::ranges::count(lossesBeyondCarrying, found.code, &Finding::code) > 0)
            refuseToChoose(found.message);
    }
    const Source oldSource(written.origin);
    written.origin.branchChoices = choices;
    const Source newSource(written.origin);
    const Reading before = readChart(oldSource, written.lanes);
    const Reading after = readChart(newSource, written.lanes);
    const Measures& oldMeasures = chart.timing.measures();
    const Measures& newMeasures = after.chart.timing.measures();
    NoteChanges unwritten =
        changesApartFromColumns(withProjectSounds(before.chart.notes, written.soundByBmsId), chart.notes);
    carryOver(unwritten, oldSource, oldMeasures, newSource, newMeasures);

    chart.soundByBmsId = std::move(written.soundByBmsId);
    followSounds(project, chart, before.sounds, after.sounds, Edited::Follows, written.silentId);
    followHeader(project, chart, *before.chart.header, *after.chart.header, Edited::Follows);
    std::vector<Note> notes =
        changesApartFromColumns(NoteList(std::move(unwritten.removed)),
                                withProjectSounds(after.chart.notes, *chart.soundByBmsId))
            .added;
    notes.insert(notes.end(), unwritten.added.begin(), unwritten.added.end());
    chart.notes = NoteList(std::move(notes));
    chart.bookmarks.update([&](std::vector<Bookmark>& bookmarks) {
        for (Bookmark& bookmark : bookmarks)
            bookmark.position = samePlace(bookmark.position, oldMeasures, newMeasures);
    });
    chart.timing = after.chart.timing;
    chart.images = after.chart.images;
    chart.origin = newSource.origin();
}

BranchId addRandomBlock(Chart& chart, int count, BranchId parent)
{
    if (chart.origin->format != bmsFormat && !chart.origin->bytes->empty())
        throw Error(
            "branches-need-bms",
            say("Only BMS has branches, and this chart belongs to a %1 file. Save it as BMS, and open that.",
                chart.origin->format));
    const Source source(bmsOriginOf(chart));
    const BranchTree& tree = source.flow().tree;
    if (count < 1 || count > std::numeric_limits<BranchId>::max() || !tree.shows(parent))
        throw Error("no-such-branch",
                    say("A #RANDOM needs one branch or more, and a place in a branch that is shown."));
    Patch patch(source);
    insertBlock(patch, source, count, parent);
    Origin origin = patch.apply();
    const bool isLast = parent == sharedBranch;
    const auto choicesBefore = std::ranges::count_if(tree.blocks, [&](const BranchBlock& block) {
        return block.choice && (isLast || block.line < tree.branches[parent].line);
    });
    origin.branchChoices.insert(origin.branchChoices.begin() + choicesBefore, 1);
    chart.origin = Source(std::move(origin)).origin();
    const auto first = static_cast<BranchId>(isLast ? tree.branches.size() : parent + 1U);
    renumberBranches(chart, [&](BranchId id) { return idAfterNewBranches(id, first, count); });
    return first;
}

void reopenWithEncoding(Project& project, std::size_t chartIndex, const std::string& encoding)
{
    Chart& chart = project.charts.at(chartIndex);
    const Origin& origin = *chart.origin;
    if (origin.format != bmsFormat)
        throw Error("encoding-needs-bms",
                    say("Only a chart that was read from BMS has an encoding to choose."));
    const auto readAs = [&](const std::string& name) {
        Project read = readBms(*origin.bytes, {origin.fileName, origin.branchChoices, name}).project;
        read.charts[0].header.update(
            [&](Header& header) { header.insert(read.song->begin(), read.song->end()); });
        return read;
    };
    const Project before = readAs(origin.encoding);
    const Project after = readAs(encoding);
    const Chart& old = before.charts[0];
    const Chart& now = after.charts[0];
    if (old.notes != now.notes)
        throw Error("encoding-changes-notes", say("Read as %1, the file would have other notes.", encoding));

    followHeader(project, chart, *old.header, *now.header, Edited::Stays);
    followSounds(project, chart, *before.sounds, *after.sounds, Edited::Stays);
    chart.images.update([&](std::map<ImageId, std::string>& images) {
        for (auto& [id, name] : images) {
            if (name == textAt(*old.images, id))
                name = textAt(*now.images, id).value_or(name);
        }
    });
    chart.origin.update([&](Origin& changed) { changed.encoding = now.origin->encoding; });
}

} // namespace cw
