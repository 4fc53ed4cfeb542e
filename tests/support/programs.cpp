#include "tests/support/programs.h"

#include "tests/support/paths.h"

#include <QProcess>

namespace cw::test {

Finished runToEnd(const QString& program, const QStringList& arguments, const QString& folder,
                  const QString& outputFile)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(QProcess::nullDevice());
    if (!outputFile.isEmpty())
        process.setStandardOutputFile(outputFile);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

Finished runCli(const QStringList& arguments, const QString& folder, const QString& outputFile)
{
    return runToEnd(programPath("chartwright-cli"), arguments, folder, outputFile);
}

} // namespace cw::test
