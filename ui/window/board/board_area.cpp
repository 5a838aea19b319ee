#include "ui/window/board/board_area.h"

#include "ui/render/maps.h"
#include "ui/render/text/wording.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/walk_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace knightfall {
namespace {

QTabBar* mapTabs(WalkView& model)
{
    QTabBar* tabs = flatTabs("Map");
    for (const auto& map : mapNames)
        tabs->addTab(infoOf(map.value).label);
    const auto show = [&model, tabs] { tabs->setCurrentIndex(static_cast<int>(model.options().map)); };
    show();
    QObject::connect(&model, &WalkView::optionsChanged, tabs, show);
    QObject::connect(tabs, &QTabBar::currentChanged, &model, [&model](int index) {
        if (model.options().map != static_cast<Map>(index))
            model.setOptions(model.options().withMap(static_cast<Map>(index)));
    });
    return tabs;
}

QLabel* questionLabel(const ScenarioDocument& model, QWidget* parent)
{
    constexpr int longestQuestion = 300;
    QLabel* label = plainLabel("Question", parent);
    label->setWordWrap(true);
    label->setContentsMargins(14, 8, 14, 0);
    const auto show = [&model, label] {
        const QString question = model.captions().question.simplified();
        label->setText(question.size() > longestQuestion ? question.left(longestQuestion) + "…" : question);
        label->setVisible(!question.isEmpty());
    };
    show();
    QObject::connect(&model, &ScenarioDocument::captionsChanged, label, show);
    return label;
}

} // namespace

BoardArea::BoardArea(WalkView& view, QWidget* board, QWidget* table, const QList<QAction*>& tools,
                     QAction* showTable, QWidget* parent)
    : QWidget(parent), m_pages(new QStackedWidget)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);

    auto* head = new QHBoxLayout;
    column->addLayout(head);
    head->setContentsMargins(6, 2, 8, 0);
    head->setSpacing(2);
    head->addWidget(mapTabs(view));
    head->addStretch();
    for (QAction* tool : tools)
        head->addWidget(actionButton(tool));
    head->addSpacing(12);
    head->addWidget(actionButton(showTable, Relief::Raised));
    column->addWidget(questionLabel(view.document(), this));

    column->addWidget(m_pages, 1);
    m_pages->addWidget(board);
    m_pages->addWidget(table);
    connect(showTable, &QAction::toggled, this,
            [this](bool shown) { m_pages->setCurrentIndex(shown ? 1 : 0); });
}

void BoardArea::focusBoard()
{
    m_pages->currentWidget()->setFocus();
}

} // namespace knightfall
