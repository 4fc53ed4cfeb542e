#include "core/formats/bms/encoding.h"

#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <QStringEncoder>

#include <algorithm>

namespace cw::bms {

namespace {

constexpr std::string_view japanese = "Shift_JIS";
constexpr std::string_view korean = "windows-949";
constexpr auto wholeText = QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom;

QByteArrayView viewOf(std::string_view bytes)
{
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

std::string properName(std::string_view name)
{
    // To the converter "CP949" is another table than the one that charters mean by it.
    if (equalsIgnoringCase(name, "CP949") || equalsIgnoringCase(name, "EUC-KR"))
        return std::string(korean);
    const auto builtIn = QStringConverter::encodingForName(std::string(name).c_str());
    return builtIn ? QStringConverter::nameForEncoding(*builtIn) : std::string(name);
}

} // namespace

bool isAscii(std::string_view bytes)
{
    return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
}

std::string encodingOf(std::string_view bytes)
{
    if (const auto marked = QStringConverter::encodingForData(viewOf(bytes)))
        return QStringConverter::nameForEncoding(*marked);
    if (viewOf(bytes).isValidUtf8())
        return std::string(utf8Name);
    const auto isRareInKorean = [](unsigned char byte) { return byte >= 0x81 && byte <= 0xA0; };
    const bool isJapanese = std::ranges::any_of(bytes, isRareInKorean) && Encoding(japanese).decodes(bytes);
    return std::string(isJapanese || !Encoding(korean).decodes(bytes) ? japanese : korean);
}

Encoding::Encoding(std::string_view name) : m_name(properName(name)), m_decoder(m_name.c_str(), wholeText)
{
    if (!m_decoder.isValid())
        throw Error("unknown-encoding",
                    say("There is no text encoding named “%1”. Try UTF-8, Shift_JIS or windows-949.", name));
}

std::string Encoding::decode(std::string_view bytes) const
{
    if (!isWide() && isAscii(bytes))
        return std::string(bytes);
    return QString(m_decoder(viewOf(bytes))).toStdString();
}

bool Encoding::decodes(std::string_view bytes) const
{
    if (m_name == utf8Name)
        return viewOf(bytes).isValidUtf8();
    QStringDecoder decoder(m_name.c_str(), wholeText);
    [[maybe_unused]] const QString text = decoder(viewOf(bytes));
    return !decoder.hasError();
}

std::optional<std::string> Encoding::encode(std::string_view text) const
{
    if (m_name == utf8Name || (!isWide() && isAscii(text)))
        return std::string(text);
    const QString characters = QStringDecoder(QStringConverter::Utf8, wholeText)(viewOf(text));
    QStringEncoder encoder(m_name.c_str(), QStringConverter::Flag::Stateless);
    std::string bytes = QByteArray(encoder(characters)).toStdString();
    return decode(bytes) == text ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace cw::bms
