#include "core/storage/open_project.h"
#include "core/storage/song_files.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/storage/scratch/songs.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <zlib.h>

#include <clocale>

namespace cw {

using namespace test;

namespace {

struct ZipEntry {
    std::string name;
    std::string content;
    bool flaggedUtf8 = false;
    std::uint32_t mode = 0100644;
    std::optional<std::uint32_t> statedSize;
};

std::string zipNumber(std::size_t value, int bytes)
{
    std::string text;
    for (int index = 0; index < bytes; ++index)
        text += static_cast<char>(value >> (8 * index));
    return text;
}

/// By hand, since no library would write these names and sizes.
std::string zipOf(const std::vector<ZipEntry>& entries)
{
    std::string files;
    std::string directory;
    for (const ZipEntry& entry : entries) {
        const std::size_t size = entry.content.size();
        const uLong check = crc32_z(0, reinterpret_cast<const Bytef*>(entry.content.data()), size);
        const std::string common = zipNumber(20, 2) + zipNumber(entry.flaggedUtf8 ? 0x800 : 0, 2) +
                                   zipNumber(0, 6) + zipNumber(check, 4) + zipNumber(size, 4) +
                                   zipNumber(entry.statedSize.value_or(size), 4) +
                                   zipNumber(entry.name.size(), 4);
        directory += "PK\1\2\24\3" + common + zipNumber(0, 6) + zipNumber(entry.mode << 16, 4) +
                     zipNumber(files.size(), 4) + entry.name;
        files += "PK\3\4" + common + entry.name + entry.content;
    }
    return files + directory + "PK\5\6" + zipNumber(0, 4) + zipNumber(entries.size(), 2) +
           zipNumber(entries.size(), 2) + zipNumber(directory.size(), 4) + zipNumber(files.size(), 6);
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void opensBesideItselfAndOverwritesNothing()
    {
        const Scratch disk;
        disk.write("song/kick.wav", "mine");
        const auto zip =
            disk.write("song.OSZ", zipOf({{"Song/easy.bms", easyBms},
                                          {"Song\\hard.bms", hardBms},
                                          {"Song/kick.wav", "theirs"},
                                          {"Song/link.wav", "../../song/kick.wav", false, 0120777},
                                          {"__MACOSX/Song/easy.bms", "junk"}}));
        const Project project = openProject(zip).project;
        QCOMPARE(project.charts.size(), 2U);
        QCOMPARE(project.folder, disk / "song (2)/Song");
        QCOMPARE(disk.listing("song (2)"),
                 QStringList({"Song", "Song/easy.bms", "Song/hard.bms", "Song/kick.wav"}));
        QCOMPARE(readFile(disk / "song/kick.wav"), "mine");
    }

    void namesAreReadInAnyLocale()
    {
        const std::string before = std::setlocale(LC_CTYPE, nullptr);
        const auto restore = qScopeGuard([&] { std::setlocale(LC_CTYPE, before.c_str()); });
        for (const char* locale : {"C", "C.UTF-8"}) {
            std::setlocale(LC_CTYPE, locale);
            const Scratch disk;
            // In Shift-JIS, the second byte of ソ is that of a backslash.
            const auto zip =
                disk.write("s.zip", zipOf({{"a.bms", "#WAV01 ソロ.wav\n#WAV02 音.wav\n#WAV03 é.wav"},
                                           {"\x83\x5c\x83\x8d.wav", "1"},
                                           {"音.wav", "2", true},
                                           {"é.wav", "3"}}));
            const Project project = openProject(zip).project;
            QCOMPARE(namedFiles(project).size(), 3U);
            QVERIFY(missingSounds(project).empty());
        }
    }

    void aReaderThatStopsEarlyLeavesNothingBehind()
    {
        const Scratch disk;
        disk.write("song.zip", zipOf({{"a.bms", "#BPM 120\n#00111:" + std::string(40'000, '1')}}));
        const Finished run = runToEnd(
            "sh", {"-c", R"(TMPDIR=. "$0" notes song.zip | head -n 1)", programPath("chartwright-cli")},
            toQString(disk / "."));
        QVERIFY(!run.output.isEmpty());
        QCOMPARE(run.errors, "");
        QCOMPARE(disk.listing(), QStringList{"song.zip"});
    }

    void aBadArchiveLeavesNothingBehind()
    {
        const ZipEntry chart{"easy.bms", easyBms};
        std::string changed = zipOf({chart});
        changed[50] ^= 1;
        const ZipEntry threeGigabytes{.name = "big.wav", .statedSize = 3U << 30};
        const Scratch disk;
        for (const auto& [bytes, code] :
             {std::pair(zipOf({chart, {"a/../../out.wav", "x"}}), "unsafe-archive"),
              {zipOf({chart, {"..\\out.wav", "x"}}), "unsafe-archive"},
              {zipOf({chart, {toUtf8(disk / "out.wav"), "x"}}), "unsafe-archive"},
              {zipOf({chart, threeGigabytes, threeGigabytes}), "archive-too-large"},
              {zipOf({chart, {.name = "liar.wav", .content = "longer", .statedSize = 1}}), "damaged-archive"},
              {changed, "damaged-archive"},
              {zipOf({chart}).substr(0, 60), "damaged-archive"},
              {zipOf({{"readme.txt", "x"}}), "no-charts"}}) {
            const auto zip = disk.write("bad.zip", bytes);
            QCOMPARE(refusalOf([&] { std::ignore = openProject(zip); }), code);
            QCOMPARE(disk.listing(), QStringList{"bad.zip"});
        }
    }
};

CW_TEST_SUITE(ArchiveTest)

} // namespace cw

#include "archive_test.moc"
