#include "ui/window/page_stack.h"

#include "core/cases/classic.h"
#include "ui/method/lesson_text.h"
#include "ui/text/tr.h"
#include "ui/window/state/scenario_document.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QTabBar>
#include <QToolButton>

namespace knightfall {
namespace {

QString whyNotClassic(const Scenario& scenario)
{
    const Scenario nearest = nearestClassic(scenario).scenario();
    if (scenario.piece != nearest.piece || !scenario.steps.empty())
        return tr("It needs a knight, and yours is another piece.");
    if (scenario.edge != nearest.edge || scenario.endless)
        return tr("It needs a knight that falls off at the edge.");
    if (scenario.board != nearest.board)
        return tr("It needs a square board of up to 25×25.");
    return scenario.moves != nearest.moves ? tr("It takes up to 100 moves.")
                                           : tr("It needs a board without holes, traps or goals.");
}

} // namespace

PageStack::PageStack(const Pages& pages, const ScenarioDocument& document, PageMaker make)
    : m_pages(pages), m_document(document), m_make(std::move(make)),
      m_nearest(plainLabel("Nearest classic case")), m_offer(makeOffer())
{
    setLayout(column({m_offer}));
    m_offer->hide();
    // Explore is made at once, since it shows only the pictures that arrive after it is made.
    makeOnce(Page::Explore);
    showPage();
    connect(&document, &ScenarioDocument::scenarioChanged, this, &PageStack::showPage);
    connect(&pages, &Pages::changed, this, [this] {
        showPage();
        focusPage();
    });
}

QWidget* PageStack::makeOffer()
{
    QLabel* heading = emphasised(plainLabel("Not classic"), 1.5);
    heading->setText(tr("This page is for the classic problem"));
    m_nearest->setAlignment(Qt::AlignCenter);
    QWidget* button = textButton(tr("Use the nearest classic case"), tr("Undo brings this scenario back"),
                                 [this] { emit classicCaseWanted(); });
    QWidget* offer = widgetWith(column({{Spring(), 2},
                                        {heading, 0, Qt::AlignHCenter},
                                        m_nearest,
                                        {withLook(button, Look::Primary), 0, Qt::AlignHCenter},
                                        {Spring(), 3}},
                                       spacing::wide));
    setOnPaper(offer);
    return offer;
}

PageStack::MadePage PageStack::makeOnce(Page page)
{
    MadePage& made = m_made[page];
    if (made.widget == nullptr) {
        made = m_make(page);
        made.widget->hide();
        layout()->addWidget(made.widget);
    }
    return made;
}

void PageStack::showPage()
{
    const Page page = m_pages.current();
    const MadePage made = makeOnce(page);
    QWidget* wanted = page != Page::Method || asClassic(m_document.scenario()) ? made.widget : m_offer;
    if (wanted == m_offer)
        m_nearest->setText(
            whyNotClassic(m_document.scenario()) + '\n' +
            tr("The nearest classic case is %1.").arg(caseText(nearestClassic(m_document.scenario()))));
    if (wanted == m_shown)
        return;
    // Qt would pass the focus to the tabs, where an arrow key turns the page.
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (m_shown != nullptr)
        m_shown->hide();
    m_shown = wanted;
    m_shown->show();
    if (hadFocus)
        focusPage();
}

void PageStack::focusPage()
{
    (m_shown == m_offer ? m_offer : m_made[m_pages.current()].focus)->setFocus();
}

QTabBar* pageTabs(Pages& pages)
{
    auto* tabs = new ChoiceTabs<Page>(tr("Pages"));
    const auto add = [tabs](const QString& text, Page page, const QString& tip) {
        tabs->add(text, page);
        tabs->setTabToolTip(tabs->count() - 1, tip);
    };
    add(tr("Explore"), Page::Explore, tr("Watch the chances spread and drain (F2)"));
    add(tr("Method"), Page::Method, tr("Step through the program that computes them (F3)"));
    add(tr("Check"), Page::Check, tr("Find the mistake in your own solution (F4)"));
    tabs->showValue(pages.current());
    tabs->onChosen([&pages](Page page) { pages.show(page); });
    QObject::connect(&pages, &Pages::changed, tabs, [&pages, tabs] { tabs->showValue(pages.current()); });
    return tabs;
}

} // namespace knightfall
