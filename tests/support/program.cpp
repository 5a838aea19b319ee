#include "tests/support/program.h"
#include "ui/languages/language.h"

#include <QStandardPaths>

namespace knightfall::testing {

bool lacksProgram(const QString& name)
{
    return qEnvironmentVariableIsEmpty("KNIGHTFALL_ALL_LANGUAGES") &&
           QStandardPaths::findExecutable(name).isEmpty();
}

bool lacksLanguageOf(const QString& name)
{
    const Language& language = *languageOfFile(name);
    return std::ranges::all_of((language.compile.names.isEmpty() ? language.run : language.compile).names,
                               lacksProgram);
}

QString pageText(const QString& pdf, int page)
{
    const QString number = QString::number(page);
    return runTool("pdftotext", {"-raw", "-f", number, "-l", number, pdf, "-"}).out.simplified();
}

QProcessEnvironment environmentWith(const QStringList& entries)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM"})
        environment.remove(name);
    for (const QString& entry : entries)
        environment.insert(entry.section('=', 0, 0), entry.section('=', 1));
    return environment;
}

Run runTool(const QString& program, const QStringList& arguments, const RunOptions& options)
{
    QProcess process;
    process.setProcessEnvironment(environmentWith(options.environment));
    process.setChildProcessModifier(options.prepare);
    process.start(program, arguments);
    process.write(options.input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Run runKnightfall(const QString& line, const RunOptions& options)
{
    return runTool(KNIGHTFALL_PROGRAM, QProcess::splitCommand(line), options);
}

} // namespace knightfall::testing
