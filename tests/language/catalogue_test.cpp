#include "tests/editor_fixture/language_rows.h"
#include "tests/support/suite.h"
#include "ui/language/languages.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <set>

namespace cw::test {

namespace {

struct CatalogueEntry {
    QString source;
    QStringList forms;
    bool isFinished = true;
};

std::vector<CatalogueEntry> entriesOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    std::vector<CatalogueEntry> entries;
    bool isPlural = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            isPlural = xml.attributes().hasAttribute("numerus");
        else if (xml.name() == u"source")
            entries.push_back({xml.readElementText()});
        if (xml.isStartElement() && xml.name() == u"translation")
            entries.back().isFinished = !xml.attributes().hasAttribute("type");
        if (xml.isStartElement() && xml.name() == QLatin1String(isPlural ? "numerusform" : "translation"))
            entries.back().forms += xml.readElementText();
    }
    return entries;
}

/// What the program relies on: placeholders, the menu key, and the patterns of a file filter.
std::set<QString> marksIn(const QString& text)
{
    static const QRegularExpression mark(R"(%L?[1-9n]|&\w|\*\.\w+|\{\w+\})");
    std::set<QString> marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks.insert(match.captured().startsWith('&') ? QString("&") : match.captured());
    return marks;
}

QString committedFolder()
{
    return QDir(sourcePath("resources/translations")).path();
}

QString catalogueName(const QString& code)
{
    return "/chartwright_" + code + ".ts";
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void translationsKeepTheirPlaceholders_data() { addLanguageRows(); }
    void translationsKeepTheirPlaceholders()
    {
        QFETCH(QString, code);
        const std::vector<CatalogueEntry> entries = entriesOf(committedFolder() + catalogueName(code));
        QVERIFY(!entries.empty());
        for (const CatalogueEntry& entry : entries) {
            for (const QString& form : entry.isFinished ? entry.forms : QStringList())
                QVERIFY2(!form.isEmpty() && marksIn(form) == marksIn(entry.source), qPrintable(entry.source));
        }
    }

    void everyTextInTheSourcesIsTranslated_data() { addLanguageRows(); }
    void everyTextInTheSourcesIsTranslated()
    {
        QFETCH(QString, code);
        static const QTemporaryDir updated;
        if (QDir(updated.path()).isEmpty()) {
            for (const Language& language : languages()) {
                const QString name = catalogueName(language.code);
                QVERIFY(QFile::copy(committedFolder() + name, updated.path() + name));
            }
            QProcess update;
            update.start(CMAKE_PROGRAM,
                         {QString("-DLUPDATE=") + LUPDATE_PROGRAM, "-DSCRATCH=" + updated.path(),
                          "-DFOLDER=" + updated.path(), "-P", committedFolder() + "/update.cmake"});
            QVERIFY(update.waitForFinished(-1));
            QVERIFY2(update.exitCode() == 0, update.readAllStandardError());
        }
        const std::vector<CatalogueEntry> entries = entriesOf(updated.path() + catalogueName(code));
        QVERIFY(!entries.empty());
        QStringList unfinished;
        for (const CatalogueEntry& entry : entries) {
            if (!entry.isFinished)
                unfinished += entry.source;
        }
        QVERIFY2(unfinished.isEmpty(),
                 qPrintable("See docs/languages.md. Not translated:\n" + unfinished.join('\n')));
    }
    // END
};

CW_TEST_SUITE(CatalogueTest)

} // namespace cw::test

#include "catalogue_test.moc"
