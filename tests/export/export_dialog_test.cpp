#include "core/pack/key_files.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "tests/pack_fixture/pack_fixture.h"
#include "ui/export/install.h"

#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace cw::test {

class ExportDialogTest : public QObject {
    Q_OBJECT

    std::optional<PackSong> m_song;
    std::optional<EditorFixture> m_editor;
    QPointer<QWidget> m_dialog;

    template <typename Widget>
    Widget& child(const char* name) const
    {
        return *m_dialog->findChild<Widget*>(name);
    }

    QString rowsOf(const char* list) const
    {
        QString all;
        for (int row = 0; row < child<QListWidget>(list).count(); ++row)
            all += child<QListWidget>(list).item(row)->text() + '\n';
        return all;
    }

    void click(const char* button) const
    {
        auto& widget = child<QAbstractButton>(button);
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
    }

    void toggleChart(int row) const
    {
        auto& list = child<QListWidget>("charts");
        const QRect place = list.visualItemRect(list.item(row));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {place.left() + 10, place.center().y()});
    }

    static void typeInto(QWidget& field, const QString& text)
    {
        QTest::keySequence(&field, QKeySequence::SelectAll);
        QTest::keyClicks(&field, text);
    }

    /// Fills the next dialog's first text fields, and presses Return.
    void answerWith(const QStringList& texts)
    {
        m_editor->answerNextDialog([=](QWidget& dialog) {
            const QList<QLineEdit*> fields = dialog.findChildren<QLineEdit*>();
            for (qsizetype index = 0; index < texts.size(); ++index)
                typeInto(*fields.at(index), texts[index]);
            QTest::keyClick(texts.isEmpty() ? &dialog : fields.first(), Qt::Key_Return);
        });
    }

    void pickFile(const QString& file)
    {
        // Return would go to the list of completions.
        m_editor->answerNextDialog([file](QWidget& dialog) {
            dialog.findChild<QLineEdit*>()->setText(file);
            qobject_cast<QDialog*>(&dialog)->accept();
        });
    }

    void openDialog(const QStringList& gameKeys, const QString& authorKey)
    {
        m_editor.emplace(m_song->project, std::initializer_list<EditorFixture::Feature>{installExport});
        QSettings().setValue("export/gameKeys", gameKeys);
        QSettings().setValue("export/authorKey", authorKey);
        m_editor->press("Ctrl+E");
        m_dialog = QApplication::activeModalWidget();
        QVERIFY(m_dialog && QTest::qWaitForWindowExposed(m_dialog));
        typeInto(child<QLineEdit>("target"), m_song->file("song"));
    }

    bool canExport() const { return child<QPushButton>("export").isEnabled(); }

    void exportAndClose()
    {
        QTRY_VERIFY(canExport());
        click("export");
        QTRY_VERIFY(!m_dialog);
    }

