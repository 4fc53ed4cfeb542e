#pragma once

#include "tests/editor_fixture/dialogs.h"
#include "tests/support/suite.h"
#include "ui/timeline/timeline.h"
#include "ui/window/main_window.h"

namespace cw::test {

/// A song at 120 BPM with one empty chart, and sounds 1 to 3 named a.wav, b.wav and c.wav.
[[nodiscard]] Project smallProject(std::string_view layout = "beat-7k", std::vector<Note> notes = {});

/// The real window, with fresh settings, driven by real mouse and key events.
class EditorFixture {
public:
    using Feature = void (*)(Workbench&);

    /// With no file open.
    explicit EditorFixture(std::initializer_list<Feature> features);
    EditorFixture(Project project, std::initializer_list<Feature> features = {});

    [[nodiscard]] MainWindow& window() { return *m_window; }
    [[nodiscard]] Workbench& workbench() { return m_window->workbench(); }
    [[nodiscard]] Timeline& timeline() { return m_window->timeline(); }
    [[nodiscard]] Session& session() { return *workbench().session(); }
    [[nodiscard]] const Chart& chart() { return session().chart(); }
    [[nodiscard]] std::vector<Note> notes() { return chart().notes.toVector(); }
    [[nodiscard]] std::vector<Position> notePositions();

    /// The pixels that a widget's own repaints have left in the window, where `grab` paints them afresh.
    [[nodiscard]] QImage onScreen(const QWidget& widget);

    /// The place on the timeline, which is scrolled to if it is not on screen.
    [[nodiscard]] QPoint point(Lane lane, Position position);
    [[nodiscard]] QPoint point(EventKind kind, Position position);
    [[nodiscard]] QPoint rulerPoint(Position position);

    void click(Lane lane, Position position, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    /// Presses at the first point, moves through the others and releases at the last.
    void drag(std::initializer_list<QPoint> path, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// Presses keys such as "Ctrl+Z" in whichever widget has the focus.
    void press(const QString& keys);
    void type(const QString& text);
    /// Types a division into the toolbar's grid box.
    void setGrid(int division);
    /// As its menu item would. Fails the test if there is no such action or it is disabled.
    void trigger(const QString& actionId);
    /// Has `answer` called with the next modal dialog, once that is open. It must close the dialog.
    void answerNextDialog(std::function<void(QWidget&)> answer);
    void pickNextFile(const QString& path);

private:
    [[nodiscard]] QPoint pointIn(const Column* column, Position position);
    [[nodiscard]] QWidget* focused();

    std::unique_ptr<MainWindow> m_window;
};

} // namespace cw::test
