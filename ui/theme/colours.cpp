#include "ui/theme/colours.h"

#include <cmath>
#include <map>

namespace cw {

namespace {

// Lanes differ in lightness as well as in hue, so that colour-blind eyes tell them apart too.
constexpr Colours darkColours{
    .theme = Theme::Dark,
    .window = 0xff22252c,
    .base = 0xff191b21,
    .control = 0xff31353f,
    .border = 0xff3b404c,
    .field = 0xff111317,
    .highlight = 0xff24426a,
    .text = 0xffdde1e8,
    .dimText = 0xffa8b0be,
    .faintText = 0xff6b7280,
    .accent = 0xff4f9df7,
    .selection = 0xfff8e440,
    .playhead = 0xff53e08c,
    .bookmark = 0xffb59cf2,
    .error = 0xfff66d76,
    .warning = 0xfff0b04a,
    .barLine = 0xff7b8496,
    .beatLine = 0xff3a404d,
    .snapLine = 0xff252932,
    .backgroundNote = 0xff7d8aa3,
    .lanes = {0xffeef3fa, 0xff86a8f9, 0xffd99430, 0xffee5559, 0xff27c1a2, 0xff9e5cf7}};

constexpr Colours lightColours{
    .theme = Theme::Light,
    .window = 0xffeceef2,
    .base = 0xffffffff,
    .control = 0xfff6f7f9,
    .border = 0xffc3c8d2,
    .field = 0xfffbfcfd,
    .highlight = 0xffc5ddfa,
    .text = 0xff1d2129,
    .dimText = 0xff555d6c,
    .faintText = 0xff939aa7,
    .accent = 0xff1563c7,
    .selection = 0xffffd21a,
    .playhead = 0xff0a7a3c,
    .bookmark = 0xff7145cf,
    .error = 0xffc22532,
    .warning = 0xff965a00,
    .barLine = 0xff6d7585,
    .beatLine = 0xffbfc5d0,
    .snapLine = 0xffe2e5eb,
    .backgroundNote = 0xff8591a8,
    .lanes = {0xff3a4150, 0xff1860dd, 0xffbc8200, 0xffb51e1e, 0xff009e8c, 0xff872592}};

double luminance(QRgb colour)
{
    const auto linear = [](int channel) {
        const double value = channel / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(qRed(colour)) + 0.7152 * linear(qGreen(colour)) + 0.0722 * linear(qBlue(colour));
}

} // namespace

QRgb Colours::adapted(QRgb colour) const
{
    // Squaring deepens a pale colour, where mixing in black would only muddy it.
    const auto deepen = [](int channel) { return channel * channel / 310; };
    return theme == Theme::Dark ? colour
                                : qRgb(deepen(qRed(colour)), deepen(qGreen(colour)), deepen(qBlue(colour)));
}

const Colours& coloursOf(Theme theme)
{
    return theme == Theme::Dark ? darkColours : lightColours;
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
        return darkColours.backgroundNote;
    return choices[qChecksum(QByteArrayView(family.data(), std::ssize(family))) % choices.size()];
}

QRgb noteValueColour(std::int64_t value)
{
    static const std::map<std::int64_t, QRgb> byValue{
        {4, 0xfff4717c},  {8, 0xff62aefc},  {12, 0xffb894f6}, {16, 0xfff0d560}, {20, 0xff7ad97f},
        {24, 0xfff291cf}, {28, 0xffc7e06a}, {32, 0xfff7a556}, {48, 0xff5fd8dd}, {64, 0xff8fd6b4}};
    const auto found = byValue.find(value);
    return colours().adapted(found == byValue.end() ? 0xffa5acb9 : found->second);
}

QRgb blend(QRgb from, QRgb to, double amount)
{
    const auto mix = [&](int (*channel)(QRgb)) {
        return channel(from) + qRound((channel(to) - channel(from)) * amount);
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

double contrast(QRgb one, QRgb other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QRgb labelColourOn(QRgb fill)
{
    constexpr QRgb black = 0xff000000;
    constexpr QRgb white = 0xffffffff;
    return contrast(fill, black) > contrast(fill, white) ? black : white;
}

} // namespace cw
