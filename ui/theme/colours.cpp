#include "ui/theme/colours.h"

#include "ui/theme/dark_style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

#include <array>

namespace cw {

QRgb laneColour(LaneRole role)
{
    static constexpr std::array<QRgb, 6> byRole{0xffe4e8f0, 0xff62aefc, 0xfff5c862,
                                                0xfffa8072, 0xff35cbbb, 0xfff4626f};
    return byRole.at(static_cast<std::size_t>(role));
}

QRgb soundColour(const Sound& sound)
{
    static constexpr std::array<QRgb, 10> choices{0xff6fb1f5, 0xfff2a65a, 0xff72d09b, 0xffe58bc0, 0xffb59cf2,
                                                  0xffe3d26f, 0xff5fcfd6, 0xfff08a7e, 0xffa9cc6b, 0xffc9b39a};
    if (sound.colour != 0)
        return sound.colour | 0xff000000;
    std::string_view family = sound.group;
    if (family.empty() && sound.fileName()) {
        family = *sound.fileName();
        family = family.substr(0, family.find_first_of("0123456789_-. ", 1));
    }
    if (family.empty())
        return colours::backgroundNote;
    return choices[qChecksum(QByteArrayView(family.data(), std::ssize(family))) % choices.size()];
}

QRgb noteValueColour(std::int64_t value)
{
    static const std::map<std::int64_t, QRgb> byValue{
        {4, 0xfff4717c},  {8, 0xff62aefc},  {12, 0xffb894f6}, {16, 0xfff0d560}, {20, 0xff7ad97f},
        {24, 0xfff291cf}, {28, 0xffc7e06a}, {32, 0xfff7a556}, {48, 0xff5fd8dd}, {64, 0xff8fd6b4}};
    const auto found = byValue.find(value);
    return found == byValue.end() ? 0xffa5acb9 : found->second;
}

QRgb blend(QRgb from, QRgb to, double amount)
{
    const auto mix = [&](int (*channel)(QRgb)) {
        return channel(from) + qRound((channel(to) - channel(from)) * amount);
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

void applyTheme()
{
    QApplication::setStyle(new DarkStyle);
    QPalette palette{QColor(colours::control), QColor(colours::window)};
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours::text);
        palette.setColor(QPalette::Disabled, role, blend(colours::window, colours::dimText, 0.8));
    }
    palette.setColor(QPalette::Base, colours::base);
    palette.setColor(QPalette::AlternateBase, blend(colours::base, colours::window, 0.5));
    palette.setColor(QPalette::ToolTipBase, colours::control);
    palette.setColor(QPalette::PlaceholderText, colours::dimText);
    palette.setColor(QPalette::Highlight, blend(colours::window, colours::accent, 0.55));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours::accent);

    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace cw
