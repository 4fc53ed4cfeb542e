#include "tests/pack/mono_loader.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace cw::test {

namespace {

/// A note of the loader's without its times, in the form of `listedNote`.
QJsonArray loadedNote(const QJsonValue& note, const QJsonArray& lanes, const QJsonArray& sounds)
{
    const QJsonValue at = note["At"];
    const QJsonValue sound = sounds.at(note["Sound"].toInt());
    const QString fraction =
        at["Numerator"] == 0 ? "0"
                             : QString("%1/%2").arg(at["Numerator"].toInt()).arg(at["Denominator"].toInt());
    return {at["Count"],
            fraction,
            note["Kind"].toString().toLower(),
            note["Key"],
            note["Volume"],
            lanes.at(note["Lane"].toInt())["Name"].toString(),
            sound["Kind"] == "Midi" ? sound["Pitch"] : sound["Name"].toString()};
}

QJsonArray listedNote(const QJsonValue& note)
{
    return {note["count"],
            note["fraction"],
            note["kind"],
            note["key"].toInt(-1),
            note["volume"].toInt(100),
            note["lane"].toString(),
            note["midi"].isObject() ? note["midi"]["pitch"] : note["sound"].toString()};
}

void compareNotes(const QJsonDocument& loaded, int chart, const QJsonArray& listed)
{
    const QJsonArray notes = loaded["Charts"][chart]["Notes"].toArray();
    const QJsonArray lanes = loaded["Infos"][chart]["Lanes"].toArray();
    const QJsonArray sounds = loaded["Sounds"].toArray();
    QVERIFY(!notes.isEmpty());
    QCOMPARE(notes.size(), listed.size());
    for (qsizetype index = 0; index < notes.size(); ++index) {
        QCOMPARE(loadedNote(notes[index], lanes, sounds), listedNote(listed[index]));
        const double seconds = listed[index]["seconds"].toDouble();
        QVERIFY(std::abs(notes[index]["At"]["Seconds"].toDouble() - seconds) < 1e-9);
        QVERIFY(std::abs(notes[index]["EndSeconds"].toDouble() -
                         listed[index]["end_seconds"].toDouble(seconds)) < 1e-9);
    }
}

} // namespace

MonoLoader::MonoLoader()
{
    const Finished compiled = runToEnd("mcs", {"-warnaserror", "-optimize", "-langversion:6",
                                               "-out:" + m_folder.filePath("Dump.exe"),
                                               toQString(sourcePath("resources/unity/ChartPack.cs")),
                                               toQString(sourcePath("tests/pack/samples/Dump.cs"))});
    if (compiled.status != 0)
        QTest::qFail(qPrintable(compiled.output + compiled.errors), __FILE__, __LINE__);
}

Finished MonoLoader::open(const QString& pack, const QString& author, const QStringList& unlocking) const
{
    return runToEnd("mono", QStringList{m_folder.filePath("Dump.exe"), pack, author} + unlocking);
}

QStringList MonoLoader::through(const RunningService& service)
{
    return {service.url(), QString::fromStdString(service.token), toQString(service.config.certificate)};
}

void MonoLoader::compareWithOpenPack(const PackSong& song) const
{
    const Finished local = open(song.packFile, song.author.publicFile, {song.game.privateFile});
    QVERIFY2(local.status == 0, qPrintable(local.errors));
    const Finished served = open(song.packFile, song.author.publicFile, through(RunningService(song)));
    QVERIFY2(served.output == local.output, qPrintable(served.errors));

    const auto openPack = [&](const QStringList& more) {
        return runCli(QStringList{"open-pack", song.packFile, "--key", song.game.privateFile, "--json"} +
                      more)
            .json();
    };
    const QJsonDocument loaded = local.json();
    const QJsonDocument contents = openPack({"--contents"});
    QCOMPARE(loaded["Id"], contents["id"]);
    const QJsonArray assets = contents["assets"].toArray();
    QCOMPARE(loaded["Assets"].toArray().size(), assets.size());
    for (qsizetype index = 0; index < assets.size(); ++index) {
        QCOMPARE(loaded["Assets"][index]["Name"], assets[index]["name"]);
        QCOMPARE(loaded["Digests"][index], assets[index]["sha256"]);
    }
    QCOMPARE(loaded["Charts"].toArray().size(), std::ssize(song.project.charts));
    for (int chart = 0; chart < std::ssize(song.project.charts); ++chart)
        compareNotes(loaded, chart, openPack({"--chart", QString::number(chart)}).array());
}

} // namespace cw::test
