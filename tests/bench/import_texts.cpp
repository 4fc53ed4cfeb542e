#include "tests/bench/import_texts.h"

#include "core/model/translation.h"

namespace cw::bench {

namespace {

constexpr int noteMilliseconds = 40;
constexpr int notesPerTempo = 16;

} // namespace

std::string osuText(int notes)
{
    std::string text = "[General]\r\nMode: 3\r\n[Difficulty]\r\nCircleSize:4\r\n[TimingPoints]\r\n";
    for (int note = 0; note < notes; note += notesPerTempo)
        text += spell("%1,%2,4,1,0,100,1,0\r\n", note * noteMilliseconds, 300 + note % 7);
    text += "[HitObjects]\r\n";
    for (int note = 0; note < notes; ++note)
        text += spell("%1,192,%2,1,0,0:0:0:70:key%3.wav\r\n", note % 4 * 128, note * noteMilliseconds,
                      note % 600);
    return text;
}

std::string quaverText(int notes)
{
    std::string text = "Mode: Keys4\r\nTimingPoints:\r\n";
    for (int note = 0; note < notes; note += notesPerTempo)
        text += spell("- StartTime: %1\r\n  Bpm: %2\r\n", note * noteMilliseconds, 190 + note % 7);
    text += "HitObjects:\r\n";
    for (int note = 0; note < notes; ++note)
        text += spell("- StartTime: %1\r\n  Lane: %2\r\n", note * noteMilliseconds, note % 4 + 1);
    return text;
}

std::string stepManiaText(int notes)
{
    std::string text = "#BPMS:";
    for (int note = 0; note < notes; note += notesPerTempo)
        text += spell("%1=%2,", note / 4, 370 + note % 7);
    text += ";\r\n#NOTES:dance-single::Hard:9::\r\n";
    for (int note = 0; note < notes; ++note)
        text += std::string("0000").replace(note % 4, 1, "1") + ((note + 1) % 16 == 0 ? "\r\n,\r\n" : "\r\n");
    return text + ";\r\n";
}

} // namespace cw::bench
