#pragma once

#include "ui/session/workbench.h"

#include <QTimer>
#include <QWidget>

namespace cw {

/// Where the mouse is, what it would do there, and passing messages. Unlike labels, it never asks for a new
/// layout when its text changes.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(Workbench& workbench);

    void showPointer(const QString& place, const QString& hint);
    /// What the mouse does on a control outside the timeline.
    void showTip(const QString& tip) { setPart(m_tip, tip); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setPart(QString& part, const QString& text);

    QString m_place;
    QString m_hint;
    QString m_tip;
    QString m_message;
    QString m_selection;
    QTimer m_messageTimer;
    QTimer m_repaintTimer;
};

} // namespace cw
