#pragma once

#include "tests/support/paths.h"
#include "tests/support/patience.h"
#include "tests/support/print.h"

#include <QTest>

#include <memory>

namespace cw::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Files the suite under the name of its source file, which is how CTest asks for it.
bool addSuite(const char* sourceFile, SuiteFactory factory) noexcept;
/// Runs the suite named by the first argument, passing the rest to Qt Test; with no argument, every suite.
int runSuites(QStringList arguments);

} // namespace cw::test

#define CW_TEST_SUITE(Suite)                                                                                 \
    [[maybe_unused]] const bool added##Suite = cw::test::addSuite(                                           \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
