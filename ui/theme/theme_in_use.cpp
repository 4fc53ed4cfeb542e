#include "ui/theme/colours.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>
#include <QWidget>

#include <atomic>

namespace cw {

namespace {

constexpr auto themeSetting = "window/theme";

/// One for the application, as its palette is.
std::atomic<Theme> themeInUse = Theme::Dark;

QPalette paletteOf(const Colours& of)
{
    QPalette palette{QColor(of.control), QColor(of.window)};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, of.text);
        palette.setColor(QPalette::Disabled, role, of.faintText);
    }
    palette.setColor(QPalette::Base, of.base);
    palette.setColor(QPalette::AlternateBase, blend(of.base, of.window, 0.5));
    palette.setColor(QPalette::ToolTipBase, of.control);
    palette.setColor(QPalette::Highlight, of.highlight);
    palette.setColor(QPalette::Mid, of.border);
    palette.setColor(QPalette::Link, of.accent);
    palette.setColor(dimRole, of.dimText);
    palette.setColor(warningRole, of.warning);
    palette.setColor(errorRole, of.error);
    return palette;
}

void useTheme(Theme theme)
{
    themeInUse = theme;
    const QPalette palette = paletteOf(colours());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

class ThemeWatcher : public QObject {
public:
    ThemeWatcher(QWidget& widget, std::function<void()> renew) : QObject(&widget), m_renew(std::move(renew))
    {
        widget.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange &&
            std::exchange(m_theme, colours().theme) != colours().theme)
            m_renew();
        return false;
    }

private:
    std::function<void()> m_renew;
    Theme m_theme = colours().theme;
};

} // namespace

const Colours& colours()
{
    return coloursOf(themeInUse.load(std::memory_order_relaxed));
}

void applyTheme()
{
    QApplication::setStyle(new EditorStyle);
    useTheme(QSettings().value(themeSetting).toString() == "light" ? Theme::Light : Theme::Dark);
}

void chooseTheme(Theme theme)
{
    QSettings().setValue(themeSetting, theme == Theme::Light ? "light" : "dark");
    useTheme(theme);
}

void onThemeChange(QWidget& widget, std::function<void()> renew)
{
    new ThemeWatcher(widget, std::move(renew));
}

} // namespace cw
