#include "ui/theme/style.h"

#include "ui/theme/colours.h"
#include "ui/theme/icons.h"

#include <QPainter>
#include <QStyleOption>

namespace cw {

namespace {

void drawRounded(QPainter& painter, const QRectF& box, const QPen& pen, const QBrush& brush, qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace

void EditorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const
{
    const auto has = [&](StateFlag flag) { return option->state.testFlag(flag); };
    if (element == PE_IndicatorTabClose) {
        if (has(State_MouseOver))
            drawRounded(*painter, option->rect, Qt::NoPen, QColor(colours().border), 3);
        themeIcon("close").paint(painter, option->rect.adjusted(2, 2, -2, -2));
        return;
    }
    if (element == PE_PanelMenu) {
        painter->fillRect(option->rect, blend(colours().border, colours().dimText, 0.3));
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), colours().control);
        return;
    }
    if (element == PE_FrameMenu)
        return;
    if (element == PE_PanelButtonTool && has(State_On)) {
        drawRounded(*painter, option->rect, QColor(blend(colours().window, colours().accent, 0.6)),
                    QColor(blend(colours().window, colours().accent, 0.25)), 3);
        return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const QColor outline = blend(colours().window, colours().dimText, has(State_Enabled) ? 0.8 : 0.3);
    if (element == PE_IndicatorCheckBox)
        drawRounded(*painter, option->rect, outline, Qt::NoBrush, 1);
    else if (element == PE_IndicatorRadioButton)
        drawRounded(*painter, option->rect, outline, Qt::NoBrush, option->rect.height() / 2.0);
}

void EditorStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator &&
        item->text.isEmpty())
        painter->fillRect(item->rect.left() + 6, item->rect.center().y(), item->rect.width() - 12, 1,
                          blend(colours().border, colours().dimText, 0.2));
    else
        QProxyStyle::drawControl(element, option, painter, widget);
}

QIcon EditorStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    static const std::map<StandardPixmap, const char*> ours{
        {SP_TitleBarCloseButton, "close"},  {SP_DockWidgetCloseButton, "close"},
        {SP_LineEditClearButton, "close"},  {SP_TitleBarNormalButton, "duplicate"},
        {SP_MessageBoxWarning, "warning"},  {SP_MessageBoxCritical, "error"},
        {SP_MessageBoxInformation, "hint"}, {SP_MessageBoxQuestion, "hint"}};
    const auto found = ours.find(icon);
    return found == ours.end() ? QProxyStyle::standardIcon(icon, option, widget) : themeIcon(found->second);
}

int EditorStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* result) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_DockWidget_ButtonsHaveFrame ||
        hint == SH_EtchDisabledText)
        return 0;
    return hint == SH_Menu_Scrollable ? 1 : QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace cw
