#pragma once

#include <QListWidget>

#include <functional>

namespace cw {

/// A column of the start page, whose rows each run with one click or with Enter.
class StartList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        QString icon;
        QString title;
        QString detail;
        QString keys;
    };

    explicit StartList(const QString& name);

    void addRow(const Row& row, std::function<void()> run);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<std::function<void()>> m_runs;
};

} // namespace cw
