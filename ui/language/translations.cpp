#include "ui/language/translations.h"

#include "core/model/translation.h"

#include <QApplication>
#include <QLibraryInfo>

namespace cw {

namespace {

std::optional<std::string> translateCorePattern(std::string_view pattern)
{
    return QCoreApplication::translate("core", std::string(pattern).c_str()).toStdString();
}

} // namespace

Translations::Translations(const Language& language)
    : QTranslator(QCoreApplication::instance()),
      m_language(language),
      m_isEnglish(&language == &languages().front()),
      m_fontBefore(QApplication::font())
{
    // English has a catalogue too, for the singulars of %n.
    if (load(catalogueOf(language)))
        QCoreApplication::installTranslator(this);
    if (m_isEnglish)
        return;
    if (m_ofQt.load("qtbase_" + language.code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_ofQt);
    setPatternTranslator(translateCorePattern);
    QFont font = m_fontBefore;
    font.setFamilies(font.families() + language.fonts);
    QApplication::setFont(font);
}

Translations::~Translations()
{
    QCoreApplication::removeTranslator(this);
    if (!m_isEnglish)
        QApplication::setFont(m_fontBefore);
}

QString Translations::translate(const char* context, const char* source, const char* comment, int count) const
{
    QString text = QTranslator::translate(context, source, comment, count);
    if (!m_isEnglish && !text.isEmpty()) {
        const QString english = QString::fromUtf8(source);
        const std::scoped_lock lock(m_mutex);
        if (!m_english.contains(text, english))
            m_english.insert(text, english);
    }
    return text;
}

const Translations* Translations::inUse()
{
    return QCoreApplication::instance()->findChild<Translations*>({}, Qt::FindDirectChildrenOnly);
}

QStringList Translations::englishOf(const QString& text) const
{
    const std::scoped_lock lock(m_mutex);
    return m_english.values(text);
}

QString Translations::catalogueOf(const Language& language)
{
    return ":/translations/chartwright_" + language.code + ".qm";
}

} // namespace cw
