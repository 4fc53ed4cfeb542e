#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Tests must leave the user's screen, speakers, settings and data alone.
    if (!qEnvironmentVariableIsSet("CHARTWRIGHT_TEST_ON_DESKTOP")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("PULSE_SERVER", "unix:/nonexistent");
    }
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("ChartwrightTests");
    return cw::test::runSuites(QCoreApplication::arguments());
}
