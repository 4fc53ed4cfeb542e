#include "core/io/files.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace cw::test {

namespace {

/// A project under Chartwright's layer rules, which needs no compiler.
class LayeredProject {
public:
    /// Each of `folders` is a path, followed by the targets to link. "core/io" makes the target cw_io.
    explicit LayeredProject(const QStringList& folders)
    {
        QString top = QString("cmake_minimum_required(VERSION 3.25)\nproject(Layers NONE)\ninclude([[%1]])\n"
                              "foreach(part Core Widgets Multimedia)\n"
                              "add_library(Qt6::${part} INTERFACE IMPORTED)\nendforeach()\n")
                          .arg(toQString(sourcePath("resources/cmake/layer_rules.cmake")));
        for (const QString& line : folders) {
            const QString folder = line.section(' ', 0, 0);
            top += "add_subdirectory(" + folder + ")\n";
            write(folder + "/code.cpp", "");
            write(folder + "/CMakeLists.txt",
                  QString("add_library(cw_%1 INTERFACE code.cpp)\ntarget_link_libraries(cw_%1 INTERFACE %2)\n"
                          "chartwright_keep_to_layers(cw_%1 code.cpp)\n")
                      .arg(folder.section('/', -1), line.section(' ', 1)));
        }
        write("CMakeLists.txt", top);
    }

    void write(const QString& name, const QString& text) const
    {
        QDir(m_folder.path()).mkpath(QFileInfo(name).path());
        writeFile(toPath(m_folder.filePath(name)), text.toStdString());
    }

    [[nodiscard]] Finished configure() const
    {
        return runToEnd(CMAKE_PROGRAM, {"-B", "build", "-G", GENERATOR}, m_folder.path());
    }

    [[nodiscard]] Finished build() const
    {
        return runToEnd(CMAKE_PROGRAM, {"--build", "build"}, m_folder.path());
    }

private:
    QTemporaryDir m_folder;
};

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongLinkStopsConfiguring_data()
    {
        QTest::addColumn<QStringList>("folders");
        QTest::addColumn<QString>("message");
        QTest::newRow("upward") << QStringList{"core/model cw_io", "core/io"} << "core/model links core/io";
        QTest::newRow("to the interface")
            << QStringList{"core/new cw_theme", "ui/theme"} << "core/new links ui/theme";
        QTest::newRow("sideways") << QStringList{"core/formats/osu cw_bms", "core/formats/bms"}
                                  << "core/formats/osu links core/formats/bms";
        QTest::newRow("another branch")
            << QStringList{"ui/session cw_midi", "core/formats/midi"} << "ui/session links core/formats/midi";
        QTest::newRow("circle") << QStringList{"ui/one cw_two", "ui/two cw_one"} << "ui/one links itself";
        QTest::newRow("widgets") << QStringList{"core/edit Qt6::Widgets"} << "core/edit links Qt6::Widgets";
        QTest::newRow("device") << QStringList{"core/audio $<LINK_ONLY:Qt6::Multimedia>"}
                                << "core/audio links Qt6::Multimedia";
        QTest::newRow("command line")
            << QStringList{"app/cli cw_theme", "ui/theme"} << "app/cli links ui/theme";
    }

    void aWrongLinkStopsConfiguring()
    {
        QFETCH(QStringList, folders);
        QFETCH(QString, message);
        const Finished configured = LayeredProject(folders).configure();
        QCOMPARE(configured.status, 1);
        QVERIFY2(configured.errors.simplified().contains(message), qPrintable(configured.errors));
    }

    void anIncludeWithoutALinkStopsEveryBuildUntilItGoes()
    {
        const LayeredProject project(
            {"core/model", "core/io cw_model Qt6::Core", "core/edit", "ui/theme cw_io Qt6::Widgets"});
        const Finished configured = project.configure();
        QVERIFY2(configured.status == 0, qPrintable(configured.errors));
        for (const char* include :
             {"\"core/edit/draft.h\"", "<core/edit/draft.h>", "\"../../core/edit/draft.h\""}) {
            project.write("ui/theme/code.cpp", QString("#include %1\n").arg(include));
            const Finished built = project.build();
            QVERIFY(built.status > 0);
            QVERIFY((built.output + built.errors)
                        .simplified()
                        .contains("core/edit, which its target does not link"));
        }
        project.write(
            "ui/theme/code.cpp",
            "#include \"core/model/note.h\"\n#include \"ui/theme/icons.h\"\n#include <openssl/evp.h>\n");
        QCOMPARE(project.build().status, 0);
    }
};

CW_TEST_SUITE(LayersTest)

} // namespace cw::test

#include "layers_test.moc"
