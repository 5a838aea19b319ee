#include "ui/window/check/verdict_panel.h"

#include "ui/check/report_text.h"
#include "ui/window/check/verdict_grid.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/wrapping_row.h"

#include <QApplication>
#include <QClipboard>
#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace knightfall {

VerdictPanel::VerdictPanel()
    : m_outdated(emphasised(paragraph("Outdated"))), m_heading(emphasised(paragraph("Verdict"), 1.3)),
      m_facts(paragraph("Facts")), m_advice(paragraph("Advice")),
      m_replay(studyButton(tr("Replay my code"), tr("See each write to your table, beside the right one"),
                           &Verdict::replay)),
      m_study(studyButton(tr("Open the failing case in Method"), tr("See how the right values come about"),
                          &Verdict::study)),
      m_explore(textButton(tr("Open the failing case in Explore"), tr("See the right values, move by move"),
                           [this] {
                               if (const std::optional<ProblemCase> failed = m_verdict.failed)
                                   emit caseRequested(*failed);
                           })),
      m_copy(textButton(tr("Copy the verdict"), tr("As text, with its tables"),
                        [this] { QApplication::clipboard()->setText(reportText(m_verdict)); })),
      m_finding(paragraph("Tables")), m_ownTable(new VerdictGrid(tr("Your table"), VerdictGrid::Values::Own)),
      m_rightTable(new VerdictGrid(tr("The right table"), VerdictGrid::Values::Right)),
      m_tablesLegend(muted(paragraph("Legend of the tables"))), m_printCaption(paragraph("Printed caption")),
      m_printed(paragraph("Printed")),
      m_starts(new VerdictGrid(tr("Your answer from each start (✕ is wrong)"), VerdictGrid::Values::Own)),
      m_rightStarts(new VerdictGrid(tr("The right answer from each start"), VerdictGrid::Values::Right)),
      m_startsLegend(muted(paragraph("Legend of the starts")))
{
    for (QLabel* label : {m_facts, m_printed}) {
        label->setFont(codeFont());
        // A long word must not widen the panel.
        label->setMinimumWidth(1);
    }
    QFont larger = font();
    larger.setPointSizeF(fontInfo().pointSizeF() * 1.15);
    m_advice->setFont(larger);

    QLayout* buttons = new WrappingRow(0, 1);
    for (QWidget* button : {withLook(m_replay, Look::Primary), m_study, m_explore, m_copy})
        buttons->addWidget(button);
    QWidget* content =
        widgetWith(column({m_outdated,
                           m_heading,
                           m_facts,
                           m_advice,
                           widgetWith(buttons),
                           m_finding,
                           row({{m_ownTable, 1}, {m_rightTable, 1}}, spacing::gap),
                           m_tablesLegend,
                           m_printCaption,
                           m_printed,
                           row({{m_starts, 1}, {m_rightStarts, 1}}, spacing::gap),
                           m_startsLegend,
                           {Spring(), 1}},
                          spacing::gap, margins::dialog + QMargins(spacing::gap, 0, spacing::gap, 0)));
    setLayout(column({scrolling(content)}));
    setOnPaper(content);
}

QWidget* VerdictPanel::studyButton(const QString& text, const QString& tip,
                                   std::optional<Study> Verdict::*study)
{
    return textButton(text, tip, [this, study] {
        if (const std::optional<Study> wanted = m_verdict.*study)
            emit studyRequested(*wanted);
    });
}

void VerdictPanel::present(const Verdict& verdict, bool isOutdated)
{
    m_verdict = verdict;
    const bool isJudged = verdict.kind != Verdict::Kind::NotChecked;
    const QString sign = verdict.kind == Verdict::Kind::Right ? "✓  " : "✕  ";
    showText(m_outdated,
             isOutdated ? tr("The code has changed since this verdict. Run it again.") : QString());
    m_heading->setText(isJudged ? sign + verdict.heading : verdict.heading);
    colorHeading();
    showText(m_facts, verdict.facts.join('\n'));
    showText(m_advice, verdict.advice);
    m_replay->setVisible(verdict.replay.has_value());
    m_study->setVisible(verdict.study.has_value());
    m_explore->setVisible(verdict.failed && !verdict.study);
    m_copy->setVisible(isJudged || !verdict.facts.isEmpty());

    const std::optional<TableComparison>& tables = verdict.tables;
    const std::optional<ComparedValues> squares = tables ? std::optional(tables->squares) : std::nullopt;
    const int power = tables ? tables->powerOfEight : 0;
    showText(m_finding, tables ? tables->finding : QString());
    m_ownTable->showValues(tables && tables->hasOwn ? squares : std::nullopt, power);
    m_rightTable->showValues(squares, power);
    const bool hasPrinted = !verdict.printed.isEmpty();
    showText(m_printed, hasPrinted ? verdict.printed : verdict.printLine);
    m_printCaption->setText(hasPrinted ? tr("For this case, it printed:") : adviceToPrint());
    m_printCaption->setVisible(!m_printed->isHidden());
    m_starts->showValues(verdict.starts);
    m_rightStarts->showValues(verdict.starts);
    const QString legend =
        tr("Yellow is the right value for a crossed square. Blue is any other value above 0.");
    showText(m_tablesLegend, m_ownTable->hasWrongSquare() ? legend : QString());
    showText(m_startsLegend, m_starts->hasWrongSquare() ? legend : QString());
}

void VerdictPanel::colorHeading()
{
    const bool isJudged = m_verdict.kind != Verdict::Kind::NotChecked;
    const Colors colors = colorsOf(palette());
    const QColor ground =
        m_verdict.kind == Verdict::Kind::Right ? colors.success : mix(colors.paper, colors.error, 0.14);
    QPalette banner;
    if (isJudged) {
        banner.setColor(QPalette::Base, ground);
        banner.setColor(QPalette::Text, inkOn(ground));
    }
    m_heading->setPalette(banner);
    m_heading->setBackgroundRole(QPalette::Base);
    m_heading->setAutoFillBackground(isJudged);
    m_heading->setContentsMargins(isJudged ? margins::dialog : QMargins());
}

void VerdictPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        colorHeading();
}

} // namespace knightfall
