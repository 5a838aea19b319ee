#include "ui/window/explore/answer_panel.h"

#include "core/cases/classic.h"
#include "ui/method/lesson_text.h"
#include "ui/paint/lettering.h"
#include "ui/paint/portion_painter.h"
#include "ui/text/answer.h"
#include "ui/text/headings.h"
#include "ui/text/number_text.h"
#include "ui/text/question_text.h"
#include "ui/text/tr.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QComboBox>
#include <QToolButton>

namespace knightfall {
AnswerPanel::AnswerPanel(WalkView& view, QAction* copyFraction)
    : m_view(view), m_title(emphasised(paragraph("Title"))), m_problem(paragraph("Problem")),
      m_question(new FittedList(tr("Question"))),
      m_answer(new FittedLabel("Answer", textFont(TextSize::Headline, QFont::Bold))),
      m_detail(new FittedLabel("Answer detail", textFont(TextSize::Body))),
      m_keptAnswer(new FittedLabel("Kept answer", textFont(TextSize::Title, QFont::Bold))),
      m_keptDetail(new FittedLabel("Kept answer detail", textFont(TextSize::Body))),
      m_copy(actionButton(copyFraction, Look::Link)), m_case(new FittedLabel("Case", codeFont()))
{
    withLook(m_question, Look::Heading)->setFont(withShaping(textFont(TextSize::Heading, QFont::Bold)));
    m_question->setToolTip(tr("Choose the question. To ask about a square, hold Shift and click it"));
    // The question changes with every move, and must not make the window lay itself out again.
    m_question->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_question->setMinimumContentsLength(10);
    m_problem->setContentsMargins(0, 0, 0, spacing::tight);
    muted(m_detail);
    muted(m_keptDetail);
    muted(m_case)->setToolTip(
        tr("The case, as LeetCode writes it: rows and columns count from 0, at the top left"));

    setLayout(column({m_title, m_problem, m_question, row({{m_answer, 1}, {m_keptAnswer, 1}}, spacing::wide),
                      row({{m_detail, 1}, {m_keptDetail, 1}, m_copy}, spacing::wide), m_case},
                     0, margins::panel));
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_title, m_problem, m_copy, m_keptAnswer, m_keptDetail})
        part->hide();

    connect(&view, &WalkView::pictureChanged, this, &AnswerPanel::showPicture);
    connect(m_question, &QComboBox::activated, this,
            [this](int index) { m_view.chooseQuestion(m_asks.at(index)); });
}

void AnswerPanel::showPicture()
{
    const Picture& picture = *m_view.picture();
    const Captions& captions = picture.captions;
    const bool compares = m_view.pictures().kept != nullptr;
    showText(m_title, shortened(captions.title, 80));
    showText(m_problem, shortened(captions.question, 240));
    showQuestions();
    m_answer->setType(textFont(compares ? TextSize::Title : TextSize::Headline, QFont::Bold));
    m_keptAnswer->setVisible(compares);
    m_keptDetail->setVisible(compares);
    showAnswer(WhichWalk::Main, m_answer, m_detail);
    if (compares)
        showAnswer(WhichWalk::Kept, m_keptAnswer, m_keptDetail);

    // While the exact numbers are on their way, the button stays as it is, so that it does not flicker.
    const bool isSettled =
        isLongRun(picture.question.ask) ? picture.frame.longRun.isFinal : !picture.frame.exact.isPending();
    if (isSettled) {
        const Outcome<Amount> amount =
            picture.view.wantsExactNumbers() ? answerOf(picture).amount : Outcome<Amount>();
        m_copy->setVisible(!compares && amount && amount->exact && !amount->isWhole());
    }

    const std::optional<Case> classic = asClassic(picture.scenario());
    const bool isLeetCodeCase = classic && !compares && picture.question == Question{Ask::OnBoard};
    showText(m_case,
             isLeetCodeCase ? caseText({classic->side, picture.frame.move(), classic->start}) : QString());
}

void AnswerPanel::showAnswer(WhichWalk which, FittedLabel* headline, FittedLabel* detail) const
{
    const Picture& picture = *m_view.pictures().on(which);
    const AnswerText answer = answerOf(picture);
    headline->setText(m_view.pictures().kept ? tr("%1: %2").arg(walkLetter(which), answer.headline)
                                             : answer.headline);
    headline->setColor([view = picture.view, ask = picture.question.ask](const QPalette& palette) {
        return answerColor(ask, Style(view, 1, palette).colors());
    });
    detail->setText(answer.detail);
}

void AnswerPanel::showQuestions()
{
    const Picture& picture = *m_view.picture();
    const std::vector<Ask> own = questionsFor(picture.scenario());
    m_asks = {own.begin(), own.end()};
    const SharedPicture& kept = m_view.pictures().kept;
    std::vector<Ask> further = kept ? questionsFor(kept->scenario()) : std::vector<Ask>();
    // A file may ask a question that its scenario does not offer.
    further.push_back(picture.question.ask);
    for (const Ask ask : further) {
        if (!m_asks.contains(ask))
            m_asks.push_back(ask);
    }
    // The items are reworded in place, so that an open list stays open while the walk plays.
    while (m_question->count() > m_asks.size())
        m_question->removeItem(m_question->count() - 1);
    for (int index = 0; index < m_asks.size(); ++index) {
        if (index == m_question->count())
            m_question->addItem({});
        m_question->setItemText(index, questionText(picture, m_asks.at(index)));
    }
    m_question->setCurrentIndex(static_cast<int>(m_asks.indexOf(picture.question.ask)));
}

} // namespace knightfall
