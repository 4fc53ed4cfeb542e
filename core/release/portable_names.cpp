#include "core/release/portable_names.h"

#include "core/model/text.h"
#include "core/model/translation.h"

#include <QRegularExpression>

namespace cw {

std::string portableText(std::string_view text, std::string_view fallback)
{
    constexpr qsizetype longest = 60;
    static const QRegularExpression accents("\\p{Mn}");
    static const QRegularExpression others("[^A-Za-z0-9_-]+");
    static const QRegularExpression edges("^[_-]+|[_-]+$");
    static const QRegularExpression windowsDevice("^(con|prn|aux|nul|com\\d|lpt\\d)$",
                                                  QRegularExpression::CaseInsensitiveOption);
    QString name = QString::fromUtf8(text.data(), std::ssize(text)).left(2 * longest);
    name = name.normalized(QString::NormalizationForm_KD).remove(accents).replace(others, "_");
    name = name.left(longest).remove(edges);
    if (name.contains(windowsDevice))
        name += '_';
    return name.isEmpty() ? std::string(fallback) : name.toStdString();
}

std::string_view stemOfName(std::string_view name)
{
    name.remove_prefix(name.find_last_of("/\\") + 1);
    return name.substr(0, name.rfind('.'));
}

std::string PortableNames::take(const std::string& kind, std::string_view stem, std::string_view extension)
{
    const std::string wanted = portableText(stem, kind);
    const std::string ending = '.' + lowerCase(portableText(extension, "dat"));
    for (int& copy = m_copies[kind + '/' + lowerCase(wanted)];;) {
        const std::string free = ++copy == 1 ? wanted : spell("%1_%2", wanted, copy);
        if (m_taken.insert(kind + '/' + lowerCase(free)).second &&
            m_taken.insert(lowerCase(free) + ending).second)
            return free + ending;
    }
}

} // namespace cw
