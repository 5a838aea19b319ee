#include "ui/window/check/verdict_panel.h"

#include "ui/window/check/verdict_map.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace knightfall {

VerdictPanel::VerdictPanel()
    : m_heading(emphasised(paragraph("Verdict"), 1.3)), m_facts(paragraph("Facts")),
      m_advice(paragraph("Advice")),
      m_replay(studyButton(tr("Replay my code"), tr("See each write to your table, beside the right one"),
                           &Verdict::replay)),
      m_study(studyButton(tr("Open this case in Method"), tr("See how the right values come about"),
                          &Verdict::study)),
      m_printedCaption(muted(paragraph("Printed caption"))), m_printed(paragraph("Printed")),
      m_finding(paragraph("Printed table")), m_table(new VerdictMap(tr("The printed table"))),
      m_caption(muted(paragraph("Map caption"))), m_map(new VerdictMap(tr("Map of the wrong squares")))
{
    for (QLabel* label : {m_facts, m_printed}) {
        label->setFont(codeFont());
        // A long word must not widen the panel.
        label->setMinimumWidth(1);
    }
    QFont larger = font();
    larger.setPointSizeF(fontInfo().pointSizeF() * 1.15);
    m_advice->setFont(larger);

    QWidget* content =
        widgetWith(column({m_heading,
                           m_facts,
                           m_advice,
                           row({withLook(m_replay, Look::Primary), m_study, Spring()}, spacing::gap),
                           m_printedCaption,
                           m_printed,
                           m_finding,
                           m_table,
                           m_caption,
                           m_map,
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

void VerdictPanel::present(const Verdict& verdict)
{
    m_verdict = verdict;
    const QString sign = verdict.kind == Verdict::Kind::Right   ? "✓  "
                         : verdict.kind == Verdict::Kind::Wrong ? "✕  "
                                                                : "";
    m_heading->setText(sign + verdict.heading);
    colorHeading();
    showText(m_facts, verdict.facts.join('\n'));
    showText(m_advice, verdict.advice);
    m_replay->setVisible(verdict.replay.has_value());
    m_study->setVisible(verdict.study.has_value());

    const Verdict::Printout& printout = verdict.printout;
    showText(m_printedCaption, printout.text.isEmpty() ? QString() : tr("For this case, it printed:"));
    showText(m_printed, printout.text);
    showText(m_finding, printout.finding);
    m_table->setMap(printout.table);
    showText(m_caption, verdict.map
                            ? tr("Its answer for every start with the same n and k. Wrong ones are crossed.")
                            : QString());
    m_map->setMap(verdict.map);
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
