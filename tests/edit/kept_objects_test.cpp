#include "core/edit/measure_editing.h"
#include "core/formats/bmson/bmson.h"
#include "tests/edit/songs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cw::test {

class KeptObjectsTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Draft&)>;

    /// Lanes 9 and 10 lie outside beat-7k, and inside beat-14k. Measure 1 is no whole number of counts long.
    static Draft songIn(const char* mode)
    {
        QByteArray bytes =
            "{'info':{'init_bpm':120,'resolution':7,'mode_hint':'MODE'},"
            "'lines':[{'y':0},{'y':28,'part':'A'},{'y':51},{'y':79,'part':'B'}],"
            "'bpm_events':[{'y':44,'bpm':90,'ease':1}],"
            "'sound_channels':[{'name':'a.wav','notes':[{'x':9,'y':3,'l':30},{'x':1,'y':9,'tint':1},"
            "{'x':9,'y':40},{'x':2,'y':45,'tint':2},{'x':3,'y':90,'tint':3}]}],"
            "'mine_channels':[{'notes':[{'x':10,'y':20,'damage':5},{'x':10,'y':60,'damage':6}]}]}";
        return {readBmson(bytes.replace("MODE", mode).replace("'", "\"").toStdString(), {}).project};
    }

    /// In whole counts, as each file may have to round in its own way.
    static Notes readAsDouble(const std::string& saved)
    {
        const QByteArray asDouble = QByteArray::fromStdString(saved).replace("beat-7k", "beat-14k");
        Notes notes = readBmson(asDouble.toStdString(), {}).project.charts[0].notes.toVector();
        for (Note& note : notes) {
            note.position = Position(std::llround(note.position.toDouble()));
            note.length = Position(std::llround(note.length.toDouble()));
        }
        return notes;
    }

    static void compareKeptWithShown(const Edit& edit)
    {
        Draft kept = songIn("beat-7k");
        Draft shown = songIn("beat-14k");
        edit(kept);
        edit(shown);
        const WriteResult written = writeBmson(kept.project, {});
        QCOMPARE(std::ranges::count(written.losses, "lost-unknown-fields", &Diagnostic::code), 0);
        QCOMPARE(readAsDouble(written.bytes), readAsDouble(writeBmson(shown.project, {}).bytes));
        QCOMPARE(QByteArray::fromStdString(written.bytes).count("tint"),
                 std::ranges::count_if(kept.chart().notes, &Note::isPlayable));
    }

    /// The number of each named bar line.
    static QString namedLines(const Draft& draft)
    {
        const QByteArray saved = QByteArray::fromStdString(writeBmson(draft.project, {}).bytes);
        const QJsonArray lines = QJsonDocument::fromJson(saved)["lines"].toArray();
        QStringList named;
        for (qsizetype index = 0; index < lines.size(); ++index) {
            if (lines[index].toObject().contains("part"))
                named << QString::number(index) + lines[index]["part"].toString();
        }
        return lines.isEmpty() ? "none" : named.join(' ');
    }

private slots:
    void theyFollowEachWayToChangeALength()
    {
        using enum MeasureChange;
        for (const MeasureChange change : {KeepTime, KeepPlace, CutOverflow, Scale}) {
            for (const MeasureLength& length : {MeasureLength{0, 0.625}, {0, 1.5}, {1, 0.5}, {1, 12.0 / 11}})
                compareKeptWithShown(
                    [&](Draft& draft) { setMeasureLength(draft, length, change, 1, warpKeptObjects); });
        }
    }

    void theyFollowInsertedAndRemovedTime()
    {
        for (const Range range :
             {Range{Position(2000), Position(4000)}, Range{Position(), Position::ratio(9600, 13)},
              Range{Position(10000), Position(14000)}}) {
            compareKeptWithShown([&](Draft& draft) { insertTime(draft, range, warpKeptObjects); });
            compareKeptWithShown([&](Draft& draft) { removeTime(draft, range, warpKeptObjects); });
        }
    }

    void theyFollowOneEditAfterAnother()
    {
        compareKeptWithShown([](Draft& draft) {
            insertMeasures(draft, 1, 2, warpKeptObjects);
            setMeasureLength(draft, {1, 0.75}, MeasureChange::KeepPlace, 1, warpKeptObjects);
            removeMeasures(draft, 4, 1, warpKeptObjects);
        });
    }

    void theyFollowTheMeasuresThatEarlyMusicNeeds()
    {
        compareKeptWithShown([](Draft& draft) {
            draft.project.song = Header{{Field::Music, "song.ogg"}};
            draft.chart().musicOffset = 3;
        });
    }

    void aBarLinesFieldsStayWithItsMeasure()
    {
        Draft draft = songIn("beat-7k");
        insertTime(draft, {Position(), Position(9600)}, warpKeptObjects);
        setMeasureLength(draft, {0, 0.5}, MeasureChange::KeepTime, 1, warpKeptObjects);
        QCOMPARE(namedLines(draft), "1A 3B");
        insertMeasures(draft, 2, 1, warpKeptObjects);
        QCOMPARE(namedLines(draft), "1A 4B");
        removeMeasures(draft, 0, 5, warpKeptObjects);
        QCOMPARE(namedLines(draft), "");
    }

    void minesThatANewLayoutWouldBringOutAreListedAsLost()
    {
        Draft draft = songIn("beat-7k");
        draft.chart().layout = *findLayout("beat-14k");
        const Diagnostics losses = writeBmson(draft.project, {}).losses;
        QCOMPARE(std::ranges::count(losses, "lost-hidden-mines", &Diagnostic::code), 1);
    }
};

CW_TEST_SUITE(KeptObjectsTest)

} // namespace cw::test

#include "kept_objects_test.moc"
