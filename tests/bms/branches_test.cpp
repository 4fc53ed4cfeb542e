#include "core/formats/bms/block_removal.h"
#include "core/formats/bms/branches.h"
#include "tests/bms/bms_support.h"

namespace cw {

using namespace test;

class BmsBranchesTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view twoWays =
        "#BPM 120|#WAV01 a.wav|#00111:01|#RANDOM 2|#IF 1|#00012:01|#ENDIF|#IF 2|"
        "#TITLE Two|#BPM 90|#WAV01 b.wav|#00002:0.5|#00013:02|#ENDIF|";

    static Note inBranch(Note note, BranchId branch)
    {
        note.branch = branch;
        return note;
    }

private slots:
    void selectsLines_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<std::vector<int>>("choices");
        QTest::addColumn<QString>("active");
        // Each lower-case letter stands for a line with a note.
        const auto row = [](const char* name, const char* lines, const std::vector<int>& choices,
                            const char* active) { QTest::newRow(name) << lines << choices << active; };
        row("1 by default", "#RANDOM 2|#IF 1|a|#ENDIF|#IF 2|b|#ENDIF|c", {}, "ac");
        row("else-if", "#RANDOM 3|#IF 1|a|#ELSEIF 2|b|#ELSEIF 2|c|#ELSE|d|#ENDIF", {2}, "b");
        row("else", "#RANDOM 3|#IF 1|a|#ELSE|b|#ENDIF", {3}, "b");
        row("fixed", "#SETRANDOM 2|#IF 2|a|#ENDIF|#RANDOM 3|#IF 3|b|#ENDIF", {3}, "ab");
        row("every enclosing branch", "#RANDOM 2|#IF 2|#RANDOM 2|#IF 1|a|#ENDIF|#ENDIF|#IF 1|b|#ENDIF", {},
            "b");
        row("nested", "#RANDOM 2|#IF 2|#RANDOM 3|#IF 3|a|#ENDIF|b|#ENDIF|#IF 2|c|#ENDIF", {2, 3}, "abc");
        row("no ENDIF", "#RANDOM 2|#IF 1|a|#IF 2|b", {2}, "b");
        row("ENDRANDOM closes", "#RANDOM 2|#IF 2|a|#ENDRANDOM|b", {}, "b");
        row("misspelt", "#RONDAM 2|#IF1|a|#END IF|#IF 2|b|#IFEND|c", {}, "ac");
        row("no RANDOM", "#IF 1|a|#ENDIF|b", {}, "b");
        const char* cases = "#SWITCH 4|#CASE 1|a|#CASE 2|b|#SKIP|c|#DEF|d|#CASE 3|e|#ENDSW|f";
        row("falls through", cases, {1}, "abf");
        row("a case after the default", cases, {3}, "ef");
        row("default", cases, {4}, "def");
        const char* skipInside = "#SWITCH 2|#CASE 1|#RANDOM 2|#IF 1|a|#SKIP|#ENDIF|b|#CASE 2|c|#ENDSW";
        row("skip in a branch", skipInside, {1, 1}, "a");
        row("skip in a hidden branch", skipInside, {1, 2}, "bc");
    }

    void selectsLines()
    {
        QFETCH(QString, lines);
        QFETCH(std::vector<int>, choices);
        QStringList parts = lines.split('|');
        for (QString& part : parts)
            part = part.size() == 1 ? "#00001:0" + part : part;
        const Project project = projectFrom(parts.join('|').toStdString(), choices);
        QString active;
        for (const Note& note : project.charts[0].notes)
            active += QString::number(note.sound, 36);
        QTEST(active, "active");
        QCOMPARE(savedLines(project), parts.join('|'));
    }

    void refusesAValueThatCannotBeDrawn()
    {
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = projectFrom(twoWays, {3}));
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = projectFrom(twoWays, {0}));
    }

    void choosingBringsInAllOfABranch()
    {
        Project project = projectFrom(twoWays);
        chooseBranches(project, 0, {2});
        QCOMPARE(contentOf(project), contentOf(projectFrom(twoWays, {2})));
        QCOMPARE(savedLines(project).toStdString(), twoWays);
        chooseBranches(project, 0, {1});
        QVERIFY(project == projectFrom(twoWays));
    }

    void editsSurviveOtherChoices()
    {
        Project project = projectFrom(twoWays);
        const SoundId voice = project.addSound({MidiVoice{}});
        Note quiet = noteAt(project, "4", 6, 1);
        quiet.volume = 40;
        changeNotes(project, {}, {quiet, inBranch(noteAt(project, "5", 2, voice), 1)});
        const NoteList edited = project.charts[0].notes;

        chooseBranches(project, 0, {2});
        QCOMPARE(notesIn(project), "3@0=2 1@2=1 4@4=1");
        QCOMPARE(nthNote(project, 2).volume, 40);
        chooseBranches(project, 0, {1});
        QCOMPARE(project.charts[0].notes.toVector(), edited.toVector());
        QVERIFY(project.sound(voice).voice());
    }

    void aVoiceInAHiddenBranchIsStillALoss()
    {
        Project project = projectFrom(twoWays);
        changeNotes(project, {}, {inBranch(noteAt(project, "5", 2, project.addSound({MidiVoice{}})), 1)});
        chooseBranches(project, 0, {2});
        QCOMPARE(codesOf(writeBms(project, {}).losses), "sound-not-a-file:0");
    }

    void refusesToHideWhatBmsCannotHold()
    {
        Project project = projectFrom(twoWays);
        Note quiet = inBranch(noteAt(project, "4", 6, 1), 1);
        quiet.volume = 40;
        changeNotes(project, {}, {quiet});
        const Project before = project;
        QVERIFY_THROWS_EXCEPTION(Error, chooseBranches(project, 0, {2}));
        QVERIFY(project == before);
    }

    void otherChartsKeepTheirSounds()
    {
        Project project = projectFrom(twoWays);
        project.addChart(project.charts[0]);
        chooseBranches(project, 0, {2});
        QCOMPARE(project.sound(nthNote(project, 1).sound).displayName(), "b.wav");
        QCOMPARE(project.sound(project.charts[1].notes.back().sound).displayName(), "a.wav");
        QCOMPARE(project.field(project.charts[1], Field::Title), "");
        for (const std::size_t chart : {0U, 1U})
            QCOMPARE(writeBms(project, {.chart = chart}).bytes, bmsText(twoWays));
    }

    void aSharedNoteUnderABranchsStays()
    {
        Project project = projectFrom("#00011:0102|#RANDOM 2|#IF 1|#00011:03|#ENDIF|");
        changeNotes(project, {nthNote(project, 1)}, {});
        QCOMPARE(savedLines(project), "#00011:01|#RANDOM 2|#IF 1|#00011:03|#ENDIF|");
        changeNotes(project, {nthNote(project, 0)}, {});
        QCOMPARE(savedLines(project), "#00011:01|#RANDOM 2|#IF 1|#ENDIF| !reads-back-differently");
    }

    void newIdsAvoidThoseOfHiddenBranches()
    {
        Project project = projectFrom("#BPM 9|#RANDOM 2|#IF 2|#STOP01 5|#00009:02|#ENDIF|");
        setEvents(project, {{beats(0), EventKind::Stop, 48}});
        QCOMPARE(savedLines(project),
                 "#BPM 9|#STOP03 48|#00009:03|#RANDOM 2|#IF 2|#STOP01 5|#00009:02|#ENDIF|");
    }

    void aSoundThatOnlyAHiddenBranchPlaysCannotBeRemoved()
    {
        Project project = projectFrom("#WAV01 a.wav|#WAV02 b.wav|#RANDOM 2|#IF 2|#00011:02|#ENDIF|");
        project.sounds = SoundTable(3);
        QCOMPARE(savedLines(project), "#WAV02 b.wav|#RANDOM 2|#IF 2|#00011:02|#ENDIF|");
        chooseBranches(project, 0, {2});
        QCOMPARE(project.sound(2).displayName(), "b.wav");
    }

    void addsBlocks()
    {
        Project project = projectFrom("#RANDOM 2|#IF 1|#ENDIF|#IF 1|#00011:01");
        QCOMPARE(addRandomBlock(project.charts[0], 1), 3);
        QCOMPARE(addRandomBlock(project.charts[0], 2, 1), 2);
        QCOMPARE(nthNote(project, 0).branch, 4);
        changeNotes(project, {},
                    {inBranch(noteAt(project, "2", 0, 1), 2), inBranch(noteAt(project, "3", 0, 1), 5)});
        QCOMPARE(savedLines(project),
                 "#RANDOM 2|#IF 1|#RANDOM 2|#IF 1|#00012:01|#ENDIF|#IF 2|#ENDIF|#ENDRANDOM|#ENDIF|"
                 "#IF 1|#00011:01|#ENDIF|#RANDOM 1|#IF 1|#00013:01|#ENDIF|#ENDRANDOM|");
    }

    void aNewChartCanBranch()
    {
        Project project = newProject("4k", 1);
        const BranchId first = addRandomBlock(project.charts[0], 2);
        changeNotes(project, {}, {noteAt(project, "1", 0, 1), inBranch(noteAt(project, "2", 0, 1), first)});
        chooseBranches(project, 0, {2});
        QCOMPARE(notesIn(project), "1@0=1");
        QCOMPARE(savedLines(project),
                 "#PLAYER 1|#BPM 130|#LNTYPE 1|#4K|#WAV01 1.wav||#00011:01|#RANDOM 2|#IF 1|#00012:01|"
                 "#ENDIF|#IF 2|#ENDIF|#ENDRANDOM|");
    }

    void removingABlockKeepsWhatIsShownAndTheOtherBlocks()
    {
        const std::string inner = "#RANDOM 3|#IF 1|#00012:01|#ENDIF|#IF 3|#00013:01|#ENDIF|#ENDRANDOM|";
        const std::string later = "#RANDOM 4|#IF 4|#00014:01|#ENDIF|#ENDRANDOM|";
        const std::string outer = "#RANDOM 2|#IF 1|#RANDOM 5|#IF 1|#00015:01|#ENDIF|#ELSE|#00011:01|" +
                                  inner + "#ENDIF|#ENDRANDOM|";
        Project project = projectFrom("#BPM 120|" + outer + later, {2, 5, 3, 4});
        Chart& chart = project.charts[0];
        changeNotes(project, {}, {inBranch(noteAt(project, "1", 4, 1), 3)});
        QCOMPARE(removeRandomBlock(chart, 3), sharedBranch);
        QCOMPARE(chart.origin->branchChoices, (std::vector{3, 4}));
        QCOMPARE(notesIn(reopened(project)), notesIn(project));
        QCOMPARE(savedLines(project).remove("#00111:01|").toStdString(),
                 "#BPM 120|#00011:01|" + inner + later);
        QCOMPARE(nthNote(project, 3).branch, sharedBranch);
        QVERIFY_THROWS_EXCEPTION(Error, removeRandomBlock(chart, 1));
    }
};

CW_TEST_SUITE(BmsBranchesTest)

} // namespace cw

#include "branches_test.moc"
