#include "ui/language/install.h"

#include "ui/language/translations.h"
#include "ui/session/workbench.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace cw {

namespace {

struct LanguageText {
    Q_DECLARE_TR_FUNCTIONS(LanguageText)
};

/// It is said in the new language, since that is the one that the user reads.
void announceLanguage(QWidget* parent, const Language& language)
{
    QTranslator catalogue;
    std::ignore = catalogue.load(Translations::catalogueOf(language));
    const auto inLanguage = [&](const char* source) {
        const QString text = catalogue.translate("LanguageText", source);
        return text.isEmpty() ? QString::fromUtf8(source) : text;
    };
    QMessageBox box(
        QMessageBox::Information, language.name,
        inLanguage(QT_TRANSLATE_NOOP("LanguageText", "Restart Chartwright to change the language.")),
        QMessageBox::Ok, parent);
    if (&language != &languages().front()) {
        box.setInformativeText(inLanguage(QT_TRANSLATE_NOOP(
            "LanguageText", "This language is model-translated, and no native speaker has reviewed it.")));
    }
    box.exec();
}

void addLanguageChoice(Workbench& workbench, const QString& code, const QString& text,
                       const std::shared_ptr<QString>& chosen)
{
    const auto choose = [&workbench, code, chosen] {
        chooseLanguage(*chosen = code);
        const Translations* shown = Translations::inUse();
        if (&wantedLanguage() != (shown ? &shown->language() : &languages().front()))
            announceLanguage(workbench.window(), wantedLanguage());
    };
    workbench.actions().add({.id = "language." + (code.isEmpty() ? "system" : code),
                             .text = text,
                             .menu = Menu::View,
                             .group = 90,
                             .submenu = LanguageText::tr("L&anguage"),
                             .needs = Needs::Nothing,
                             .checked = [code, chosen] { return *chosen == code; },
                             .run = choose});
}

} // namespace

void installLanguage(Workbench& workbench)
{
    // Kept here because `checked` is asked after every edit.
    const auto chosen = std::make_shared<QString>(chosenLanguageCode());
    addLanguageChoice(workbench, {}, LanguageText::tr("&System"), chosen);
    for (const Language& language : languages()) {
        const bool isOriginal = &language == &languages().front();
        addLanguageChoice(workbench, language.code,
                          isOriginal
                              ? language.name
                              : LanguageText::tr("%1 (model-translated, unreviewed)").arg(language.name),
                          chosen);
    }
}

} // namespace cw
