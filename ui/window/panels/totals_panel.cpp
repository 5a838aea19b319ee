#include "ui/window/panels/totals_panel.h"

#include "ui/render/paint/share_painter.h"
#include "ui/render/text/answer.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/walk_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace knightfall {
namespace {

class ShareBar : public QWidget {
public:
    explicit ShareBar(const WalkView& model) : m_model(model) { setAccessibleName("Shares"); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        if (m_model.picture())
            paintShares(painter, *m_model.picture(), Style(m_model.options(), devicePixelRatioF(), palette()),
                        rect(), LegendLayout::Rows);
    }

private:
    const WalkView& m_model;
};

} // namespace

TotalsPanel::TotalsPanel(const WalkView& model, QAction* copyFraction, QWidget* parent)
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
    exact->addWidget(actionButton(copyFraction, Relief::Raised));
    column->addWidget(m_paths);
    column->addSpacing(8);
    column->addWidget(m_shares);
    // Their text changes with every frame, and must not make the window lay itself out again.
    for (QLabel* label : {m_caption, m_total, m_fraction, m_paths}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        label->setFixedHeight(label->fontMetrics().height() + 1);
    }
    connect(&model, &WalkView::pictureChanged, this, &TotalsPanel::showFrame);
    connect(&model, &WalkView::optionsChanged, m_shares, qOverload<>(&QWidget::update));
}

void TotalsPanel::showFrame()
{
    const Picture& picture = *m_model.picture();
    const std::vector<Share> shares = sharesOf(picture);
    const Answer answer = answerOf(picture);
    m_caption->setText(questionText(picture, picture.ask));
    m_total->setText(answer.headline);
    m_fraction->setText(answer.detail);
    m_paths->setText(picture.heatmap.unitNote);

    QStringList parts;
    parts.reserve(std::ssize(shares));
    for (const Share& share : shares)
        parts.push_back(share.name + ' ' + share.text);
    m_shares->setAccessibleDescription(parts.join(", "));
    m_shares->setFixedHeight(qRound(sharesHeight(picture, LegendLayout::Rows)));
    m_shares->update();
}

} // namespace knightfall
