#pragma once

#include <QDockWidget>
#include <QTimer>

#include <functional>

namespace cw {

/// A dock that builds its panel only when it is first seen.
class PanelDock : public QDockWidget {
    Q_OBJECT

public:
    PanelDock(const QString& id, const QString& title, int usualHeight, std::function<QWidget*()> create,
              QWidget* parent);

    QWidget* content();
    void fillWhenSeen();
    /// Open, and not behind another tab.
    [[nodiscard]] bool isInFront() const { return m_inFront; }

private:
    void fitTitleBar();

    QTimer m_titleTimer;
    std::function<QWidget*()> m_create;
    QWidget* m_content = nullptr;
    bool m_inFront = false;
    bool m_mayFill = false;
};

} // namespace cw
