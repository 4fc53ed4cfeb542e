#include "core/formats/bms/branches.h"
#include "core/model/text.h"
#include "tests/bms/bms_support.h"

#include <QRegularExpression>

#include <random>

namespace cw {

using namespace test;

class BmsRoundTripTest : public QObject {
    Q_OBJECT

    static constexpr int measures = 6;
    static constexpr int soundCount = 9;
    std::mt19937 m_random;

    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

    Position anyPosition(const Chart& chart, int measure)
    {
        const int division = std::array{1, 4, 7, 12, 16, 20, 11, 192}[below(8)];
        return chart.timing.measures().position({measure, below(division), division});
    }

    /// Adds a note unless its lane is taken there.
    void addNote(Project& project, int measure, BranchId branch, int lastMeasure)
    {
        const Chart& chart = project.charts[0];
        Note note{anyPosition(chart, measure),
                  {},
                  Lane::key(below(chart.layout->lanes.size())),
                  branch,
                  static_cast<SoundId>(below(soundCount + 1))};
        if (const int kind = below(8);
            kind < 2 || chart.layout->lanes[note.lane.index()].bmsChannel.empty()) {
            note.lane = Lane::background(below(4));
        } else if (kind == 2) {
            note.kind = NoteKind::Invisible;
        } else if (kind == 3) {
            note = {note.position, {}, note.lane, branch, noSound, noSound, 0, fullVolume, NoteKind::Mine};
            note.setDamage((1 + below(200)) / 2.0);
        } else if (kind < 6) {
            note.length = std::max(Position(), anyPosition(chart, lastMeasure) - note.position);
            note.tailSound = note.isHold() && below(4) == 0 ? note.sound % soundCount + 1 : noSound;
        }
        if (std::ranges::none_of(chart.notes, [&](const Note& other) {
                return other.lane == note.lane && other.position <= note.end() &&
                       note.position <= other.end();
            }))
            changeNotes(project, {}, {note});
    }

    void addEvent(Project& project, int measure, BranchId branch)
    {
        std::vector<Event> events = project.charts[0].timing.events();
        const Event event{anyPosition(project.charts[0], measure), static_cast<EventKind>(below(4)),
                          (1 + below(2000)) / 4.0, 0, branch};
        std::erase_if(events, [&](const Event& other) { return !(other < event) && !(event < other); });
        events.push_back(event);
        setEvents(project, events);
    }

    /// Each branch has a measure to itself, so that no edit can meet a hidden note.
    void edit(Project& project)
    {
        const auto branch = static_cast<BranchId>(below(measures));
        if (!branchTreeOf(project.charts[0]).shows(branch))
            return;
        if (const int kind = below(6); kind == 0)
            addEvent(project, branch, branch);
        else if (kind == 1 && !project.charts[0].notes.empty())
            changeNotes(project, {nthNote(project, below(project.charts[0].notes.size()))}, {});
        else
            addNote(project, branch, branch, branch);
    }

private slots:
    void randomChartsReadBackTheSame()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            m_random.seed(seed);
            const std::string layout =
                std::array{"4k", "6k", "8k", "beat-7k", "beat-14k", "popn-9k"}[seed % 6];
            const std::string file = layout == "popn-9k" ? "a.pms" : "a.bms";
            Project project = newProject(layout, soundCount);
            project.charts[0].timing =
                Timing(60 + below(999) / 7.0,
                       Measures({{below(measures), (1 + below(999)) / 333.0}, {2, 0.75}}), {});
            // The second round edits the file that the first wrote.
            for (int round = 0; round < 2; ++round) {
                for (int step = 0; step < 50; ++step) {
                    const int measure = below(measures);
                    addNote(project, measure, sharedBranch, measure + below(2));
                    if (step % 5 == 0)
                        addEvent(project, measure, sharedBranch);
                }
                QCOMPARE(codesOf(writeBms(project, {file}).losses), "");
                const Project back = reopened(project, file);
                QCOMPARE(contentOf(back), contentOf(project));
                project = back;
            }
        }
    }

    void randomEditsLeaveOtherBranchesAlone()
    {
        const auto notesOf = [](const Project& project, BranchId branch) {
            return contentOf(project).filter(QRegularExpression(QString(" b%1$").arg(branch)));
        };
        for (unsigned seed = 0; seed < 20; ++seed) {
            m_random.seed(seed);
            std::string lines = seed % 2 == 0 ? "#LNOBJ ZZ|#BPM 150|" : "#BPM 150|";
            for (int id = 1; id <= soundCount; ++id)
                lines += say("#WAV0%1 %1.wav|", id);
            Project project = projectFrom(
                lines + "#00019:01|#RANDOM 2|#IF 1|#00111:0102|#RANDOM 2|#IF 1|#00251:0303|#ELSE|"
                        "#00301:04|#ENDIF|#ENDIF|#IF 2|#SWITCH 2|#CASE 1|#00512:05|#ENDSW|#ENDIF|");
            std::map<BranchId, QStringList> lastSeen;
            for (int round = 0; round < 8; ++round) {
                const BranchTree tree = branchTreeOf(project.charts[0]);
                for (const auto& [branch, notes] : lastSeen) {
                    if (tree.shows(branch))
                        QCOMPARE(notesOf(project, branch), notes);
                }
                for (int step = 0; step < 20; ++step)
                    edit(project);
                for (BranchId branch = 0; branch < measures; ++branch) {
                    if (tree.shows(branch))
                        lastSeen[branch] = notesOf(project, branch);
                }
                QCOMPARE(codesOf(writeBms(project, {}).losses), "");
                QCOMPARE(contentOf(reopened(project)), contentOf(project));
                chooseBranches(project, 0, {1 + below(2), 1 + below(2), 1 + below(2)});
            }
        }
    }

    void damagedFilesOpenAndSaveUnharmed()
    {
        const std::string whole = bmsText("#BPM 150|#LNOBJ 0Z|#LNTYPE 1|#WAV01 a.wav|#STOP01 "
                                          "9|#00102:0.75|#00111:010Z02|#00151:0102|#00109:01|"
                                          "#RANDOM 2|#IF 1|#00201:01|#SWITCH 2|#CASE "
                                          "1|#002D1:01|#SKIP|#ENDSW|#ELSE|#00203:80|#ENDIF|#00301:02|");
        const std::string_view letters = "0122#:\r\n Z-.e\xFF";
        for (unsigned seed = 0; seed < 500; ++seed) {
            m_random.seed(seed);
            std::string bytes = whole;
            for (int step = 0; step < 6; ++step)
                bytes.replace(below(bytes.size()), below(3), below(3), letters[below(letters.size())]);
            Project project = readBms(bytes, {}).project;
            QCOMPARE(writeBms(project, {}).bytes, bytes);
            addNote(project, 7, sharedBranch, 8);
            if (writeBms(project, {}).losses.empty())
                QCOMPARE(contentOf(reopened(project)), contentOf(project));
        }
    }
};

CW_TEST_SUITE(BmsRoundTripTest)

} // namespace cw

#include "round_trip_test.moc"
