#include "ui/window/dialogs/moves_dialog.h"

#include "core/scenario/move_notation.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"
#include "ui/window/dialogs/move_grid.h"
#include "ui/window/state/scenario_edits.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSlider>
#include <QToolButton>

namespace knightfall {
namespace {

/// A slider goes in tenths, up to a weight of 3.
constexpr int sliderStepsPerUnit = 10;

/// A comma is a decimal point too, except in a number such as 1,500 where the user's language uses a full
/// stop.
QString withDecimalPoint(QString text)
{
    static const QRegularExpression thousands(R"(^\s*[1-9]\d{0,2},\d{3}\s*$)");
    text.replace(QLocale().decimalPoint(), ".");
    return text.contains(thousands) ? text : text.replace(',', '.');
}

} // namespace

void MovesDialog::showFor(ScenarioDocument& document, QWidget* window, std::optional<Square> square)
{
    auto* dialog = window->findChild<MovesDialog*>();
    if (dialog == nullptr)
        dialog = new MovesDialog(document, window);
    dialog->m_square = square;
    dialog->m_editedMove.reset();
    dialog->m_remove->setVisible(square.has_value());
    const SquareNames names(document.scenario(), document.options().coordinates);
    dialog->m_task->setText(square ? tr("The moves from %1").arg(names.of(*square))
                                   : tr("Click a move on or off"));
    dialog->setWindowTitle(square ? tr("Own Moves of %1").arg(names.of(*square)) : tr("Own Moves"));
    dialog->follow();
    if (!dialog->isVisible()) {
        dialog->adjustSize();
        dialog->move(window->geometry().bottomRight() - QPoint(dialog->width() + 8, dialog->height() + 90));
    }
    dialog->show();
    dialog->activateWindow();
}

MovesDialog::MovesDialog(ScenarioDocument& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_task(plainLabel("Moves task")), m_grid(new MoveGrid),
      m_list(scrolling(new QWidget)), m_problem(paragraph("Moves problem"))
{
    m_list->setFixedSize(200, m_grid->height());
    m_problem->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_problem->setAlignment(Qt::AlignTop);

    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    QToolButton* larger =
        textButton(tr("Larger"), tr("Make room for longer moves"), [this] { m_grid->addRing(); });
    grid->addLayout(row({m_task, Spring(), withLook(larger, Look::Link)}), 0, 0);
    grid->addWidget(new QLabel(tr("Weights, such as 3, 0.6 or 2/3")), 0, 1);
    grid->addWidget(m_grid, 1, 0);
    grid->addWidget(m_list, 1, 1);
    grid->addWidget(m_problem, 2, 0, 1, 2);
    grid->addLayout(makePresets(), 3, 0, 1, 2);

    connect(m_grid, &MoveGrid::toggled, this, &MovesDialog::toggle);
    connect(&document, &ScenarioDocument::scenarioChanged, this, &MovesDialog::follow);
    connect(&document, &ScenarioDocument::editRefused, this, &MovesDialog::showProblem);
}

QLayout* MovesDialog::makePresets()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::vector<Step>& steps) {
        row->addWidget(
            textButton(text, tr("Replace the moves with these"), [this, steps] { setSteps(steps); }));
    };
    add(tr("Left and right"), {{0, -1}, {0, 1}});
    add(tr("Four ways"), {{-1, 0}, {0, -1}, {0, 1}, {1, 0}});
    add(tr("A die"), {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {0, 6}});
    m_remove =
        textButton(tr("Remove"), tr("Give this square the piece's moves again"), [this] { setSteps({}); });
    row->addWidget(m_remove);
    row->addStretch();
    auto* close = new QPushButton(tr("Close"));
    // Enter finishes a weight, and must not close the dialog.
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    row->addWidget(close);
    return row;
}

std::vector<Step> MovesDialog::steps() const
{
    const Scenario& scenario = m_document.scenario();
    if (!m_square)
        return scenario.steps;
    return scenario.stepsAt.contains(*m_square) ? scenario.stepsAt.at(*m_square) : std::vector<Step>();
}

