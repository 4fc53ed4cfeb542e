#include "core/edit/sound_difference.h"
#include "core/formats/project/payload.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "tests/whole_editor/impatient_user.h"
#include "ui/features/features.h"
#include "ui/playback/player.h"

#include <QWheelEvent>

#include <random>

namespace cw {

/// CHARTWRIGHT_RANDOM_EVENTS and CHARTWRIGHT_RANDOM_SEED make a longer run, or another.
class RandomUseTest : public QObject {
    Q_OBJECT

    std::mt19937 m_random{static_cast<unsigned>(qEnvironmentVariableIntValue("CHARTWRIGHT_RANDOM_SEED"))};

    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

    void useMouse(test::EditorFixture& editor)
    {
        static constexpr std::array buttons{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton,
                                            Qt::MiddleButton};
        static constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                              Qt::ControlModifier};
        Timeline& timeline = editor.timeline();
        const QPoint point(below(timeline.width()), below(timeline.height()));
        const Qt::KeyboardModifiers held =
            modifiers[below(modifiers.size())] | modifiers[below(modifiers.size())];
        const Qt::MouseButton button = buttons[below(buttons.size())];
        if (const int kind = below(10); kind == 0) {
            QWheelEvent wheel(point, point, {}, {0, 120 * (below(7) - 3)}, Qt::NoButton, held,
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&timeline, &wheel);
        } else if (kind == 1) {
            QTest::mouseDClick(&timeline, button, held, point);
        } else if (kind == 2) {
            // Left down, so that whatever comes next falls in the middle of a gesture.
            QTest::mousePress(&timeline, button, held, point);
        } else {
            const QPoint end(below(timeline.width()), below(timeline.height()));
            editor.drag({point, kind < 6 ? point : end}, held, button);
        }
    }

    void useAction(test::EditorFixture& editor, test::ImpatientUser& user)
    {
        const auto& entries = editor.workbench().actions().entries();
        const ActionTable::Entry& entry = entries[below(entries.size())];
        if (entry.spec.menu != Menu::File)
            user.trigger(entry);
    }

    /// Ends a round: the song is still sound, and undo leads all the way back.
    static void requireIntact(Session& session, const Project& first)
    {
        const Project& project = session.project();
        QVERIFY(decodePayload(encodePayload(project)) == project);
        const auto linked = std::ranges::find_if(project.charts, &Chart::linked);
        for (const Chart& chart : project.charts)
            QVERIFY(!chart.linked || canLink(project, *linked, project, chart));
        while (session.document().canUndo())
            session.undo();
        QVERIFY(session.project() == first);
    }

private slots:
    void partialRepaintsLeaveWhatAWholeOneWould()
    {
        test::ImpatientUser user;
        test::EditorFixture editor({installAllFeatures});
        editor.workbench().setCloseGuard({});
        for (int event = 0; event < 600; ++event) {
            if (event % 100 == 0) {
                editor.workbench().closeAllSessions();
                editor.window().resize(event < 300 ? 1'600 : 2'600, 1'000);
                editor.trigger("file.demo");
                editor.workbench().setTools({.tool = event % 200 == 0 ? Tool::Write : Tool::Select});
                editor.session().setComparison(
                    Comparison{editor.session().project().charts[1].id, Comparison::Style(below(2))});
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (const int kind = below(10); kind < 7)
                useMouse(editor);
            else if (kind == 7)
                useAction(editor, user);
            else if (kind == 8)
                editor.press(QStringList{"Up", "Left", "3", "Del", "Ctrl+Z", "Esc"}[below(6)]);
            else
                editor.session().setPlayhead(editor.session().view().bottom + below(5'000));
            QCoreApplication::sendPostedEvents();
            // The profiler's figures differ from frame to frame, and an editor in place or a play-test covers
            // the field.
            Timeline& timeline = editor.timeline();
            if (editor.workbench().tools().showProfiler || timeline.findChild<QWidget*>() ||
                timeline.visibleRegion() != timeline.rect())
                continue;
            const QImage shown = editor.onScreen(timeline);
            QVERIFY2(shown == timeline.grab().toImage(), qPrintable(QString::number(event)));
        }
    }

    void randomEventsDuringPlaybackLoseNothing()
    {
        constexpr int eventsPerRound = 500;
        const int events =
            std::max(3 * eventsPerRound, qEnvironmentVariableIntValue("CHARTWRIGHT_RANDOM_EVENTS"));
        test::ImpatientUser user;
        test::EditorFixture editor({installAllFeatures});
        editor.workbench().setCloseGuard({});
        auto* player = editor.workbench().findChild<Player*>();
        for (int round = 0; round < events / eventsPerRound && !QTest::currentTestFailed(); ++round) {
            editor.trigger("file.demo");
            const Project first = editor.session().project();
            for (int event = 0; event < eventsPerRound; ++event) {
                if (!player->isPlaying())
                    player->play(below(30));
                if (const int kind = below(10); kind < 5)
                    useMouse(editor);
                else if (kind < 9)
                    useAction(editor, user);
                else
                    editor.press(
                        QStringList{"Up", "Down", "Left", "Right", "3", "0", "S", "Z", "Esc"}[below(9)]);
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
            requireIntact(editor.session(), first);
            editor.workbench().closeAllSessions();
        }
    }
};

CW_TEST_SUITE(RandomUseTest)

} // namespace cw

#include "random_use_test.moc"
