#pragma once

#include <QTest>

namespace cw::test {

/// How long a test waits for what must come, in milliseconds. Only a failure waits it out, so it is long
/// enough for a sanitizer build on a busy machine, which Qt's five seconds are not.
inline constexpr int patience = 30'000;

template <typename Condition>
[[nodiscard]] bool comesTrue(Condition condition)
{
    return QTest::qWaitFor(condition, patience);
}

} // namespace cw::test

#undef QTRY_VERIFY
#undef QTRY_VERIFY2
#undef QTRY_COMPARE
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, cw::test::patience)
#define QTRY_VERIFY2(condition, message) QTRY_VERIFY2_WITH_TIMEOUT(condition, message, cw::test::patience)
#define QTRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, cw::test::patience)
