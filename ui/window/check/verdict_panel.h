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

private:
    Verdict m_verdict;
    QLabel* m_heading;
    QLabel* m_facts;
    QLabel* m_advice;
    QWidget* m_study;
    QLabel* m_caption;
    VerdictMap* m_map;
};

} // namespace knightfall
