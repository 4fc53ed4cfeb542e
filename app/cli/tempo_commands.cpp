#include "app/cli/command.h"
#include "app/cli/json_writer.h"
#include "app/cli/output.h"
#include "core/audio/decode.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/tempo/find_tempo.h"

namespace cw::cli {

namespace {

ExitStatus runTempo(const Invocation& invocation)
{
    TerminalProgress progress("Finding the tempo");
    const std::optional<FoundTempo> found =
        findTempo(Clip(decodeSoundFile(invocation.argument(0))), progress);
    progress.finish();
    if (!found)
        throw Error(
            "no-steady-tempo",
            "no steady tempo found. It takes five seconds or more of music with an even beat; for other "
            "music, tap the tempo in the editor.",
            toUtf8(invocation.argument(0)));
    const auto [bpm, offset] = found->beats;
    if (invocation.json()) {
        JsonWriter json;
        json.beginObject()
            .field("bpm", bpm)
            .field("offset_seconds", offset)
            .field("bar_line_seconds", found->bars.offsetSeconds)
            .field("confidence", found->confidence);
        json.field("half_bpm", bpm / 2).field("double_bpm", bpm * 2).endObject();
    } else {
        printLine(say("Tempo:      %1 BPM (or half, %2, or double, %3)", bpm, bpm / 2, bpm * 2));
        printLine(say("First beat: %1 s", offset));
        printLine(say("Bar line:   %1 s", found->bars.offsetSeconds));
        printLine(say("Confidence: %1%", std::lround(found->confidence * 100)));
    }
    return ExitStatus::Done;
}

} // namespace

Commands tempoCommands()
{
    return {{"tempo",
             "AUDIO",
             "Find the tempo of a music file, and the time of its first beat.",
             1,
             1,
             runTempo,
             {}}};
}

} // namespace cw::cli
