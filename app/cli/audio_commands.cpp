#include "app/cli/command.h"

namespace cw::cli {

Commands audioCommands()
{
    return {};
}

} // namespace cw::cli
