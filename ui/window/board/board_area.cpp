#include "ui/window/board/board_area.h"

#include "ui/render/maps.h"
#include "ui/render/text/wording.h"
#include "ui/window/board/board_view.h"
#include "ui/window/board/layer_table.h"
#include "ui/window/chrome/actions.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace knightfall {
namespace {

QTabBar* mapTabs(WalkModel& model)
{
    QTabBar* tabs = flatTabs("Map");
    for (const auto& map : mapNames)
        tabs->addTab(infoOf(map.value).label);
    const auto show = [&model, tabs] { tabs->setCurrentIndex(static_cast<int>(model.view().map)); };
    show();
    QObject::connect(&model, &WalkModel::viewChanged, tabs, show);
    QObject::connect(tabs, &QTabBar::currentChanged, &model, [&model](int index) {
        ViewOptions view = model.view();
        view.map = static_cast<Map>(index);
        model.setView(view);
    });
    return tabs;
}

QLabel* questionLabel(const WalkModel& model, QWidget* parent)
{
    constexpr int longestQuestion = 300;
    QLabel* label = plainLabel("Question", parent);
    label->setWordWrap(true);
    label->setContentsMargins(14, 8, 14, 0);
    const auto show = [&model, label] {
        const QString question = model.question().simplified();
        label->setText(question.size() > longestQuestion ? question.left(longestQuestion) + "…" : question);
        label->setVisible(!question.isEmpty());
    };
    show();
    QObject::connect(&model, &WalkModel::scenarioChanged, label, show);
    return label;
}

} // namespace

BoardArea::BoardArea(Session& session, const Actions& actions, QWidget* parent)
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
    head->addWidget(mapTabs(session.model));
    head->addStretch();
    for (QAction* tool : actions.tools)
        head->addWidget(actionButton(tool));
    head->addSpacing(12);
    head->addWidget(actionButton(actions.table, Relief::Raised));
    column->addWidget(questionLabel(session.model, this));

    column->addWidget(m_pages, 1);
    m_pages->addWidget(new BoardView(session));
    m_pages->addWidget(new LayerTable(session));
    const auto show = [this, &session] { m_pages->setCurrentIndex(session.workspace.showsTable() ? 1 : 0); };
    show();
    connect(&session.workspace, &Workspace::changed, this, show);
}

void BoardArea::focusBoard()
{
    m_pages->currentWidget()->setFocus();
}

} // namespace knightfall
