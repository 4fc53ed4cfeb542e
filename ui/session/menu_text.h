#pragma once

#include <QString>

namespace cw {

/// Without the mark of its menu key, which is "&File" in English and "ファイル(&F)" in Japanese and Korean.
[[nodiscard]] inline QString withoutMnemonic(QString text)
{
    if (const qsizetype at = text.indexOf(u"(&"); at >= 0 && text.sliced(at + 2).indexOf(u')') == 1)
        text.remove(at, 4);
    return text.remove(u'&');
}

} // namespace cw
