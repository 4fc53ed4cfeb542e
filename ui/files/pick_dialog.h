#pragma once

#include <QDialog>

class QDialogButtonBox;
class QTreeWidget;

namespace cw {

/// A table to pick rows from, with a button for each thing that can be done to them.
class PickDialog : public QDialog {
public:
    PickDialog(QWidget* parent, const QString& title, const QString& text, const QStringList& columns);

    [[nodiscard]] QTreeWidget& table() const { return *m_table; }
    /// `exec` returns `result`, which is above zero. The first is also what Enter and a double click do.
    void addChoice(const QString& text, int result);
    void addCancel(const QString& text);
    /// In rising order.
    [[nodiscard]] std::vector<std::size_t> pickedRows() const;

private:
    QTreeWidget* m_table;
    QDialogButtonBox* m_buttons;
};

[[nodiscard]] QString momentText(const QDateTime& moment);

} // namespace cw
