#pragma once

#include "tests/bench/clocks.h"

#include <QObject>
#include <QWidget>

namespace cw::bench {

/// Answers each dialog and menu as soon as it has been painted. One that shows progress is left to end.
class DialogAnswerer : public QObject {
public:
    enum class Answer : std::uint8_t {
        Cancel,
        AcceptFirst, ///< As it is filled in, unless it asks for a file. Any that follow are cancelled.
    };

    DialogAnswerer(const QWidget& window, Answer answer);

    /// Whether one is open, or has yet to be painted.
    [[nodiscard]] bool isAwaiting() const;
    /// When the first one to be cancelled had been painted.
    [[nodiscard]] std::optional<Took> cancelledAt() const { return m_cancelledAt; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool wantsAnswer(const QWidget* widget) const;
    void answer(QWidget& widget);

    const QWidget& m_window;
    Answer m_answer;
    std::optional<Took> m_cancelledAt;
};

} // namespace cw::bench
