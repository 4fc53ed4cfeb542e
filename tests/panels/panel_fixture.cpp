#include "tests/panels/panel_fixture.h"

#include "ui/panels/problems/install.h"
#include "ui/panels/properties/install.h"
#include "ui/panels/sounds/install.h"
#include "ui/panels/statistics/install.h"
#include "ui/playback/install.h"

#include <QListView>

namespace cw::test {

namespace {

void installSilentPlayback(Workbench& workbench)
{
    installPlaybackWith(workbench, [](const auto&) { return makeSilentSoundCard(); });
}

} // namespace

PanelFixture::PanelFixture(const char* panel, Project project)
    : EditorFixture(std::move(project), {installSilentPlayback, installSounds, installProperties,
                                         installStatistics, installProblems}),
      m_panel(static_cast<LivePanel*>(workbench().showPanel(panel)))
{
    settle();
}

void PanelFixture::settle()
{
    QTRY_VERIFY(m_panel->isUpToDate());
    QCoreApplication::processEvents();
}

void PanelFixture::clickOn(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers)
{
    QVERIFY(widget.isVisible());
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, modifiers,
                      widget.mapTo(&window(), point.isNull() ? widget.rect().center() : point));
}

void PanelFixture::clickRow(int row, Qt::KeyboardModifiers modifiers)
{
    settle();
    const auto& list = find<QListView>();
    clickOn(*list.viewport(), list.visualRect(list.model()->index(row, 0)).center(), modifiers);
}

QString PanelFixture::rows()
{
    settle();
    const QAbstractItemModel& model = *find<QListView>().model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts << model.index(row, 0).data().toString();
    return texts.join('|');
}

} // namespace cw::test
