#pragma once

#include "ui/language/languages.h"

#include <QTest>

namespace cw::test {

/// One row of test data for each language, with its `code`.
inline void addLanguageRows()
{
    QTest::addColumn<QString>("code");
    for (const Language& language : languages())
        QTest::newRow(qPrintable(language.code)) << language.code;
}

[[nodiscard]] inline const Language& languageOfRow()
{
    QFETCH(const QString, code);
    return bestLanguage({code});
}

} // namespace cw::test
