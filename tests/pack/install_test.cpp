#include "tests/pack_fixture/pack_fixture.h"

namespace cw::test {

class InstallTest : public QObject {
    Q_OBJECT

private slots:
    void aGameBuildsAgainstTheInstalledReaderWithoutQt()
    {
        const PackSong song;
        song.exportNow();
        const std::vector<QStringList> steps{
            {"--install", BUILD_FOLDER, "--component", "reader", "--prefix", song.file("prefix")},
            {"-S", toQString(sourcePath("tests/pack/samples/game")), "-B", song.file("build"), "-G",
             GENERATOR, QString("-DCMAKE_CXX_COMPILER=") + COMPILER,
             QString("-DCMAKE_CXX_FLAGS=") + COMPILER_FLAGS, "-DCMAKE_PREFIX_PATH=" + song.file("prefix"),
             "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"},
            {"--build", song.file("build")}};
        for (const QStringList& step : steps) {
            const Finished finished = runToEnd(CMAKE_PROGRAM, step);
            QVERIFY2(finished.status == 0, qPrintable(finished.output + finished.errors));
        }
        const QString game = song.file("build/game");
        QCOMPARE(runToEnd(game, {song.packFile, song.game.privateFile, song.author.publicFile}).output,
                 "Hard: key 4 at 0.5 plays bytes of Kick.ogg\n");
        QCOMPARE(runToEnd(game, {song.packFile, song.game.privateFile, song.stranger.publicFile}).status, 1);
        QVERIFY(readFile(toPath(game)).find("libQt") == std::string::npos);
    }
};

CW_TEST_SUITE(InstallTest)

} // namespace cw::test

#include "install_test.moc"
