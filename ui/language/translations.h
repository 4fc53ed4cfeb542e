#pragma once

#include "ui/language/languages.h"

#include <QFont>
#include <QMultiHash>
#include <QTranslator>

#include <mutex>

namespace cw {

/// While it lives, new texts of the window, of core and of Qt are in one language, and in a font for it.
class Translations : public QTranslator {
    Q_OBJECT

public:
    explicit Translations(const Language& language);
    ~Translations() override;

    QString translate(const char* context, const char* source, const char* comment, int count) const override;

    /// Those of the application; null if it has none.
    [[nodiscard]] static const Translations* inUse();
    [[nodiscard]] const Language& language() const { return m_language; }
    /// The English texts that have been translated as `text`.
    [[nodiscard]] QStringList englishOf(const QString& text) const;

    /// The resource that holds a language's catalogue.
    [[nodiscard]] static QString catalogueOf(const Language& language);

private:
    const Language& m_language;
    bool m_isEnglish;
    QTranslator m_ofQt;
    QFont m_fontBefore;
    mutable std::mutex m_mutex;
    mutable QMultiHash<QString, QString> m_english;
};

} // namespace cw
