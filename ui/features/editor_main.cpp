#include "ui/features/editor_main.h"

#include "ui/features/features.h"
#include "ui/language/translations.h"
#include "ui/theme/colours.h"
#include "ui/theme/icons.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

namespace cw {

int editorMain(int argc, char** argv, const std::function<void(MainWindow&)>& watch)
{
    QApplication application(argc, argv);
    QApplication::setOrganizationName("Chartwright");
    QApplication::setApplicationName("chartwright");
    QApplication::setApplicationDisplayName("Chartwright");
    QApplication::setApplicationVersion(CHARTWRIGHT_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("A chart editor for rhythm games.");
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption demo("demo", "Opens the demo song.");
    parser.addOption(demo);
    parser.addPositionalArgument("files", "Charts, song folders or archives.", "[FILE…]");
    parser.process(application);

    applyTheme();
    const Translations translations(wantedLanguage());
    MainWindow window(installAllFeatures);
    if (parser.isSet(demo))
        window.workbench().actions().find("file.demo")->trigger();
    if (!parser.positionalArguments().isEmpty())
        window.workbench().open(parser.positionalArguments());
    window.workbench().afterFirstFrame([] { QApplication::setWindowIcon(themeIcon("chartwright")); });
    if (watch)
        watch(window);
    window.show();
    return QApplication::exec();
}

} // namespace cw
