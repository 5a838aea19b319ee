#pragma once

#include "ui/check/verdict.h"
#include "ui/method/program.h"

#include <QWidget>

class QLabel;

namespace knightfall {

class VerdictGrid;

/// Shows a verdict: its words, all as plain text, and its tables.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    VerdictPanel();

    /// An outdated verdict is about code that has been changed since, and says so.
    void present(const Verdict& verdict, bool isOutdated = false);

signals:
    void studyRequested(const knightfall::Study& study);
    void caseRequested(const knightfall::ProblemCase& failed);

protected:
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] QWidget* studyButton(const QString& text, const QString& tip,
                                       std::optional<Study> Verdict::*study);
    void colorHeading();

    Verdict m_verdict;
    QLabel* m_outdated;
    QLabel* m_heading;
    QLabel* m_facts;
    QLabel* m_advice;
    QWidget* m_replay;
    QWidget* m_study;
    QWidget* m_explore;
    QWidget* m_copy;
    QLabel* m_finding;
    VerdictGrid* m_ownTable;
    VerdictGrid* m_rightTable;
    QLabel* m_tablesLegend;
    QLabel* m_printCaption;
    QLabel* m_printed;
    VerdictGrid* m_starts;
    VerdictGrid* m_rightStarts;
    QLabel* m_startsLegend;
};

} // namespace knightfall
