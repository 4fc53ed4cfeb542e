#pragma once

#include <QMessageBox>

#include <vector>

// Message boxes. Their text is plain, since it often holds names from a stranger's chart.

namespace cw {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// The index of the answer. The first is the default, and Escape gives the last.
[[nodiscard]] std::size_t ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                              const std::vector<Answer>& answers);

/// A box with nothing to choose.
void tell(QWidget* parent, QMessageBox::Icon icon, const QString& text);

[[nodiscard]] QString outOfMemoryText();

} // namespace cw
