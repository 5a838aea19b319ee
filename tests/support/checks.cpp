#include "tests/support/checks.h"

#include "ui/files/document_writer.h"

#include <QDir>
#include <QFile>

namespace knightfall::testing {

mpf_class number(const QString& text)
{
    return parseNumber(text.trimmed().toStdString());
}

QString refusal(const std::function<void()>& action)
{
    return QString::fromStdString(refusalOf(action));
}

ScenarioNote::~ScenarioNote()
{
    if (!m_hadFailed && (QTest::currentTestFailed() || std::uncaught_exceptions() > 0))
        qInfo().noquote() << "The failing scenario:" << scenarioJson(m_scenario);
}

QString dataPath(const QString& name)
{
    return KNIGHTFALL_SOURCE "/tests/data/" + name;
}

QStringList everythingIn(const QString& folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

QList<QStringList> csvRows(const QString& text)
{
    QList<QStringList> rows;
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    rows.reserve(lines.size());
    for (const QString& line : lines)
        rows.push_back(line.split(','));
    return rows;
}

} // namespace knightfall::testing
