#include "core/io/files.h"
#include "core/model/translation.h"
#include "core/storage/format_registry.h"
#include "core/storage/open_project.h"
#include "core/storage/save_project.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "ui/editing/install.h"
#include "ui/features/features.h"
#include "ui/language/install.h"
#include "ui/language/translations.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QFontDatabase>
#include <QGlyphRun>
#include <QMenuBar>
#include <QMessageBox>
#include <QRawFont>
#include <QTemporaryDir>
#include <QTextLayout>

#include <mutex>

namespace cw::test {

namespace {

/// Installed before the real translators, it is asked only for what they lack.
class MissedTexts : public QTranslator {
public:
    MissedTexts() { QCoreApplication::installTranslator(this); }
    ~MissedTexts() override { QCoreApplication::removeTranslator(this); }

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override
    {
        const std::scoped_lock lock(m_mutex);
        // Qt's own catalogues have gaps.
        if (context[0] != 'Q')
            m_texts += QString(context) + ": " + source;
        return {};
    }
    [[nodiscard]] QString texts() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_texts.join('\n');
    }

private:
    mutable std::mutex m_mutex;
    mutable QStringList m_texts;
};

/// The family that really draws `text` in the application's font.
QString familyDrawing(const QString& text)
{
    QTextLayout layout(text, QApplication::font());
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return layout.glyphRuns().value(0).rawFont().familyName();
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void theSystemsFirstKnownLanguageIsUsed()
    {
        QCOMPARE(bestLanguage({"ja-JP", "en"}).code, "ja");
        QCOMPARE(bestLanguage({"de-DE", "ko-Kore-KR", "ja"}).code, "ko");
        QCOMPARE(bestLanguage({"en-GB", "ja"}).code, "en");
        QCOMPARE(bestLanguage({"", "kok-IN"}).code, "en");
    }

    void aChoiceIsRememberedAndAnnouncedInItsOwnLanguage()
    {
        EditorFixture editor({installLanguage});
        QVERIFY(editor.workbench().actions().find("language.system")->isChecked());
        QString said;
        editor.answerNextDialog([&](QWidget& dialog) {
            const auto& box = dynamic_cast<QMessageBox&>(dialog);
            said = box.text() + box.informativeText();
            clickButton(dialog, "OK");
        });
        editor.trigger("language.ko");
        QVERIFY2(said.contains("다시 시작") && said.contains("검수"), qPrintable(said));
        QCOMPARE(wantedLanguage().code, "ko");
        QVERIFY(editor.workbench().actions().find("language.ko")->isChecked());
        QVERIFY(!editor.workbench().actions().find("language.system")->isChecked());
    }

    void menusUndoNamesCoreMessagesAndQtsButtonsAreTranslated()
    {
        const Translations japanese(bestLanguage({"ja"}));
        EditorFixture editor(smallProject(), {installEditing});
        QCOMPARE(editor.window().menuBar()->actions().first()->text(), "ファイル(&F)");
        editor.click(Lane::key(1), Position());
        editor.press("Ctrl+A");
        editor.trigger("notes.mirror");
        QCOMPARE(editor.session().document().undoLabel(), "ミラー");
        QCOMPARE(Error("code", say("The file is empty."), {}, 3).what(), "3 行目: ファイルが空です。");
        const QMessageBox box(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel);
        QCOMPARE(box.button(QMessageBox::Cancel)->text(), "キャンセル");
    }

    void englishHasSingulars()
    {
        const Translations english(bestLanguage({"en"}));
        QCOMPARE(QCoreApplication::translate("FilesText", "%1 (%n lanes)", nullptr, 1), "%1 (1 lane)");
        QCOMPARE(QCoreApplication::translate("FilesText", "%1 (%n lanes)", nullptr, 2), "%1 (2 lanes)");
    }

    void thePaletteKnowsBothNames()
    {
        const Translations korean(bestLanguage({"ko"}));
        EditorFixture editor(smallProject(), {installEditing});
        editor.press("Ctrl+K");
        editor.type("colour value");
        editor.press("Return");
        QTRY_COMPARE(editor.workbench().tools().colourMode, ColourMode::NoteValue);
    }

    void hanCharactersGetTheLanguagesFont()
    {
        for (const auto& [code, family] : {std::pair("ja", "Noto Sans CJK JP"), {"ko", "Noto Sans CJK KR"}}) {
            if (!QFontDatabase::hasFamily(family))
                QSKIP("Noto Sans CJK is not installed");
            const Translations translations(bestLanguage({code}));
            QCOMPARE(familyDrawing("直骨"), family);
        }
    }

    void filesAreTheSameInEveryLanguage()
    {
        const Project demo = openProject(sourcePath("resources/demo/demo.chartproj")).project;
        const QTemporaryDir folder;
        const auto written = [&](std::string_view extension) {
            const SavePlan plan = planSave(demo, QDir(folder.path()).filesystemPath() / "song" += extension);
            std::string all = plan.bytes;
            for (const ExtraFile& file : plan.extraFiles)
                all += toUtf8(file.path);
            return all;
        };
        for (const FileFormat& format : fileFormats()) {
            if (!format.write || format.holdsProject) // A project file has random bytes of its own.
                continue;
            setPatternTranslator({});
            const std::string english = written(format.extensions.front());
            setPatternTranslator([](std::string_view) { return std::optional<std::string>("訳"); });
            const std::string translated = written(format.extensions.front());
            setPatternTranslator({});
            QVERIFY2(translated == english, std::string(format.id).c_str());
        }
    }

    void theWindowAsksForNoTextThatTheCatalogueLacks()
    {
        const MissedTexts missed;
        const Translations japanese(bestLanguage({"ja"}));
        EditorFixture editor({installAllFeatures});
        editor.trigger("file.demo");
        QTRY_VERIFY(editor.workbench().session());
        editor.press("Ctrl+A");
        for (QDockWidget* dock : editor.window().findChildren<QDockWidget*>()) {
            dock->show();
            dock->raise();
            QCoreApplication::processEvents();
            std::ignore = editor.window().grab();
        }
        QCOMPARE(missed.texts(), "");
    }
    // END
};

CW_TEST_SUITE(LanguageTest)

} // namespace cw::test

#include "language_test.moc"
