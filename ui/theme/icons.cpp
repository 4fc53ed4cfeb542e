#include "ui/theme/icons.h"

namespace cw {

QIcon themeIcon(const QString& name)
{
    return QIcon(":/icons/" + name + ".svg");
}

} // namespace cw
