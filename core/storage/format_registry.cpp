#include "core/storage/format_registry.h"

#include "core/formats/bms/bms.h"
#include "core/formats/bms/hidden_lines.h"
#include "core/formats/bmson/bmson.h"
#include "core/formats/midi/midi.h"
#include "core/formats/osu/osu.h"
#include "core/formats/project/project_file.h"
#include "core/formats/quaver/quaver.h"
#include "core/formats/stepmania/stepmania.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <array>

namespace cw {

namespace {

constexpr std::string_view packExtension = ".chartpack";

Diagnostics lossesOutsideBmson(const Chart& chart)
{
    const std::vector<std::string> names = unknownBmsonFields(chart);
    if (names.empty())
        return {};
    return {{.code = "unknown-fields",
             .message = say("Fields that only bmson keeps are left out (%1, such as \"%2\").", names.size(),
                            names.front())}};
}

std::string extensionList(bool forWriting)
{
    std::string list;
    for (const FileFormat& format : fileFormats()) {
        for (const std::string_view extension : format.extensions) {
            if (format.write || !forWriting)
                list += (list.empty() ? "" : " ") + std::string(extension);
        }
    }
    return list;
}

} // namespace

std::span<const FileFormat> fileFormats()
{
    static const std::vector<FileFormat> formats{
        {.id = "project",
         .label = sayLater("Chartwright project"),
         .extensions = {".chartproj"},
         .read = readProject,
         .write = writeProject,
         .holdsProject = true,
         .savesInPlace = true},
        {.id = bmsFormat,
         .label = "BMS",
         .extensions = {".bms", ".bme", ".bml", ".pms"},
         .read = readBms,
         .write = writeBms,
         .savesInPlace = true,
         .isDifficulty = true,
         .playsFiles = true,
         .lossesElsewhere = lossesOutsideBms,
         .warpOrigin = warpHiddenLines},
        {.id = "bmson",
         .label = "bmson",
         .extensions = {".bmson"},
         .read = readBmson,
         .write = writeBmson,
         .savesInPlace = true,
         .isDifficulty = true,
         .playsFiles = true,
         .holdsMusic = true,
         .soundsItCannotHold = soundsBmsonCannotHold,
         .lossesElsewhere = lossesOutsideBmson,
         .warpOrigin = warpKeptObjects},
        {.id = "osu",
         .label = "osu!mania",
         .extensions = {".osu"},
         .read = readOsu,
         .write = writeOsu,
         .isDifficulty = true,
         .playsFiles = true,
         .holdsMusic = true},
        {.id = "quaver", .label = "Quaver", .extensions = {".qua"}, .read = readQuaver, .isDifficulty = true},
        {.id = "stepmania",
         .label = "StepMania",
         .extensions = {".sm", ".ssc"},
         .read = readStepMania,
         .isDifficulty = true},
        {.id = "midi",
         .label = "MIDI",
         .extensions = {".mid", ".midi"},
         .read = readMidi,
         .write = writeMidi},
        {.id = "midi", .label = "RIFF MIDI", .extensions = {".rmi"}, .read = readMidi},
    };
    return formats;
}

const FileFormat* findFormat(const std::filesystem::path& file)
{
    const std::string extension = extensionOf(file);
    for (const FileFormat& format : fileFormats()) {
        if (std::ranges::count(format.extensions, extension) > 0)
            return &format;
    }
    return nullptr;
}

const FileFormat& formatToRead(const std::filesystem::path& file)
{
    if (const FileFormat* format = findFormat(file))
        return *format;
    if (extensionOf(file) == packExtension)
        throw Error(
            "encrypted-pack",
            say("is an encrypted pack, which only the game can open, with its private key. To edit the "
                "song, open the project that it was exported from."),
            toUtf8(file));
    throw Error("unknown-format",
                say("has no extension of a chart. Open a song folder, a zip archive, or one of these: %1.",
                    extensionList(false)),
                toUtf8(file));
}

const FileFormat& formatToWrite(const std::filesystem::path& file)
{
    if (const FileFormat* format = findFormat(file); format && format->write)
        return *format;
    if (extensionOf(file) == packExtension)
        throw Error("unwritable-format", say("is a pack, which needs the game's public key. Use export."),
                    toUtf8(file));
    throw Error(
        "unwritable-format",
        say("has no extension of a format that can be written. Use one of these: %1.", extensionList(true)),
        toUtf8(file));
}

Origin warpAnyOrigin(const Chart& chart, const TimeWarp& warp, const Measures& measures)
{
    const auto format = std::ranges::find(fileFormats(), chart.origin->format, &FileFormat::id);
    return format != fileFormats().end() && format->warpOrigin ? format->warpOrigin(chart, warp, measures)
                                                               : *chart.origin;
}

std::span<const std::string_view> archiveExtensions()
{
    static constexpr std::array<std::string_view, 4> extensions{".zip", ".osz", ".qp", ".smzip"};
    return extensions;
}

bool isArchive(const std::filesystem::path& file)
{
    return std::ranges::count(archiveExtensions(), extensionOf(file)) > 0;
}

std::string extensionOf(const std::filesystem::path& file)
{
    return lowerCase(toUtf8(file.extension()));
}

} // namespace cw
