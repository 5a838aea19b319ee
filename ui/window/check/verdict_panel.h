#pragma once

#include "ui/check/verdict.h"
#include "ui/method/program.h"

#include <QWidget>

class QLabel;

namespace knightfall {

class VerdictMap;

/// Shows a verdict, all of it as plain text, with its map.
class VerdictPanel : public QWidget {
    Q_OBJECT

public:
    VerdictPanel();

    void present(const Verdict& verdict);

signals:
    void studyRequested(const knightfall::Study& study);

protected:
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] QWidget* studyButton(const QString& text, const QString& tip,
                                       std::optional<Study> Verdict::*study);
    void colorHeading();

    Verdict m_verdict;
    QLabel* m_heading;
    QLabel* m_facts;
    QLabel* m_advice;
    QWidget* m_replay;
    QWidget* m_study;
    QLabel* m_printedCaption;
    QLabel* m_printed;
    QLabel* m_finding;
    VerdictMap* m_table;
    QLabel* m_caption;
    VerdictMap* m_map;
};

} // namespace knightfall
