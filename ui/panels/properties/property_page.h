#pragma once

#include "ui/session/workbench.h"

#include <QLineEdit>
#include <QScrollArea>

class QFormLayout;

namespace cw {

/// One value of the project. What is typed takes effect on Enter, on leaving, and before a save or a change
/// of tab; Escape takes it back.
class ValueEdit : public QLineEdit {
public:
    ValueEdit(Workbench& workbench, std::function<void(const QString&)> apply);

    /// Shows the project's value, unless the user is typing another.
    void setValue(const QString& value);
    void commit();
    void revert();

protected:
    bool event(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Workbench& m_workbench;
    std::function<void(const QString&)> m_apply;
    QString m_value;
    QString m_composing; ///< What an input method shows at the cursor, and has not yet committed.
};

/// A scrolling form.
class PropertyPage : public QScrollArea {
protected:
    explicit PropertyPage(Workbench& workbench);

    void addRow(const QString& caption, QWidget* field);
    ValueEdit* addValue(const QString& id, const QString& caption, std::function<void(const QString&)> apply);

    [[nodiscard]] Workbench& workbench() const { return m_workbench; }
    [[nodiscard]] QFormLayout& form() const { return *m_form; }

private:
    Workbench& m_workbench;
    QFormLayout* m_form;
};

/// NaN for text that is not a number, which every operation refuses in its own words.
[[nodiscard]] double typedNumber(const QString& text);

} // namespace cw
