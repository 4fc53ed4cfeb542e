#include "core/formats/bms/bms.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "ui/branches/install.h"
#include "ui/editing/install.h"

#include <QLineEdit>

namespace cw {

class TimeEditsTest : public QObject {
    Q_OBJECT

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
    }
};

CW_TEST_SUITE(TimeEditsTest)

} // namespace cw

#include "time_edits_test.moc"
