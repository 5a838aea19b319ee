#include "ui/window/panels/totals_panel.h"

#include "ui/render/frame/exact_figures.h"
#include "ui/render/paint/share_painter.h"
#include "ui/render/text/wording.h"
#include "ui/window/chrome/actions.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/walk_model.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace knightfall {
namespace {

class ShareBar : public QWidget {
public:
    explicit ShareBar(const WalkModel& model) : m_model(model) { setAccessibleName("Shares"); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (const Frame* frame = m_model.frame())
            paintShares(painter, *frame, Style(m_model.view(), devicePixelRatioF(), palette()), rect(),
                        LegendLayout::Rows);
    }

private:
    const WalkModel& m_model;
};

/// What stands under the fraction.
QString exactNote(const Frame& frame, std::optional<int> lastExactMove)
{
    if (!frame.exact) {
        return frame.move() > lastExactMove.value_or(frame.move())
                   ? "Exact answers stop at move " + countText(lastExactMove.value_or(0)) + " here"
                   : "Working out the exact answer…";
    }
    const ExactFigures& exact = *frame.exact;
    if (exact.paths.isEmpty())
        return "Legal paths are not equally likely";
    return QString("%1 of %2 %3")
        .arg(longCountText(exact.paths, 6, 13), longCountText(exact.allPaths, 6, 13),
             exact.allPaths == "1" ? "path" : "paths");
}

} // namespace

TotalsPanel::TotalsPanel(const WalkModel& model, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_model(model), m_caption(plainLabel("Total caption")),
      m_total(emphasised(plainLabel("Total"), 2.9)), m_fraction(plainLabel("Fraction")),
      m_paths(muted(plainLabel("Paths"))), m_shares(new ShareBar(model))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 16, 6);
    column->setSpacing(0);
    column->addWidget(m_caption);
    column->addWidget(m_total);
    auto* exact = new QHBoxLayout;
    column->addLayout(exact);
    exact->addWidget(m_fraction, 1);
    exact->addWidget(actionButton(actions.copyFraction, Relief::Raised));
    column->addWidget(m_paths);
    column->addSpacing(8);
    column->addWidget(m_shares);
    // Their text changes with every frame, and must not make the window lay itself out again.
    for (QLabel* label : {m_caption, m_total, m_fraction, m_paths}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setFixedHeight(label->fontMetrics().height() + 1);
    }
    connect(&model, &WalkModel::frameChanged, this, &TotalsPanel::showFrame);
    connect(&model, &WalkModel::viewChanged, m_shares, qOverload<>(&QWidget::update));
}

void TotalsPanel::showFrame()
{
    const Frame& frame = *m_model.frame();
    const std::vector<Share> shares = sharesOf(frame);
    const Chance total = shares.front().chance;
    m_caption->setText(headlineName(frame) + (frame.hasGoals() ? " within " : " after ") +
                       countText(frame.move(), "move"));
    m_total->setText(percentText(total, 4));
    m_total->setToolTip(decimalText(total, 13));
    m_fraction->setText(frame.exact ? "= " + shortened(frame.exact->fraction, 13) : decimalText(total, 10));
    m_paths->setText(exactNote(frame, m_model.runner().lastExactMove()));

    QStringList parts;
    parts.reserve(std::ssize(shares));
    for (const Share& share : shares)
        parts.push_back(share.name + ' ' + percentText(share.chance, 4));
    m_shares->setAccessibleDescription(parts.join(", "));
    m_shares->setFixedHeight(qRound(sharesHeight(frame, LegendLayout::Rows)));
    m_shares->update();
}

} // namespace knightfall
