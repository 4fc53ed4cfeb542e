#include "core/formats/bms/bms.h"
#include "core/formats/bmson/bmson.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "ui/branches/install.h"
#include "ui/editing/install.h"

#include <QLineEdit>

namespace cw {

class TimeEditsTest : public QObject {
    Q_OBJECT

    static void pressEnter(QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); }

private slots:
    void aHiddenBranchFollowsEditsOfTime()
    {
        const std::string_view bytes = "#BPM 120\n#RANDOM 2\n#IF 2\n#00111:01\n#ENDIF\n#ENDRANDOM\n";
        test::EditorFixture editor(readBms(bytes, {"a.bms"}).project, {installBranches, installEditing});
        const auto saves = [&](const char* line) {
            return writeBms(editor.session().project(), {}).bytes.find(line) != std::string::npos;
        };
        editor.answerNextDialog([](QWidget& dialog) {
            auto* length = dialog.findChild<QLineEdit*>("length");
            length->clear();
            QTest::keyClicks(length, "3/4\r");
        });
        editor.trigger("time.measureLength");
        QVERIFY(saves("#IF 2\n#00111:00010000\n"));
        editor.session().setTimeRange(Range{Position(), Position(countsPerBeat)});
        editor.trigger("time.insert");
        QVERIFY(saves("#IF 2\n#00111:0001\n"));
        editor.trigger("time.remove");
        QVERIFY(saves("#IF 2\n#00111:00010000\n"));
        editor.answerNextDialog(pressEnter);
        editor.trigger("time.insertMeasures");
        QVERIFY(saves("#IF 2\n#00211:00010000\n"));
        editor.answerNextDialog(pressEnter);
        editor.trigger("time.removeMeasures");
        QVERIFY(saves("#IF 2\n#00111:00010000\n"));
    }

    void unknownBmsonFieldsFollowAnInsertedMeasure()
    {
        const std::string_view bytes =
            R"({"info":{},"sound_channels":[{"notes":[{"x":1,"y":240,"tint":7}]}]})";
        test::EditorFixture editor(readBmson(bytes, {}).project, {installBranches, installEditing});
        editor.answerNextDialog(pressEnter);
        editor.trigger("time.insertMeasures");
        const std::string saved = writeBmson(editor.session().project(), {}).bytes;
        QVERIFY(saved.find(R"("y":1200,"x":1,"l":0,"c":false,"tint":7)") != std::string::npos);
    }
};

CW_TEST_SUITE(TimeEditsTest)

} // namespace cw

#include "time_edits_test.moc"
