#include "tests/support/checks.h"

#include "core/scenario/notation.h"
#include "ui/files/document_writer.h"

#include <QDir>
#include <QFile>

template <>
char* QTest::toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

char* toString(const mpz_class& number)
{
    return qstrdup(number.get_str().c_str());
}

char* toString(const mpq_class& number)
{
    return qstrdup(number.get_str().c_str());
}

char* knightfall::toString(const Real& number)
{
    return qstrdup(toText(number, 17).c_str());
}

char* knightfall::toString(const Square& square)
{
    return qstrdup(toText(square).c_str());
}

namespace knightfall::testing {

mpf_class number(const QString& text)
{
    return parseNumber(text.trimmed().toStdString());
}

QString refusal(const std::function<void()>& action)
{
    return QString::fromStdString(refusalOf(action));
}

FailureNote::FailureNote(const Scenario& scenario) : m_input([&scenario] { return scenarioJson(scenario); })
{
}

FailureNote::FailureNote(const std::string& text) : m_input([text] { return forQt(text); }) {}

FailureNote::~FailureNote()
{
    if (!m_hadFailed && (QTest::currentTestFailed() || std::uncaught_exceptions() > 0))
        qInfo().noquote() << "The failing input:" << m_input();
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
