#include "ui/window/method/method_page.h"

#include "ui/export/export_job.h"
#include "ui/method/lesson_text.h"
#include "ui/text/tr.h"
#include "ui/window/menus.h"
#include "ui/window/method/lesson.h"
#include "ui/window/method/lesson_view.h"
#include "ui/window/method/practice_row.h"
#include "ui/window/method/program_panel.h"
#include "ui/window/method/step_bar.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/scenario_document.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QResizeEvent>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace knightfall {
namespace {

/// Small enough to follow to its end, and large enough for the memo to matter.
constexpr Case smallCase{4, 4, {0, 0}};

/// A long count may be broken after any comma.
QString breakableCount(const mpz_class& count)
{
    const QString text = exactCountText(count);
    return text.size() < 24 ? text : QString(text).replace(',', QStringLiteral(u",\u200B"));
}

} // namespace

MethodPage::MethodPage(Lesson& lesson, ScenarioDocument& document, Notices& notices,
                       const StepActions& actions)
    : m_lesson(lesson), m_algorithm(new FlatTabs(tr("Algorithm"))),
      m_skipZeros(checkBox(tr("Skip zeros"), tr("Step only to the squares that get more than 0"),
                           [&lesson](bool on) { lesson.setSkipsZeros(on); })),
      m_practice(checkBox(tr("Practice"), tr("Hide each value, and work it out yourself"),
                          [&lesson](bool on) { lesson.setPractising(on); })),
      m_memo(checkBox(tr("Use the memo"), tr("Without it, every call is worked out anew"),
                      [&lesson](bool on) { lesson.setMemo(on ? Memo::On : Memo::Off); })),
      m_counters(paragraph("Counters")), m_sentence(paragraph("Step"))
{
    setOnPaper(this);
    m_sentence->setAlignment(Qt::AlignTop);
    m_sentence->setContentsMargins(14, 6, 14, 0);
    m_counters->setContentsMargins(12, 6, 8, 8);
    m_counters->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* left = new QVBoxLayout;
    left->addLayout(makeChoices(document));
    left->addWidget(new LessonView(lesson), 1);
    // In a layout of the page's own, every new sentence would have the whole page laid out again.
    auto* sentenceRoom = new QWidget;
    m_sentence->setParent(sentenceRoom);
    left->addWidget(sentenceRoom);
    left->addWidget(new PracticeRow(lesson, notices));
    auto* right = new QVBoxLayout;
    right->addWidget(new ProgramPanel(lesson, notices), 1);
    right->addWidget(m_counters);
    auto* middle = new QHBoxLayout;
    middle->addLayout(left, 13);
    middle->addWidget(divider(Qt::Vertical));
    middle->addLayout(right, 7);
    setLayout(column({{middle, 1}, divider(Qt::Horizontal), new StepBar(lesson, actions)}));

    follow();
    connect(&lesson, &Lesson::changed, this, &MethodPage::follow);
}

void MethodPage::resizeEvent(QResizeEvent* /*event*/)
{
    const bool roomy = width() >= 1100;
    QFont sized = font();
    sized.setPointSizeF(fontInfo().pointSizeF() * (roomy ? 1.25 : 1));
    m_sentence->setFont(sized);
    m_counters->setFont(sized);
    // The picture keeps its size, however long the sentence.
    QWidget* room = m_sentence->parentWidget();
    room->setFixedHeight((roomy ? 2 : 3) * m_sentence->fontMetrics().lineSpacing() + 12);
    layout()->activate();
    m_sentence->setFixedSize(room->size());
}

QLayout* MethodPage::makeChoices(ScenarioDocument& document)
{
    m_algorithm->addTab(tr("Bottom-up table"));
    m_algorithm->addTab(tr("Top-down recursion"));
    connect(m_algorithm, &QTabBar::currentChanged, this,
            [this](int index) { m_lesson.setAlgorithm(static_cast<Algorithm>(index)); });
    m_smallCase = textButton(tr("Try a small case"), caseText(smallCase),
                             [&document] { document.edit(smallCase.scenario(), tr("Try a Small Case")); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 3, 12, 3);
    row->setSpacing(12);
    row->addWidget(m_algorithm);
    row->addSpacing(8);
    for (QWidget* choice : {m_skipZeros, m_practice, m_memo})
        row->addWidget(choice);
    row->addStretch();
    row->addWidget(m_smallCase);
    return row;
}

void MethodPage::follow()
{
    const bool isBottomUp = m_lesson.algorithm() == Algorithm::BottomUp;
    const Case& problem = m_lesson.tables().trace->problem();
    const QSignalBlocker quiet(m_algorithm);
    m_algorithm->setCurrentIndex(static_cast<int>(m_lesson.algorithm()));
    m_skipZeros->setVisible(isBottomUp);
    m_skipZeros->setChecked(m_lesson.skipsZeros());
    m_practice->setVisible(isBottomUp);
    m_practice->setChecked(m_lesson.isPractising());
    m_memo->setVisible(!isBottomUp);
    m_memo->setChecked(m_lesson.calls().tree->memo() == Memo::On);
    m_smallCase->setVisible(problem.side > 5 || problem.moves > 6);

    m_sentence->setText(isBottomUp ? sentenceFor(m_lesson.tables()) : sentenceFor(m_lesson.calls()));
    showText(m_counters,
             isBottomUp
                 ? QString()
                 : tr("Here k counts the moves that are left.\nCalls with the memo: %1\nCalls without it: %2")
                       .arg(breakableCount(m_lesson.allCalls(Memo::On)),
                            breakableCount(m_lesson.allCalls(Memo::Off))));
}

} // namespace knightfall
