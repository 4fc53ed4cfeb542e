#include "tests/editor_fixture/dialogs.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "ui/session/jobs.h"

#include <QApplication>
#include <QProgressDialog>

#include <semaphore>

namespace cw {

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowStaysBlockedUntilACancelledJobHasEnded()
    {
        using Way = std::function<void(QWidget&)>;
        for (const Way& cancel : {Way([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); }),
                                  Way([](QWidget& dialog) { test::clickButton(dialog, "Cancel"); }),
                                  Way([](QWidget& dialog) { dialog.close(); })}) {
            std::binary_semaphore mayGoOn(0);
            bool stayedBlocked = false;
            QTimer user;
            user.callOnTimeout([&] {
                QWidget* dialog = QApplication::activeModalWidget();
                if (!dialog)
                    return;
                user.stop();
                cancel(*dialog);
                stayedBlocked = dialog->isVisible() && QApplication::activeModalWidget() == dialog;
                mayGoOn.release();
            });
            user.start(1);
            QVERIFY(!runWithProgress(nullptr, "Working", [&](Progress& progress) {
                mayGoOn.acquire();
                progress.report(0.5);
            }));
            QVERIFY(stayedBlocked);
            QVERIFY(!QApplication::activeModalWidget());
        }
    }

    void theWindowGoesOnMovingBeforeAJobHasADialog()
    {
        std::binary_semaphore mayGoOn(0);
        bool wasBusyWithoutDialog = false;
        QTimer::singleShot(0, [&] {
            wasBusyWithoutDialog = QApplication::overrideCursor() && !QApplication::activeModalWidget();
            mayGoOn.release();
        });
        QVERIFY(runWithProgress(nullptr, "Working", [&](Progress&) { mayGoOn.acquire(); }));
        QVERIFY(wasBusyWithoutDialog);
        QVERIFY(!QApplication::overrideCursor());
    }

    void runningOutOfMemoryEndsOnlyTheWork()
    {
        BackgroundWork work(
            {}, [] { return [](Progress&) -> BackgroundWork::Delivery { throw std::bad_alloc(); }; });
        work.request();
        QTRY_VERIFY(!work.isBusy());

        Session session(test::smallProject());
        QString refusal;
        connect(&session, &Session::editRefused, [&](const QString& text) { refusal = text; });
        QVERIFY(!session.edit("Grow", [](Draft&) { throw std::bad_alloc(); }));
        QVERIFY(refusal.contains("memory"));

        QWidget window;
        ActionTable actions(window, [](Needs) { return true; });
        QString failure;
        connect(&actions, &ActionTable::failed, [&](const QString& text) { failure = text; });
        actions.add({.id = "test.grow", .text = "Grow", .run = [] { throw std::bad_alloc(); }})->trigger();
        QCOMPARE(failure, refusal);
    }
};

CW_TEST_SUITE(JobsTest)

} // namespace cw

#include "jobs_test.moc"
