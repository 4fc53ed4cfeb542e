#include "ui/panels/statistics/figure_table.h"

#include "ui/panels/common/live_panel.h"

#include <QGridLayout>
#include <QLabel>

#include <algorithm>
#include <numeric>
#include <utility>

namespace cw {

FigureTable::FigureTable(const std::vector<Figure>& figures) : m_grid(new QGridLayout(this))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(8);
    m_grid->setVerticalSpacing(3);
    for (const Figure& figure : figures) {
        m_cells.push_back(captionLabel(figure.caption));
        m_cells.emplace_back(valueLabel())->setObjectName(figure.id);
    }
    arrange();
}

void FigureTable::setValues(const std::vector<Figure>& figures)
{
    for (std::size_t index = 0; index < figures.size(); ++index) {
        QLabel* value = m_cells[2 * index + 1];
        value->setText(figures[index].value);
        value->setToolTip(plainToolTip(figures[index].value));
    }
    arrange();
}

void FigureTable::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

std::vector<int> FigureTable::widthsOfTwoToARow() const
{
    std::vector<int> widths(4);
    for (std::size_t index = 0; index < m_cells.size(); ++index)
        widths[index % 4] = std::max(widths[index % 4], m_cells[index]->sizeHint().width());
    return widths;
}

void FigureTable::arrange()
{
    const std::vector<int> widths = widthsOfTwoToARow();
    const bool twoFit = std::reduce(widths.begin(), widths.end(), 3 * m_grid->horizontalSpacing()) <= width();
    // Room in proportion to need, since a value has no least width of its own.
    m_grid->setColumnStretch(1, twoFit ? widths[1] : 1);
    m_grid->setColumnStretch(3, twoFit ? widths[3] : 0);
    const int columns = twoFit ? 4 : 2;
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int index = 0; index < std::ssize(m_cells); ++index) {
        m_grid->removeWidget(m_cells[index]);
        // Where two do not fit, the right-hand figures go under the left-hand ones.
        const int below = twoFit || index % 4 < 2 ? 0 : static_cast<int>(m_cells.size() + 3) / 4;
        m_grid->addWidget(m_cells[index], below + index / 4, index % columns);
    }
}

} // namespace cw
