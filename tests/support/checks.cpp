#include "tests/support/checks.h"

#include "ui/files/document_writer.h"

#include <QDir>
#include <QFile>

namespace knightfall::testing {
namespace {

constexpr mp_bitcnt_t widePrecision = 256;

} // namespace

mpf_class number(const QString& text)
{
    if (text.contains('/'))
        return {mpq_class(text.toStdString()), widePrecision};
    mpf_class value(0, widePrecision);
    if (value.set_str(text.trimmed().toStdString(), 10) != 0)
        throw std::runtime_error("not a number: " + text.toStdString());
    return value;
}

mpf_class wide(Real value)
{
    mpf_class result(value.mantissa(), widePrecision);
    if (value.exponent() < 0)
        result >>= static_cast<mp_bitcnt_t>(-value.exponent());
    else
        result <<= static_cast<mp_bitcnt_t>(value.exponent());
    return result;
}

double relativeError(const mpf_class& actual, const mpf_class& expected)
{
    if (actual == 0 || expected == 0)
        return actual == expected ? 0 : std::numeric_limits<double>::infinity();
    return mpf_class(abs((actual - expected) / expected), widePrecision).get_d();
}

double relativeError(Real actual, const mpf_class& expected)
{
    return relativeError(wide(actual), expected);
}

QString refusal(const std::function<void()>& action)
{
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(not refused)";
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
