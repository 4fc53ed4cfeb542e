#include "tests/editor_fixture/editor_fixture.h"

#include "ui/theme/colours.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace cw::test {

Project smallProject(std::string_view layout, std::vector<Note> notes)
{
    return projectOf({.layout = findLayout(layout).value(),
                      .timing = Timing(120, {}, {}),
                      .notes = NoteList(std::move(notes))},
                     {{}, {SoundFile{"a.wav"}}, {SoundFile{"b.wav"}}, {SoundFile{"c.wav"}}});
}

EditorFixture::EditorFixture(std::initializer_list<Feature> features)
{
    QSettings().clear();
    applyTheme();
    m_window = std::make_unique<MainWindow>([&](Workbench& workbench) {
        for (const Feature install : features)
            install(workbench);
    });
    m_window->resize(1600, 1000);
    m_window->show();
    activate(*m_window);
    QCoreApplication::processEvents();
}

EditorFixture::EditorFixture(Project project, std::initializer_list<Feature> features)
    : EditorFixture(features)
{
    workbench().addSession(std::move(project));
    QCoreApplication::processEvents();
}

std::vector<Position> EditorFixture::notePositions()
{
    std::vector<Position> positions;
    std::ranges::transform(chart().notes, std::back_inserter(positions), &Note::position);
    return positions;
}

QImage EditorFixture::onScreen(const QWidget& widget)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    const QRect area(widget.mapTo(m_window.get(), QPoint()), widget.size());
    return m_window->screen()
        ->grabWindow(m_window->winId())
        .toImage()
        .copy(area)
        .convertToFormat(QImage::Format_RGB32);
}

QPoint EditorFixture::pointIn(const Column* column, Position position)
{
    if (!column)
        qFatal("The column is not on screen");
    if (!session().view().range().contains(position))
        session().reveal(position);
    return {column->left + column->width / 2, timeline().chartGeometry().axis().y(position)};
}

QPoint EditorFixture::point(Lane lane, Position position)
{
    emit session().laneRevealRequested(lane);
    return pointIn(timeline().chartGeometry().find(lane), position);
}

QPoint EditorFixture::point(EventKind kind, Position position)
{
    return pointIn(timeline().chartGeometry().find(kind), position);
}

QPoint EditorFixture::rulerPoint(Position position)
{
    return pointIn(timeline().chartGeometry().find(Column::Kind::Ruler, 0), position);
}

void EditorFixture::click(Lane lane, Position position, Qt::KeyboardModifiers modifiers,
                          Qt::MouseButton button)
{
    drag({point(lane, position)}, modifiers, button);
}

void EditorFixture::drag(std::initializer_list<QPoint> path, Qt::KeyboardModifiers modifiers,
                         Qt::MouseButton button)
{
    // Through the window, as the system delivers them, so that focus and mouse grabs work as they really do.
    const auto send = [&](QTest::MouseAction action, QPoint point) {
        QTest::mouseEvent(action, m_window->windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                          timeline().mapTo(m_window.get(), point));
    };
    send(QTest::MouseMove, *path.begin());
    send(QTest::MousePress, *path.begin());
    for (const QPoint point : path)
        send(QTest::MouseMove, point);
    send(QTest::MouseRelease, *std::prev(path.end()));
}

QWidget* EditorFixture::focused()
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup->focusWidget() ? popup->focusWidget() : popup;
    // With no window manager, a new dialog gets the keyboard late, and nothing takes it back afterwards.
    if (QWidget* dialog = QApplication::activeModalWidget())
        activate(*dialog);
    else if (!QApplication::focusWidget())
        activate(*m_window);
    return QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get();
}

void EditorFixture::press(const QString& keys)
{
    QTest::keySequence(focused(), QKeySequence(keys));
}

void EditorFixture::type(const QString& text)
{
    QTest::keyClicks(focused(), text);
}

void EditorFixture::setGrid(int division)
{
    press("/");
    type(QString::number(division));
    press("Return");
    QCOMPARE(workbench().tools().grid.division, division);
}

void EditorFixture::trigger(const QString& actionId)
{
    QAction* action = workbench().actions().find(actionId);
    QVERIFY2(action && action->isEnabled(), qPrintable(actionId));
    action->trigger();
}

void EditorFixture::answerNextDialog(std::function<void(QWidget&)> answer)
{
    auto* poll = new QTimer(m_window.get());
    poll->callOnTimeout([poll, respond = std::move(answer), open = QApplication::activeModalWidget()] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || dialog == open || dialog->inherits("QProgressDialog"))
            return;
        poll->stop();
        activate(*dialog);
        respond(*dialog);
    });
    poll->start(2);
}

void EditorFixture::pickNextFile(const QString& path)
{
    answerNextDialog([path](QWidget& dialog) { chooseFile(dialog, path); });
}

} // namespace cw::test
