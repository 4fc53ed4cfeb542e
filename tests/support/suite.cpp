#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace cw::test {

namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

/// An exception that left `main` would spin in Qt's crash handler.
int runSuite(QObject& suite, const QStringList& arguments)
{
    try {
        return QTest::qExec(&suite, arguments);
    } catch (const std::exception& error) {
        qCritical() << "Uncaught:" << error.what();
        std::_Exit(1);
    }
}

} // namespace

bool addSuite(const char* sourceFile, SuiteFactory factory) noexcept
{
    return suites().emplace(QFileInfo(sourceFile).baseName(), factory).second;
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !suites().contains(wanted)) {
        qCritical() << "There is no suite named" << wanted;
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.isEmpty() || name == wanted)
            failures += runSuite(*make(), arguments);
    }
    if (failures > 0)
        return 1;
    constexpr int skippedStatus = 77; // CTest then lists the suite as skipped.
    return missedSharedFiles() ? skippedStatus : 0;
}

} // namespace cw::test
