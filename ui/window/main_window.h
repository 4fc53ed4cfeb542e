#pragma once

#include "ui/session/workbench.h"

#include <QMainWindow>

namespace cw {

class EditorPage;
class Navigator;
class Timeline;

/// The frame around the timeline. It knows no feature: they add themselves through the workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `installFeatures` runs before menus, toolbar and docks are arranged.
    explicit MainWindow(const std::function<void(Workbench&)>& installFeatures);
    ~MainWindow() override;

    [[nodiscard]] Workbench& workbench() { return *m_workbench; }
    [[nodiscard]] Timeline& timeline();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addWindowActions();
    void restoreArrangement();
    void updateTitle();

    std::unique_ptr<Workbench> m_workbench;
    Navigator* m_navigator;
    EditorPage* m_editor = nullptr;
    QByteArray m_firstArrangement;
};

} // namespace cw
