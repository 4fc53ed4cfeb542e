#pragma once

#include <QStringList>

#include <span>

namespace cw {

struct Language {
    QString code; ///< As in the names of the .ts files: "ja".
    QString name; ///< In its own words, so that it is found from any other language.
    /// Those of Linux, Windows and macOS. Japanese and Korean draw the same Han characters differently.
    QStringList fonts;
};

/// English is the first.
[[nodiscard]] std::span<const Language> languages();
/// The first of tags such as "ja-JP" that there is a language for, or else English.
[[nodiscard]] const Language& bestLanguage(const QStringList& tags);

/// Empty for the system's language.
[[nodiscard]] QString chosenLanguageCode();
void chooseLanguage(const QString& code);
/// The chosen language, or the system's.
[[nodiscard]] const Language& wantedLanguage();

} // namespace cw
