#include "ui/files/layout_box.h"

#include "core/formats/layouts/layout_file.h"
#include "ui/files/questions.h"

#include <QSettings>

#include <algorithm>

namespace cw {

namespace {

constexpr auto lastLayoutSetting = "newSongLayout";

} // namespace

LayoutBox::LayoutBox() : m_layouts(availableLayouts().layouts)
{
    setMaxVisibleItems(20);
    for (const Shared<Layout>& layout : m_layouts) {
        const QString id = QString::fromStdString(layout->id);
        addItem(FilesText::tr("%1 (%2 lanes)").arg(id).arg(layout->laneCount()), id);
    }
    const QVariant last = QSettings().value(lastLayoutSetting, QString::fromStdString(defaultLayout()->id));
    setCurrentIndex(std::max(0, findData(last)));
}

Shared<Layout> LayoutBox::confirm() const
{
    QSettings().setValue(lastLayoutSetting, currentData());
    return m_layouts.at(currentIndex());
}

} // namespace cw
