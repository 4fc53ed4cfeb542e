#include "tests/editor_fixture/editor_fixture.h"
#include "tests/whole_editor/impatient_user.h"
#include "ui/features/features.h"

#include <QPointer>

namespace cw {

class EveryActionTest : public QObject {
    Q_OBJECT

private slots:
    void idsKeysAndIconsAreDistinctAndReal()
    {
        test::EditorFixture editor({installAllFeatures});
        QHash<QString, QString> owners;
        for (const ActionTable::Entry& entry : editor.workbench().actions().entries()) {
            QStringList claims{entry.spec.id};
            for (const QKeySequence& keys : entry.action->shortcuts()) {
                QVERIFY2(keys[0].key() != Qt::Key_unknown, qPrintable(entry.spec.keys));
                claims += keys.toString();
            }
            for (const QString& claim : claims) {
                QVERIFY2(!owners.contains(claim),
                         qPrintable(claim + ": " + owners[claim] + ", " + entry.spec.id));
                owners[claim] = entry.spec.id;
            }
            QVERIFY2(entry.spec.icon.isEmpty() || !entry.action->icon().pixmap(16).isNull(),
                     qPrintable(entry.spec.icon));
        }
    }

    void eachRunsWithNoFileOpen()
    {
        test::ImpatientUser user;
        test::EditorFixture editor({installAllFeatures});
        for (const ActionTable::Entry& entry : editor.workbench().actions().entries()) {
            QCOMPARE(entry.action->isEnabled() && entry.spec.needs != Needs::Nothing, false);
            user.trigger(entry);
            QCoreApplication::processEvents();
            QVERIFY2(editor.workbench().closeAllSessions(), qPrintable(entry.spec.id));
        }
    }

    void eachRunsOnAnEmptyChartAndCanBeUndone()
    {
        test::ImpatientUser user;
        test::EditorFixture editor({installAllFeatures});
        editor.workbench().setCloseGuard({});
        for (const ActionTable::Entry& entry : editor.workbench().actions().entries()) {
            const Project empty = projectOf({});
            const QPointer<Session> session = &editor.workbench().addSession(empty);
            user.trigger(entry);
            QCoreApplication::processEvents();
            if (session) {
                session->undo();
                QVERIFY2(session->project() == empty, qPrintable(entry.spec.id));
            }
            editor.workbench().closeAllSessions();
        }
    }
};

CW_TEST_SUITE(EveryActionTest)

} // namespace cw

#include "every_action_test.moc"
