#include "tests/fuzz/parsers/parsers.h"

#include "core/formats/bms/bms.h"
#include "core/formats/bmson/bmson.h"
#include "core/formats/clipboard/clipboard.h"
#include "core/formats/midi/midi.h"
#include "core/formats/osu/osu.h"
#include "core/formats/project/payload.h"
#include "core/formats/project/project_file.h"
#include "core/formats/quaver/quaver.h"
#include "core/formats/stepmania/stepmania.h"
#include "core/io/files.h"
#include "core/pack/reader/reader.h"

#include <cmath>

namespace cw::fuzz {

namespace {

using Seeds = std::vector<std::string>;
using Reader = ReadResult (*)(std::string_view, const ReadOptions&);
using Writer = WriteResult (*)(const Project&, const WriteOptions&);

void require(bool holds, const char* promise)
{
    if (!holds)
        throw std::logic_error(promise);
}

template <typename Work>
bool isAccepted(Work work)
{
    try {
        work();
        return true;
    } catch (const Error&) {
        return false;
    }
}

template <typename Work>
void requireAccepted(const char* fault, Work work)
{
    try {
        work();
    } catch (const Error& error) {
        throw std::logic_error(std::string(fault) + ": " + error.what());
    }
}

/// Whatever opens can be timed, and can be kept in a project file.
void requireUsable(const Project& project)
{
    require(!project.charts.empty(), "a project has a chart");
    for (const Chart& chart : project.charts) {
        require(std::is_sorted(chart.notes.begin(), chart.notes.end()), "notes are sorted");
        require(std::isfinite(chart.timing.seconds(chart.reach())), "times are finite");
    }
    requireAccepted("what was read cannot be saved as a project", [&] {
        require(decodePayload(encodePayload(project)) == project, "a project file holds what was read");
    });
}

/// A writer may refuse a project, but its reader may not refuse what it wrote.
void requireReadable(const Project& project, Writer write, Reader read)
{
    std::string written;
    if (!isAccepted([&] { written = write(project, {.fileName = "out"}).bytes; }))
        return;
    requireAccepted("what was written does not open",
                    [&] { std::ignore = read(written, {.fileName = "out"}); });
}

template <Reader read, Writer... write>
bool readChart(std::string_view bytes)
{
    Project project;
    if (!isAccepted([&] { project = read(bytes, {.fileName = "in"}).project; }))
        return false;
    requireUsable(project);
    (requireReadable(project, write, read), ...);
    return true;
}

bool readAndEditBms(std::string_view bytes)
{
    // The length picks what the bytes cannot.
    const std::string name = bytes.size() % 5 == 0 ? "in.pms" : "in.bms";
    const ReadOptions options{.fileName = name, .branchChoices = {1 + static_cast<int>(bytes.size() % 2)}};
    Project project;
    if (!isAccepted([&] { project = readBms(bytes, options).project; }))
        return false;
    requireUsable(project);
    require(writeBms(project, {.fileName = name}).bytes == bytes, "an untouched file saves byte for byte");
    NoteList& notes = project.charts[0].notes;
    if (notes.size() > 1) {
        notes = notes.changed({.removed = {notes.front()}});
        requireReadable(project, writeBms, readBms);
    }
    return true;
}

bool readClipboard(std::string_view text)
{
    Chart chart;
    ClipboardItems items;
    if (!isAccepted([&] { items = readClipboardText(text, chart); }))
        return false;
    require(std::is_sorted(items.notes.begin(), items.notes.end()), "pasted notes are sorted");
    chart.notes = NoteList(items.notes);
    chart.timing = chart.timing.withEvents(items.events);
    requireUsable(projectOf(chart, SoundTable(items.notes.empty() ? 0 : 1)));
    return true;
}

/// Both the envelope and the payload, which a changed file would never get past the envelope to reach.
bool readProjectOrPayload(std::string_view bytes)
{
    Project project;
    if (!isAccepted([&] { project = decodePayload(bytes); }))
        return readChart<readProject>(bytes);
    requireUsable(project);
    // A file that opened only in an encoding of the user's choice stays in it, and needs that choice again.
    const Origin& origin = *project.charts[0].origin;
    const auto opensIn = [&](const std::string& encoding) {
        return isAccepted([&] { std::ignore = readBms(*origin.bytes, {.encoding = encoding}); });
    };
    if (origin.format != bmsFormat || opensIn({}) || !opensIn(origin.encoding))
        requireReadable(project, writeBms, readBms);
    return true;
}

std::string sample(const char* path)
{
    return readFile(toPath(std::string_view(TESTS_FOLDER)) / path);
}

Project bmsSample()
{
    return readBms(sample("fuzz/samples/everything.bms"), {}).project;
}

Project bmsonSample()
{
    return readBmson(sample("interchange/samples/sample.bmson"), {}).project;
}

Seeds clipboardSeeds()
{
    const Chart chart = bmsSample().charts[0];
    const auto text = [&](ClipboardFormat format) {
        return writeClipboardText(format, chart, chart.notes.toVector(), chart.timing.events());
    };
    return {text(ClipboardFormat::Bmse), text(ClipboardFormat::Ibmsc)};
}

pack::Reader openPack(std::string_view bytes)
{
    static const PrivateKey key = PrivateKey::fromPem(sample("pack/samples/test-only-game.key.pem"));
    const auto read = [bytes](std::uint64_t offset, std::span<char> into) {
        return offset <= bytes.size() && bytes.copy(into.data(), into.size(), offset) == into.size();
    };
    return {pack::SealedPack({"in", bytes.size(), read}), key};
}

/// Both the container and the records, which a changed pack would never get past the container to reach.
bool readPackOrRecord(std::string_view bytes)
{
    const auto isRecord = [bytes]<typename Record>(const std::optional<Record>& record) {
        require(!record || pack::encode(*record) == bytes, "a record has one spelling");
        return record.has_value();
    };
    return isRecord(pack::decode<pack::Chart>(bytes)) || isRecord(pack::decode<pack::Catalogue>(bytes)) ||
           isAccepted([bytes] {
               const pack::Reader reader = openPack(bytes);
               for (std::size_t index = 0; index < reader.catalogue().charts.size(); ++index)
                   std::ignore = reader.chart(index);
               for (std::size_t index = 0; index < reader.catalogue().assets.size(); ++index)
                   std::ignore = reader.asset(index);
           });
}

Seeds packSeeds()
{
    const std::string bytes = sample("pack/samples/version-1.chartpack");
    const pack::Reader reader = openPack(bytes);
    return {bytes, pack::encode(reader.catalogue()), pack::encode(reader.chart(0))};
}

Project midiSample()
{
    Project project = readProject(sample("../resources/demo/demo.chartproj"), {}).project;
    project.charts.resize(1);
    const NoteList::Run opening =
        project.charts[0].notes.startingIn({Position(), Position(4 * countsPerMeasure)});
    project.charts[0].notes = NoteList(std::vector(opening.begin(), opening.end()));
    return project;
}

} // namespace

std::span<const Parser> parsers()
{
    static constexpr auto all = std::to_array<Parser>({
        {"bms", readAndEditBms,
         [] {
             return Seeds{sample("fuzz/samples/everything.bms"), sample("fuzz/samples/wide.bms")};
         }},
        {"clipboard", readClipboard, clipboardSeeds},
        {"bmson", readChart<readBmson, writeBmson>,
         [] {
             return Seeds{sample("interchange/samples/sample.bmson"), writeBmson(bmsSample(), {}).bytes};
         }},
        {"osu", readChart<readOsu, writeOsu>, [] { return Seeds{sample("interchange/samples/sample.osu")}; }},
        {"quaver", readChart<readQuaver>, [] { return Seeds{sample("interchange/samples/sample.qua")}; }},
        {"stepmania", readChart<readStepMania>,
         [] {
             return Seeds{sample("interchange/samples/sample.sm"), sample("fuzz/samples/gimmicks.ssc")};
         }},
        {"midi", readChart<readMidi, writeMidi>, [] { return Seeds{writeMidi(midiSample(), {}).bytes}; }},
        {"project", readProjectOrPayload,
         [] {
             return Seeds{encodePayload(bmsSample()), encodePayload(bmsonSample()),
                          encodePayload(midiSample()), writeProject(bmsonSample(), {}).bytes};
         }},
        {"pack", readPackOrRecord, packSeeds},
    });
    return all;
}

} // namespace cw::fuzz
