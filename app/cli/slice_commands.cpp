#include "app/cli/command.h"

namespace cw::cli {

Commands sliceCommands()
{
    return {};
}

} // namespace cw::cli
