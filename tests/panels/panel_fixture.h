#pragma once

#include "tests/check/checked_song.h"
#include "tests/editor_fixture/editor_fixture.h"
#include "ui/panels/common/live_panel.h"

class QListView;

namespace cw::test {

/// The window with the four panels, one of them in front, and a sound device that nobody hears.
class PanelFixture : public EditorFixture {
public:
    PanelFixture(const char* panel, Project project);

    [[nodiscard]] LivePanel& panel() { return *m_panel; }
    template <typename Widget>
    [[nodiscard]] Widget& find(const QString& name = {})
    {
        auto* widget = m_panel->findChild<Widget*>(name);
        if (!widget)
            qFatal("The panel has no \"%s\"", qPrintable(name));
        return *widget;
    }
    /// Waits until the panel shows the project as it is.
    void settle();

    /// The middle of the widget, unless a point is given.
    void clickOn(QWidget& widget, QPoint point = {}, Qt::KeyboardModifiers modifiers = {});
    void clickRow(int row, Qt::KeyboardModifiers modifiers = {});
    /// The text of the list's rows, once settled, with "|" between.
    [[nodiscard]] QString rows();

private:
    LivePanel* m_panel;
};

} // namespace cw::test
