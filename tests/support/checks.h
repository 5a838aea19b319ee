#pragma once

#include "tests/support/plain_checks.h"

#include <knightfall/scenario.h>

#include <QString>
#include <QTest>

#include <functional>

namespace knightfall::testing {

/// `parseNumber()` and `refusalOf()` for Qt's strings.
[[nodiscard]] mpf_class number(const QString& text);
[[nodiscard]] QString refusal(const std::function<void()>& action);

/// Prints a random scenario, as the text of its file, if the test fails while this object lives.
class ScenarioNote {
public:
    explicit ScenarioNote(const Scenario& scenario) : m_scenario(scenario) {}
    ScenarioNote(const ScenarioNote&) = delete;
    ScenarioNote& operator=(const ScenarioNote&) = delete;
    ~ScenarioNote();

private:
    const Scenario& m_scenario;
    bool m_hadFailed = QTest::currentTestFailed();
};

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
        const QString searched = text;                                                                       \
        QVERIFY2(searched.contains(part), qPrintable("the text is: " + searched));                           \
    } while (false)