void MovesDialog::follow()
{
    showProblem({});
    const std::vector<Step> steps = this->steps();
    if (steps.empty()) {
        hide();
        return;
    }
    m_grid->showMoves(movesOf(steps));
    if (!std::ranges::equal(steps, m_rows, {}, offsetOf, &Row::offset))
        makeRows();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        Row& row = m_rows[index];
        // What is being typed stays as it is typed.
        if (m_editedMove != row.offset || !row.weight->isModified()) {
            row.weight->setText(toQString(ratioText(step.weight, step.divisor)));
            row.beforeTyping = step;
        }
        const QSignalBlocker quiet(row.slider);
        row.slider->setValue(
            qRound(std::min(static_cast<double>(step.weight) / static_cast<double>(step.divisor), 9.0) *
                   sliderStepsPerUnit));
    }
}

void MovesDialog::showProblem(const QString& problem)
{
    m_problemText = problem;
    if (problem.isEmpty())
        showAsPlain(m_problem,
                    tr("A move's chance is its weight out of the sum of all. The middle square is a rest."));
    else
        showAsProblem(m_problem, problem);
}

void MovesDialog::makeRows()
{
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    m_rows.clear();
    m_editedMove.reset();
    for (int index = 0; const Step& step : steps()) {
        const Offset offset = offsetOf(step);
        const Row& row = m_rows.emplace_back(Row{offset, new QLineEdit, new QSlider(Qt::Horizontal), step});
        row.weight->setAccessibleName(tr("Weight of %1").arg(moveName(offset)));
        row.weight->setFixedWidth(52);
        row.slider->setAccessibleName(tr("Slider of %1").arg(moveName(offset)));
        row.slider->setRange(1, 3 * sliderStepsPerUnit);
        row.slider->setFocusPolicy(Qt::ClickFocus);
        connect(row.weight, &QLineEdit::textEdited, this,
                [this, offset](const QString& text) { setWeight(offset, text); });
        connect(row.weight, &QLineEdit::editingFinished, this, [this, offset] { finishTyping(offset); });
        connect(row.slider, &QSlider::valueChanged, this, [this, offset](int value) {
            setWeight(offset, QString("%1/%2").arg(value).arg(sliderStepsPerUnit));
        });
        grid->addWidget(new QLabel(moveName(offset)), index, 0);
        grid->addWidget(row.weight, index, 1);
        grid->addWidget(row.slider, index++, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    // A box that is deleted loses the focus, and its signal must not find the rows half made.
    if (QWidget* old = m_list->takeWidget()) {
        const QList<QWidget*> parts = old->findChildren<QWidget*>();
        for (QWidget* part : parts)
            part->disconnect(this);
        delete old;
    }
    m_list->setWidget(rows);
}

void MovesDialog::toggle(Offset offset)
{
    std::vector<Step> steps = this->steps();
    if (std::erase_if(steps, [offset](const Step& step) { return offsetOf(step) == offset; }) == 0)
        steps.push_back({offset.rows, offset.columns, steps.back().weight, steps.back().divisor});
    if (steps.empty())
        showProblem(tr("The last move cannot go. Add another first."));
    else
        setSteps(steps);
}

void MovesDialog::setWeight(Offset offset, const QString& text)
{
    if (std::exchange(m_editedMove, offset) != offset)
        m_weightGesture = m_document.newGesture();
    std::vector<Step> steps = this->steps();
    try {
        *std::ranges::find(steps, offset, offsetOf) =
            parseWeight("the weight", withDecimalPoint(text).toStdString(), offset);
    } catch (const InputError& error) {
        showProblem(sentence(error.what()));
        return;
    }
    follow();
    setSteps(steps, m_weightGesture);
}

void MovesDialog::finishTyping(Offset offset)
{
    const Row row = *std::ranges::find(m_rows, offset, &Row::offset);
    if (!row.weight->isModified())
        return;
    const QString problem = m_problemText;
    row.weight->setModified(false);
    if (!problem.isEmpty()) {
        // The start of a refused text, such as the 2 of 2/0, was taken while it was typed.
        std::vector<Step> steps = this->steps();
        *std::ranges::find(steps, offset, offsetOf) = row.beforeTyping;
        setSteps(steps, m_weightGesture);
    }
    follow();
    showProblem(problem);
}

void MovesDialog::setSteps(std::vector<Step> steps, ScenarioDocument::Gesture gesture)
{
    const Scenario& scenario = m_document.scenario();
    m_document.edit(m_square ? withStepsAt(scenario, *m_square, std::move(steps))
                             : withSteps(scenario, std::move(steps)),
                    tr("Change Own Moves"), gesture);
}

} // namespace knightfall
