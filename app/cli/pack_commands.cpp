#include "app/cli/command.h"

namespace cw::cli {

Commands packCommands()
{
    return {};
}

} // namespace cw::cli
