#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;

namespace cw {

struct Figure {
    const char* id;
    QString caption;
    QString value;
};

/// Two figures to a row, or one where two would cut a number short.
class FigureTable : public QWidget {
public:
    explicit FigureTable(const std::vector<Figure>& figures);

    /// The figures that it was made with, in the same order.
    void setValues(const std::vector<Figure>& figures);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] std::vector<int> widthsOfTwoToARow() const;
    void arrange();

    QGridLayout* m_grid;
    std::vector<QLabel*> m_cells; ///< Each caption, and then its value.
    int m_columns = 0;
};

} // namespace cw
