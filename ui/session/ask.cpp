#include "ui/session/ask.h"

#include "ui/session/session.h"

#include <QGuiApplication>
#include <QPushButton>

#include <algorithm>
#include <tuple>

namespace cw {

std::size_t ask(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                const std::vector<Answer>& answers)
{
    QMessageBox box(icon, QGuiApplication::applicationDisplayName(), {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    std::vector<QPushButton*> buttons;
    buttons.reserve(answers.size());
    for (const Answer& answer : answers)
        buttons.push_back(box.addButton(answer.text, answer.role));
    if (buttons.empty())
        buttons.push_back(box.addButton(QMessageBox::Ok));
    box.setDefaultButton(buttons.front());
    box.setEscapeButton(buttons.back());
    box.exec();
    return std::find(buttons.begin(), buttons.end() - 1, box.clickedButton()) - buttons.begin();
}

void tell(QWidget* parent, QMessageBox::Icon icon, const QString& text)
{
    std::ignore = ask(parent, icon, text, {});
}

QString outOfMemoryText()
{
    return Session::tr(
        "There is not enough memory for this. Save your work, and close other songs or programs.");
}

} // namespace cw
