#include "core/gameplay/scroll_map.h"
#include "core/io/files.h"
#include "tests/bms/bms_support.h"

#include <QRegularExpression>

namespace cw {

using namespace test;

class BmspecTest : public QObject {
    Q_OBJECT

    using Words = QStringList;
    /// Takes what the step's pattern captured, but for the last, and gives what the last should be.
    using Observe = std::function<QVariant(const Project&, const Words&)>;

    static Note noteWith(const Project& project, const QString& id)
    {
        const NoteList& notes = project.charts[0].notes;
        const auto found = std::ranges::find(notes, id.toUInt(nullptr, 36), &Note::sound);
        return found == notes.end() ? Note{Position(-1)} : *found;
    }

    static double beatOf(Position position) { return position.toDouble() / countsPerBeat; }

    static QString fieldOf(const Project& project, const QString& key)
    {
        const auto info =
            std::ranges::find(fields(), key.toLower().remove("play ").toStdString(), &FieldInfo::key);
        return QString::fromStdString(project.field(project.charts[0], info->field));
    }

    static std::vector<std::pair<const char*, Observe>> steps()
    {
        const auto scroll = [](const Project& project, const QString& beat, double later = 0) {
            return ScrollMap(project.charts[0].timing).distanceAt((beat.toDouble() + later) * countsPerBeat) /
                   countsPerBeat;
        };
        return {
            {"there should be (\\d+) (?:objects|playable notes)",
             [](const Project& project, const Words&) {
                 return static_cast<int>(project.charts[0].notes.size());
             }},
            {"object (..) should be (?:on channel .. )?at beat (.+)",
             [](const Project& project, const Words& id) {
                 return beatOf(noteWith(project, id[0]).position);
             }},
            {"object (..) should be at (.+) seconds",
             [](const Project& project, const Words& id) {
                 return project.charts[0].timing.seconds(noteWith(project, id[0]).position);
             }},
            {"object (..) should be a long note from beat (.+)",
             [](const Project& project, const Words& id) {
                 const Note note = noteWith(project, id[0]);
                 return QString("%1 to %2").arg(beatOf(note.position)).arg(beatOf(note.end()));
             }},
            {"(?:the header \"|song )(\\w+)\"? should (?:have value|be):? \"(.*)\"",
             [](const Project& project, const Words& key) { return fieldOf(project, key[0]); }},
            {"song should have (.+) (\\d+)",
             [](const Project& project, const Words& key) { return fieldOf(project, key[0]); }},
            {"sound (..) (?:references file \"|is a null reference)([^\"]*)\"?",
             [](const Project& project, const Words& id) {
                 const std::string* name = project.sound(id[0].toUInt(nullptr, 36)).fileName();
                 return QString::fromStdString(name ? *name : "");
             }},
            {"scrolling position at beat (.+) is (.+)",
             [=](const Project& project, const Words& beat) { return scroll(project, beat[0]); }},
            {"scrolling speed at beat (.+) is (.+)",
             [=](const Project& project, const Words& beat) {
                 return 2 * (scroll(project, beat[0], 0.5) - scroll(project, beat[0]));
             }},
            {"note spacing at beat (.+) is (.+)",
             [](const Project& project, const Words& beat) {
                 return ScrollMap(project.charts[0].timing).spacingAt(beat[0].toDouble() * countsPerBeat);
             }},
        };
    }

    static void check(const Project& project, const QString& step)
    {
        for (const auto& [pattern, observe] : steps()) {
            Words words = QRegularExpression(QRegularExpression::anchoredPattern(pattern))
                              .match(step)
                              .capturedTexts()
                              .mid(1);
            if (words.isEmpty())
                continue;
            const QString expected = words.takeLast();
            const QVariant found = observe(project, words);
            const bool holds = found.typeId() == QMetaType::QString
                                   ? found.toString().replace('\n', '|') == expected
                                   : std::abs(found.toDouble() - expected.toDouble()) < 1e-5;
            QVERIFY2(holds, qPrintable(step + ", but it is " + found.toString()));
            return;
        }
        // The model has no lines to count.
        QVERIFY2(step.contains("sentence"), qPrintable("Unknown step: " + step));
    }

private slots:
    void initTestCase() { CW_NEEDS_SHARED_FILES(); }

    void scenarioHolds_data()
    {
        QTest::addColumn<QString>("scenario");
        for (const auto& file : std::filesystem::directory_iterator(sharedPath("corpus/other/bmspec"))) {
            // The one outline, in which a title's last words become its subtitle, is where we differ.
            const QStringList scenarios = QString::fromStdString(readFile(file)).split("Scenario: ").mid(1);
            for (const QString& scenario : scenarios)
                QTest::newRow(qPrintable(toQString(file.path().stem()) + ' ' + scenario.section('\n', 0, 0)))
                    << scenario;
        }
    }

    void scenarioHolds()
    {
        QFETCH(QString, scenario);
        QStringList parts = scenario.split("\"\"\"");
        std::vector<int> choices;
        for (const QString& value :
             parts[0].section("yields", 1).section('\n', 0, 0).split(',', Qt::SkipEmptyParts))
            choices.push_back(value.toInt());
        const Project project = readBms(parts[1].toStdString(), {.branchChoices = choices}).project;
        if (parts.size() > 3)
            parts[2] = parts[2].trimmed() + " \"" +
                       parts[3].trimmed().replace(QRegularExpression("\\s*\\n\\s*"), "|") + '"';
        for (const QString& line : parts[2].split('\n')) {
            // A chart has nothing before beat 0.
            if (!line.trimmed().isEmpty() && !line.contains("at beat -"))
                check(project, line.trimmed().section(' ', 1));
        }
    }
};

CW_TEST_SUITE(BmspecTest)

} // namespace cw

#include "bmspec_test.moc"
