#include "ui/language/languages.h"

#include <QLocale>
#include <QSettings>

#include <algorithm>
#include <array>

namespace cw {

namespace {

constexpr auto languageSetting = "language";

} // namespace

std::span<const Language> languages()
{
    static const auto all = std::to_array<Language>({
        {"en", "English", {}},
        {"ja", "日本語", {"Noto Sans CJK JP", "Noto Sans JP", "Yu Gothic UI", "Hiragino Sans"}},
        {"ko", "한국어", {"Noto Sans CJK KR", "Noto Sans KR", "Malgun Gothic", "Apple SD Gothic Neo"}},
    });
    return all;
}

const Language& bestLanguage(const QStringList& tags)
{
    for (const QString& tag : tags) {
        const auto found = std::ranges::find(languages(), tag.section('-', 0, 0), &Language::code);
        if (found != languages().end())
            return *found;
    }
    return languages().front();
}

QString chosenLanguageCode()
{
    return QSettings().value(languageSetting).toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(languageSetting, code);
}

const Language& wantedLanguage()
{
    return bestLanguage(QStringList(chosenLanguageCode()) + QLocale::system().uiLanguages());
}

} // namespace cw
