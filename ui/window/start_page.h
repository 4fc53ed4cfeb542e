#pragma once

#include "ui/session/workbench.h"

#include <QWidget>

namespace cw {

/// What the window shows while no file is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(Workbench& workbench) : m_workbench(workbench) {}

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] QWidget* createContent();

    Workbench& m_workbench;
    QWidget* m_content = nullptr;
};

} // namespace cw
