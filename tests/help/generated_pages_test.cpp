#include "core/io/files.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "ui/features/features.h"
#include "ui/window/menus.h"

#include <QProcess>
#include <QRegularExpression>

namespace cw {

/// The target `rewrite_docs` runs this with CHARTWRIGHT_REWRITE_DOCS set, which writes the pages first.
class GeneratedPagesTest : public QObject {
    Q_OBJECT

    static void requireCurrent(const char* page, const QString& text)
    {
        if (qEnvironmentVariableIsSet("CHARTWRIGHT_REWRITE_DOCS"))
            writeFile(test::sourcePath(page), text.toStdString());
        QVERIFY2(readFile(test::sourcePath(page)) == text.toStdString(),
                 "The page is stale. Run: cmake --build --preset release --target rewrite_docs");
    }

    static QString helpOf(const QString& command = {})
    {
        QProcess program;
        program.start(test::programPath("chartwright-cli"),
                      (command + " --help").split(' ', Qt::SkipEmptyParts));
        program.waitForFinished();
        return QString::fromUtf8(program.readAllStandardOutput()).remove('\r');
    }

    /// The terms and meanings under a heading of the help.
    static QList<std::pair<QString, QString>> rowsUnder(const QString& heading, const QString& help)
    {
        static const QRegularExpression row("^  (.+?)  +(.+)$", QRegularExpression::MultilineOption);
        QList<std::pair<QString, QString>> rows;
        const QString part = help.section('\n' + heading + ":\n", 1).section("\n\n", 0, 0);
        for (const QRegularExpressionMatch& match : row.globalMatch(part))
            rows.emplace_back(match.captured(1), match.captured(2));
        return rows;
    }

    static QString optionTable(const QString& heading, const QString& help)
    {
        QString table;
        for (const auto& [option, meaning] : rowsUnder(heading, help))
            table += QString("| `%1` | %2 |\n").arg(option, meaning);
        return table.isEmpty() ? table : "\n| Option | Does |\n|---|---|\n" + table;
    }

private slots:
    void commandsAreThoseOfTheProgram()
    {
        const QString general = helpOf();
        const auto commands = rowsUnder("Commands", general);
        QVERIFY(!commands.isEmpty());
        QString page = "# Commands and options\n\nThis page is generated from the command table. "
                       "[The command line](command-line.md) has examples and the JSON.\n\n"
                       "## Options of every command\n" +
                       optionTable("Common options", general);
        for (const auto& [name, summary] : commands) {
            const QString help = helpOf(name);
            const QString usage = help.section('\n', 0, 0).section(' ', 1).simplified();
            page +=
                QString("\n## %1\n\n`%2`\n\n%3\n").arg(name, usage, summary) + optionTable("Options", help);
        }
        requireCurrent("docs/commands.md", page);
    }

    void shortcutsAreThoseOfTheEditor()
    {
        test::EditorFixture editor({installAllFeatures});
        QString page = "# Shortcuts\n\nThese are the default keys, generated from the action table. "
                       "**Help > Shortcuts…** rebinds them, and gives keys to the other commands. "
                       "[The timeline](timeline.md#the-mouse) lists what the mouse does.\n";
        std::optional<Menu> menu;
        for (const ActionTable::Entry* entry : inMenuOrder(editor.workbench().actions())) {
            if (entry->spec.keys.isEmpty())
                continue;
            if (std::exchange(menu, entry->spec.menu) != entry->spec.menu)
                page +=
                    "\n## " + ActionTable::title(*menu).remove('&') + "\n\n| Command | Keys |\n|---|---|\n";
            page +=
                QString("| %1 | `%2` |\n").arg(entry->plainText(), entry->spec.keys.split("; ").join("`, `"));
        }
        requireCurrent("docs/shortcuts.md", page);
    }
};

CW_TEST_SUITE(GeneratedPagesTest)

} // namespace cw

#include "generated_pages_test.moc"
