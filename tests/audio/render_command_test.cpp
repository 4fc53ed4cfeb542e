#include "core/audio/decode.h"
#include "core/io/files.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace cw {

using namespace test;

class RenderCommandTest : public QObject {
    Q_OBJECT

    int render(const SongOnDisk& song, const std::string& secondSound, const QStringList& arguments)
    {
        song.write("a.wav", steadySound(1'000, 100));
        writeFile(song.path("song.bms"),
                  "#BPM 120\n#WAV01 a.wav\n#WAV02 " + secondSound + "\n#00001:01020100\n");
        const Finished cli =
            runCli(QStringList{"render", "song.bms"} + arguments, toQString(song.project.folder));
        m_messages = cli.errors.toUtf8();
        return cli.status;
    }

    QByteArray m_messages;

private slots:
    void writesEachFormatAndWarnsOfAMissingSound()
    {
        const SongOnDisk song;
        for (const char* name : {"out.wav", "out.ogg", "out.flac"}) {
            QCOMPARE(render(song, "gone.wav", {name}), 0);
            QCOMPARE(m_messages.count("gone.wav"), 1);
            const Samples mix = decodeSoundFile(song.path(name));
            QCOMPARE(mix.channels, 2);
            QCOMPARE(mix.rate, 44'100);
            QCOMPARE(mix.frames(), 44'200);
        }
    }

    void takesARangeAndARate()
    {
        const SongOnDisk song;
        QCOMPARE(render(song, "a.wav", {"out.wav", "--from", "0.25", "--to", "0.75", "--rate", "48000"}), 0);
        const Samples mix = decodeSoundFile(song.path("out.wav"));
        QCOMPARE(mix.frames(), 24'000);
        QCOMPARE(onsetsOf(mix), std::vector<Frames>{12'000});
    }

    void wrongUsageWritesNothing()
    {
        const SongOnDisk song;
        for (const QStringList& arguments : {QStringList{"out.mp3"},
                                             {"out.wav", "--from", "2", "--to", "1"},
                                             {"out.wav", "--from", "nan"},
                                             {"out.wav", "--rate", "0"}}) {
            QCOMPARE(render(song, "a.wav", arguments), 2);
            QVERIFY(!exists(song.path(arguments.front().toStdString())));
        }
    }

    void doesNotReplaceOneOfTheSongsOwnSounds()
    {
        const SongOnDisk song;
        QCOMPARE(render(song, "a.wav", {"a.wav"}), 1);
        QCOMPARE(decodeSoundFile(song.path("a.wav")).frames(), 100);
    }

    void readsOutsideTheFolderOnlyWhenTold()
    {
        const SongOnDisk song;
        song.write("../private.wav", steadySound(7, 100));
        QCOMPARE(render(song, "../private.wav", {"out.wav"}), 1);
        QVERIFY(m_messages.contains("private.wav") && m_messages.contains("--allow-outside"));
        QVERIFY(!exists(song.path("out.wav")));
        QCOMPARE(render(song, "../private.wav", {"out.wav", "--allow-outside"}), 0);
        QCOMPARE(valueAt(decodeSoundFile(song.path("out.wav")), framesPerBeat), 7);
    }
};

CW_TEST_SUITE(RenderCommandTest)

} // namespace cw

#include "render_command_test.moc"
