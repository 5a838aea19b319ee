#pragma once

// Learners' solutions for `knightfall check`, in the current folder.

#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace knightfall::testing {

/// Writes a right solution of tests/data/solutions. `edits` has a text and its replacement in turn.
inline void writeEdited(const QString& name, const QStringList& edits)
{
    QString source = readFile(dataPath("solutions/" + name));
    for (qsizetype place = 0; place < edits.size(); place += 2) {
        if (!source.contains(edits[place]))
            throw std::runtime_error("the solution has no " + edits[place].toStdString());
        source.replace(edits[place], edits[place + 1]);
    }
    writeFile(name, source.toUtf8());
}

/// Its scratch folders go into `scratch`.
inline Run check(const QString& options, const QStringList& environment = {})
{
    return runKnightfall(
        "check " + options,
        {.environment = environment + QStringList{"TMPDIR=" + QDir().absoluteFilePath("scratch")}});
}

inline QJsonObject jsonOf(const Run& run)
{
    return QJsonDocument::fromJson(run.out.toUtf8()).object();
}

} // namespace knightfall::testing
