#include "ui/files/layout_box.h"

#include "ui/files/questions.h"

#include <QSettings>

#include <algorithm>

namespace cw {

namespace {

constexpr auto lastLayoutSetting = "newSongLayout";

} // namespace

LayoutBox::LayoutBox(const std::optional<Shared<Layout>>& current) : m_choices(availableLayouts())
{
    setMaxVisibleItems(20);
    std::vector<Shared<Layout>>& layouts = m_choices.layouts;
    if (current && std::ranges::count(layouts, *current) == 0)
        layouts.push_back(*current);
    for (const Shared<Layout>& layout : layouts) {
        const QString id = QString::fromStdString(layout->id);
        addItem(FilesText::tr("%1 (%n lanes)", nullptr, layout->laneCount()).arg(id), id);
    }
    const QVariant last = QSettings().value(lastLayoutSetting, QString::fromStdString(defaultLayout()->id));
    setCurrentIndex(current ? static_cast<int>(std::ranges::find(layouts, *current) - layouts.begin())
                            : std::max(0, findData(last)));
}

Shared<Layout> LayoutBox::confirm() const
{
    QSettings().setValue(lastLayoutSetting, currentData());
    return chosen();
}

} // namespace cw
