#pragma once

#include "tests/support/plain_checks.h"

#include <knightfall/scenario.h>

#include <QString>
#include <QTest>

#include <functional>

// How a failed comparison shows its values. Qt Test looks for each function in the namespace of its type.

template <>
char* QTest::toString(const std::string& text);

char* toString(const mpz_class& number);
char* toString(const mpq_class& number);

namespace knightfall {

char* toString(const Real& number);
char* toString(const Square& square);

} // namespace knightfall

namespace knightfall::testing {

/// `parseNumber()` and `refusalOf()` for Qt's strings.
[[nodiscard]] mpf_class number(const QString& text);
[[nodiscard]] QString refusal(const std::function<void()>& action);

/// Prints a random input, if the test fails while this object lives. A scenario is printed as its file.
class FailureNote {
public:
    explicit FailureNote(const Scenario& scenario);
    explicit FailureNote(const std::string& text);
    Q_DISABLE_COPY_MOVE(FailureNote)
    ~FailureNote();

private:
    std::function<QString()> m_input;
    bool m_hadFailed = QTest::currentTestFailed();
};

/// A text of the core as one of Qt's. Anything else is passed on.
template <typename Text>
[[nodiscard]] auto forQt(const Text& text)
{
    if constexpr (std::is_same_v<Text, std::string>)
        return QString::fromStdString(text);
    else
        return text;
}

[[nodiscard]] QString dataPath(const QString& name);
/// The names in a folder, the hidden ones too.
[[nodiscard]] QStringList everythingIn(const QString& folder);
[[nodiscard]] QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

/// The rows of a CSV text without quotes, its header included.
[[nodiscard]] QList<QStringList> csvRows(const QString& text);

} // namespace knightfall::testing

#define VERIFY_CLOSE(actual, expected, tolerance)                                                            \
    do {                                                                                                     \
        const double relative = knightfall::testing::relativeError(actual, expected);                        \
        QVERIFY2(relative <= (tolerance),                                                                    \
                 qPrintable(QString(#actual " is off by a relative %1").arg(relative)));                     \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString searched = knightfall::testing::forQt(text);                                           \
        QVERIFY2(searched.contains(knightfall::testing::forQt(part)),                                        \
                 qPrintable("the text is: " + searched));                                                    \
    } while (false)
