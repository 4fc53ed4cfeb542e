#include "core/io/files.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "ui/features/features.h"
#include "ui/help/manual.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextDocument>

namespace cw {

class PagesTest : public QObject {
    Q_OBJECT

    const QDir m_root{toQString(test::sourcePath("."))};
    const QDir m_docs{m_root.filePath("docs")};

    static QString textOf(const QString& file) { return QString::fromStdString(readFile(toPath(file))); }

    static QStringList anchorsOf(const QString& markdown)
    {
        QTextDocument document;
        document.setMarkdown(markdown);
        QStringList anchors;
        for (const manual::Heading& heading : manual::headingsOf(document))
            anchors += heading.anchor;
        return anchors;
    }

    /// Of links and images.
    static QStringList targetsIn(const QString& file)
    {
        QTextDocument document;
        document.setMarkdown(textOf(file));
        QStringList targets;
        for (const QTextFormat& format : document.allFormats()) {
            for (const int property : {QTextFormat::AnchorHref, QTextFormat::ImageName})
                targets += format.stringProperty(property);
        }
        targets.removeAll(QString());
        return targets;
    }

private slots:
    void anchorsAreSpeltAsOnGitHub()
    {
        QCOMPARE(anchorsOf("# The song's folder\n## Exporting `.osu`\n## 3. μBMSC, play-test\n## A\n## A"),
                 (QStringList{"the-songs-folder", "exporting-osu", "3-μbmsc-play-test", "a", "a-1"}));
    }

    void linksAndAnchorsResolve()
    {
        QStringList broken;
        for (const QFileInfo& page : m_root.entryInfoList({"*.md"}) + m_docs.entryInfoList({"*.md"})) {
            for (const QString& target : targetsIn(page.filePath())) {
                const QUrl url = QUrl::fromLocalFile(page.absoluteFilePath()).resolved(QUrl(target));
                if (!url.isLocalFile())
                    continue;
                const QFileInfo file(url.toLocalFile());
                // The Help window has nothing but docs/.
                const bool leavesManual = page.dir() == m_docs && file.dir() != m_docs;
                if (!file.exists() || leavesManual ||
                    (url.hasFragment() && !anchorsOf(textOf(file.filePath())).contains(url.fragment())))
                    broken += page.fileName() + ": " + target;
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void contentsAndReadmeListEveryPage()
    {
        QStringList listed{manual::contentsPage};
        for (const manual::Chapter& chapter : manual::chapters()) {
            for (const manual::Link& page : chapter.pages)
                listed += page.target;
        }
        listed.sort();
        QCOMPARE(listed.join(' '), m_docs.entryList({"*.md"}, QDir::Files, QDir::Name).join(' '));
        const QStringList inReadme = targetsIn(m_root.filePath("README.md"));
        for (const QString& page : listed)
            QVERIFY2(inReadme.contains("docs/" + page), qPrintable(page));
    }

    void menuItemsThatPagesNameExist()
    {
        test::EditorFixture editor({installAllFeatures});
        QStringList paths;
        for (const ActionTable::Entry& entry : editor.workbench().actions().entries()) {
            const QString path = ActionTable::title(entry.spec.menu) + " > " + entry.plainText();
            paths += QString(path).replace(": ", " > ").remove('&').remove(u'…');
        }
        const QRegularExpression named(R"(\*\*(\w+ > [^*…]+))");
        QStringList unknown;
        for (const QFileInfo& page : m_docs.entryInfoList({"*.md"})) {
            const QString text = textOf(page.filePath()).simplified();
            for (const QRegularExpressionMatch& match : named.globalMatch(text)) {
                if (paths.filter(match.captured(1)).isEmpty())
                    unknown += page.fileName() + ": " + match.captured(1);
            }
        }
        QVERIFY2(unknown.isEmpty(), qPrintable(unknown.join('\n')));
    }
};

CW_TEST_SUITE(PagesTest)

} // namespace cw

#include "pages_test.moc"