private slots:
    void init() { m_song.emplace(); }
    void cleanup() { m_editor.reset(); }

    void pickedKeysAndChartsMakeThePack()
    {
        openDialog({}, {});
        QTRY_VERIFY(rowsOf("problems").contains("gone.wav"));
        QVERIFY(rowsOf("problems").startsWith("Add the game's public key"));
        QVERIFY(!canExport());

        pickFile(m_song->game.publicFile);
        click("addGameKey");
        QVERIFY(rowsOf("gameKeys").contains(toHex(m_song->game.publicKey.fingerprint()).c_str()));
        QVERIFY(rowsOf("problems").contains("not signed"));
        pickFile(m_song->author.privateFile);
        click("chooseAuthorKey");
        QVERIFY(rowsOf("authorKey").contains(toHex(m_song->author.publicKey.fingerprint()).c_str()));

        toggleChart(0);
        toggleChart(1);
        QVERIFY(rowsOf("problems").contains("at least one chart") && !canExport());
        toggleChart(1);
        click("assets");
        exportAndClose();
        QCOMPARE(m_song->open().catalogue().charts.at(0).name, "Easy");
        QCOMPARE(m_song->open().catalogue().charts.size(), 1);
        QVERIFY(m_song->open().catalogue().assets.empty());
        QCOMPARE(QSettings().value("export/authorKey").toString(), m_song->author.privateFile);
    }

    void newKeysAreMadeInTheDialog()
    {
        openDialog({}, {});
        answerWith({m_song->file("game")});
        click("newGameKey");
        answerWith({m_song->file("me"), "phrase", "phrase"});
        click("newAuthorKey");
        exportAndClose();
        const pack::Reader reader(pack::SealedPack(pack::Source::ofFile(toPath(m_song->packFile)),
                                                   pack::readPublicKey(m_song->path("me.pub.pem"))),
                                  pack::readPrivateKey(m_song->path("game.key.pem")));
        QCOMPARE(reader.asset(1), "bytes of Kick.ogg");
        QCOMPARE(refusalOf([&] { std::ignore = pack::readPrivateKey(m_song->path("me.key.pem")); }),
                 "passphrase-needed");
    }

    void aLockedKeyIsAskedForUntilItOpens()
    {
        writeFile(m_song->path("locked.pem"), m_song->author.key.toPem("phrase").view());
        openDialog({m_song->game.publicFile}, m_song->file("locked.pem"));
        QVERIFY(rowsOf("authorKey").contains("Locked"));
        QTRY_VERIFY(canExport());
        m_editor->answerNextDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        click("export");
        QVERIFY(!QFile::exists(m_song->packFile));

        m_editor->answerNextDialog([this](QWidget& dialog) {
            typeInto(*dialog.findChild<QLineEdit*>(), "wrong");
            QTest::keyClick(&dialog, Qt::Key_Return);
            answerWith({"phrase"});
        });
        exportAndClose();
        QCOMPARE(m_song->open().catalogue().charts.size(), 2);
    }

    void aVanishedKeyBlocksTheExportUntilItIsRemoved()
    {
        openDialog({m_song->game.publicFile, m_song->file("gone.pub.pem")}, m_song->file("gone.key.pem"));
        QTRY_VERIFY(rowsOf("problems").contains("gone.wav"));
        QVERIFY(!canExport());
        click("removeGameKey");
        QVERIFY(!canExport());
        click("removeAuthorKey");
        QVERIFY(canExport());
    }

    void anErrorBlocksTheExportAndLeadsToItsPlace()
    {
        m_song->spoilSecondChart();
        openDialog({m_song->game.publicFile}, m_song->author.privateFile);
        QTRY_VERIFY(rowsOf("problems").startsWith("Easy: measure 100"));
        QVERIFY(!canExport());
        auto& list = child<QListWidget>("problems");
        const QPoint first = list.visualItemRect(list.item(0)).center();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, first);
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, first);
        QTRY_VERIFY(!m_dialog);
        QCOMPARE(m_editor->session().chartIndex(), 1);
        QVERIFY(m_editor->session().view().range().contains(Position(960'000)));
    }

    void foreignFilesAndReplacingNeedConsent()
    {
        writeFile(m_song->path("outside.wav"), "outside");
        writeFile(toPath(m_song->packFile), "old");
        m_song->nameFirstSound("../outside.wav");
        openDialog({m_song->game.publicFile}, m_song->author.privateFile);
        QTRY_VERIFY(rowsOf("problems").contains("outside.wav: lies outside"));
        QVERIFY(!canExport());
        click("allowForeign");
        m_editor->answerNextDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        click("export");
        QCOMPARE(readFile(toPath(m_song->packFile)), "old");
        answerWith({});
        exportAndClose();
        QCOMPARE(m_song->open().asset(0), "outside");
    }

    void cancellingLeavesNothing()
    {
        // A sparse file: it takes no room, and far longer to export than to cancel.
        std::filesystem::resize_file(m_song->path("song/music.ogg"), 4ULL << 30);
        openDialog({m_song->game.publicFile}, {});
        QTRY_VERIFY(canExport());
        QTimer watch;
        watch.callOnTimeout([] {
            if (const auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
                QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
        });
        watch.start(2);
        click("export");
        QVERIFY(m_dialog->isVisible());
        QCOMPARE(QDir(m_song->file(".")).entryList(QDir::Files | QDir::Hidden), QStringList());
    }
};

CW_TEST_SUITE(ExportDialogTest)

} // namespace cw::test

#include "export_dialog_test.moc"
