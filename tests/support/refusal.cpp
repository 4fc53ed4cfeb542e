#include "tests/support/refusal.h"

namespace cw::test {

std::optional<Diagnostic> faultOf(const std::function<void()>& job)
{
    try {
        job();
        return std::nullopt;
    } catch (const Error& error) {
        return error.diagnostic();
    }
}

QString refusalOf(const std::function<void()>& job)
{
    return QString::fromStdString(faultOf(job).value_or(Diagnostic()).code);
}

} // namespace cw::test
