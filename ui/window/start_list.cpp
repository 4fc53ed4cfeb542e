#include "ui/window/start_list.h"

#include "ui/theme/colours.h"
#include "ui/theme/icons.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cw {

namespace {

constexpr int detailRole = Qt::AccessibleDescriptionRole;
constexpr int keysRole = Qt::UserRole;
constexpr int mostRowsShown = 8;

class StartRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isCurrent = option.state.testFlag(QStyle::State_HasFocus);
        if (isCurrent || option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect,
                              isCurrent ? colours().highlight : blend(colours().base, colours().text, 0.08));
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {option.rect.left() + 12, option.rect.top(), 22, option.rect.height()});
        const QRect area = option.rect.adjusted(46, 8, -12, -8);
        const auto write = [&](int role, QRgb colour, Qt::Alignment place, int room) {
            painter->setPen(colour);
            painter->drawText(
                area, static_cast<int>(place) | Qt::TextSingleLine,
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideMiddle, room));
        };
        const int keysWidth = option.fontMetrics.horizontalAdvance(index.data(keysRole).toString());
        write(Qt::DisplayRole, colours().text, Qt::AlignTop, area.width() - keysWidth);
        write(keysRole, colours().dimText, Qt::AlignTop | Qt::AlignRight, area.width());
        write(detailRole, colours().dimText, Qt::AlignBottom, area.width());
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + 18};
    }
};

} // namespace

StartList::StartList(const QString& name)
{
    setAccessibleName(name);
    setItemDelegate(new StartRowDelegate(this));
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { m_runs.at(index.row())(); });
}

void StartList::addRow(const Row& row, std::function<void()> run)
{
    auto* item = new QListWidgetItem(themeIcon(row.icon), row.title, this);
    item->setData(detailRole, row.detail);
    item->setData(keysRole, row.keys);
    m_runs.push_back(std::move(run));
}

QSize StartList::sizeHint() const
{
    return {300, std::min(count(), mostRowsShown) * sizeHintForRow(0) + 2 * frameWidth()};
}

void StartList::keyPressEvent(QKeyEvent* event)
{
    // Not through `activated`, which on some desktops a click sends as well.
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem())
        m_runs.at(currentRow())();
    else
        QListWidget::keyPressEvent(event);
}

} // namespace cw
