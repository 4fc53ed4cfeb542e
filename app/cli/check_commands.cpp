#include "app/cli/command.h"

namespace cw::cli {

Commands checkCommands()
{
    return {};
}

} // namespace cw::cli
