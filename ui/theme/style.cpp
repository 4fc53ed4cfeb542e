#include "ui/theme/style.h"

#include "ui/theme/colours.h"
#include "ui/theme/control_painter.h"
#include "ui/theme/focus_ring.h"
#include "ui/theme/icons.h"

#include <QAbstractItemView>
#include <QDialogButtonBox>
#include <QLayout>

#include <map>

namespace cw {

EditorStyle::EditorStyle() : QProxyStyle("Fusion")
{
    ringTheFocus(*this);
}

void EditorStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (!qobject_cast<QDialogButtonBox*>(widget))
        return;
    // The box hands the focus to its first button, and in Qt 6.4 Tab then passes over those made before that
    // one.
    widget->setFocusProxy(nullptr);
    widget->setFocusPolicy(Qt::NoFocus);
    QWidget* last = nullptr;
    for (int index = 0; index < widget->layout()->count(); ++index) {
        QWidget* button = widget->layout()->itemAt(index)->widget();
        if (last && button)
            QWidget::setTabOrder(last, button);
        last = button ? button : last;
    }
}

void EditorStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const
{
    const ControlPainter draw(*painter, *option);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return draw.button();
    case PE_PanelButtonTool:
        return draw.toolButton();
    case PE_IndicatorCheckBox:
        return draw.checkBox();
    case PE_IndicatorRadioButton:
        return draw.radioButton();
    case PE_IndicatorDockWidgetResizeHandle:
        return draw.separator();
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(option->rect.center().x(), option->rect.top() + 5, 1,
                                 option->rect.height() - 10, colours().border);
    case PE_PanelLineEdit:
        // One with no frame lies inside another control, or is only there to be read.
        return frame && frame->lineWidth > 0 ? draw.field()
                                             : QProxyStyle::drawPrimitive(element, option, painter, widget);
    case PE_Frame:
        return draw.box(option->rect, colours().border, 0, 0);
    case PE_FrameTabBarBase:
        return draw.line(Qt::BottomEdge, colours().border);
    case PE_PanelMenu:
        return draw.box(option->rect, blend(colours().border, colours().dimText, 0.3), colours().control, 0);
    case PE_FrameMenu:
        return;
    case PE_FrameFocusRect:
        if (!takesFocusRing(widget) ||
            (qobject_cast<const QAbstractItemView*>(widget) && draw.has(State_KeyboardFocusChange)))
            draw.box(option->rect, colours().accent, 0, 2);
        return;
    case PE_IndicatorTabClose:
        if (draw.has(State_MouseOver))
            draw.box(option->rect, 0, colours().border);
        return themeIcon("close", &Colours::dimText).paint(painter, option->rect.adjusted(3, 3, -3, -3));
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void EditorStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const ControlPainter draw(*painter, *option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_MenuItem && item && item->menuItemType == QStyleOptionMenuItem::Separator &&
        item->text.isEmpty()) {
        painter->fillRect(item->rect.left() + 6, item->rect.center().y(), item->rect.width() - 12, 1,
                          blend(colours().border, colours().dimText, 0.2));
    } else if (element == CE_TabBarTabShape) {
        draw.tab();
    } else if (element == CE_ToolBar) {
        if (widget && widget->parentWidget() == widget->window())
            draw.line(Qt::BottomEdge, colours().border);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, colours().window);
        draw.line(Qt::BottomEdge, colours().border);
        draw.line(Qt::RightEdge, colours().border);
    } else if (element == CE_ProgressBarContents && progress) {
        QStyleOptionProgressBar vivid = *progress;
        vivid.palette.setColor(QPalette::Highlight, blend(colours().highlight, colours().accent, 0.4));
        QProxyStyle::drawControl(element, &vivid, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void EditorStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                     QPainter* painter, const QWidget* widget) const
{
    const ControlPainter draw(*painter, *option);
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    const bool isHorizontal = slider && slider->orientation == Qt::Horizontal;
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        combo->editable ? draw.field() : draw.button();
        draw.chevron(part(SC_ComboBoxArrow), Qt::DownArrow);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        draw.field();
        if (spin->buttonSymbols == QAbstractSpinBox::NoButtons)
            return;
        draw.chevron(part(SC_SpinBoxUp), Qt::UpArrow,
                     spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        draw.chevron(part(SC_SpinBoxDown), Qt::DownArrow,
                     spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    } else if (control == CC_ScrollBar && slider) {
        const bool canMove = slider->maximum > slider->minimum;
        painter->fillRect(option->rect, colours().window);
        draw.chevron(part(SC_ScrollBarSubLine), isHorizontal ? Qt::LeftArrow : Qt::UpArrow, canMove);
        draw.chevron(part(SC_ScrollBarAddLine), isHorizontal ? Qt::RightArrow : Qt::DownArrow, canMove);
        if (canMove)
            draw.thumb(part(SC_ScrollBarSlider));
    } else if (control == CC_Slider && isHorizontal) {
        draw.slider(part(SC_SliderHandle));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize EditorStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                    const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    // Or the dialog would be narrower than its title.
    if (type == CT_SpinBox && widget && widget->window()->inherits("QInputDialog"))
        return size.expandedTo({300, 0});
    if (type == CT_PushButton)
        return size.expandedTo({contents.width() + 22, 0});
    return type == CT_ItemViewItem ? size.expandedTo({0, option->fontMetrics.height() + 6}) : size;
}

int EditorStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    static const std::map<PixelMetric, int> ours{
        {PM_ScrollBarExtent, 12}, {PM_DockWidgetSeparatorExtent, 5}, {PM_MessageBoxIconSize, 36},
        {PM_TabBarTabHSpace, 18}, {PM_TabBarTabShiftVertical, 0},    {PM_TabBarBaseOverlap, 1}};
    // The two spacings are equal, or a row of widgets inside a form would inherit none.
    static const std::map<PixelMetric, int> inDialogs{
        {PM_LayoutLeftMargin, 14},   {PM_LayoutTopMargin, 14},        {PM_LayoutRightMargin, 14},
        {PM_LayoutBottomMargin, 14}, {PM_LayoutHorizontalSpacing, 8}, {PM_LayoutVerticalSpacing, 8}};
    const std::map<PixelMetric, int>& sizes =
        inDialogs.contains(metric) && widget && widget->inherits("QDialog") ? inDialogs : ours;
    const auto found = sizes.find(metric);
    return found == sizes.end() ? QProxyStyle::pixelMetric(metric, option, widget) : found->second;
}

QIcon EditorStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    static const std::map<StandardPixmap, const char*> ours{{SP_TitleBarCloseButton, "close"},
                                                            {SP_DockWidgetCloseButton, "close"},
                                                            {SP_LineEditClearButton, "close"},
                                                            {SP_TitleBarNormalButton, "float"},
                                                            {SP_MessageBoxWarning, "warning"},
                                                            {SP_MessageBoxCritical, "error"},
                                                            {SP_MessageBoxInformation, "hint"},
                                                            {SP_MessageBoxQuestion, "help"},
                                                            {SP_ToolBarHorizontalExtensionButton, "more"},
                                                            {SP_ArrowBack, "left"},
                                                            {SP_ArrowForward, "right"},
                                                            {SP_FileDialogToParent, "up"},
                                                            {SP_FileDialogNewFolder, "add"},
                                                            {SP_DirIcon, "folder"},
                                                            {SP_DirHomeIcon, "folder"},
                                                            {SP_FileIcon, "new"},
                                                            {SP_FileDialogListView, "side-by-side"},
                                                            {SP_FileDialogDetailedView, "list"}};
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
