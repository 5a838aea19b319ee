#include "ui/window/dialogs/export_dialog.h"

#include "ui/export/run_export.h"
#include "ui/picture/maps.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"
#include "ui/window/dialogs/export_preview.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/number_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace knightfall {
namespace {

template <typename Value>
ChoiceBox<Value>* filledBox(const QString& name, const std::vector<Choice<Value>>& choices,
                            const Value& first)
{
    auto* box = new ChoiceBox<Value>(name, choices);
    box->showValue(first);
    return box;
}

/// The preview follows each digit that is typed.
NumberBox* liveNumberBox(const QString& name, int least, int most, int value)
{
    auto* box = new NumberBox(name, least, most);
    box->setMaximumWidth(QWIDGETSIZE_MAX);
    box->setKeyboardTracking(true);
    box->setValue(value);
    return box;
}

QString layerTableName(const ViewOptions& view)
{
    return view.map == Map::Position && view.ask == Ask::GivenSurvival
               ? tr("Each square, among the survivors")
               : tr("Each square: %1").arg(infoOf(view.map).label);
}

QString rowsText(const ExportJob& job)
{
    if (job.is<MatrixExport>())
        return tr("One row for each move from each square.");
    return job.is<TotalsExport>() ? tr("One row for each move.")
                                  : tr("One row for each square whose value is above 0.");
}

QString textSummary(const ExportJob& job)
{
    if (job.uses().words)
        return job.format() == Format::Latex
                   ? tr("A table to paste into a document, or to \\input. It needs no package.")
                   : tr("A table as GitHub and Pandoc read it.");

    QStringList sentences{rowsText(job)};
    if (questionOf(job.document.view, job.document.scenario()).tally == Tally::Paths)
        sentences.push_back(tr("A CSV has chances, and counts no paths."));
    if (job.document.compares())
        sentences.push_back(tr("It is of walk A alone."));
    return sentences.join(' ');
}

} // namespace

ExportDialog::ExportDialog(const WalkView& view, ExportChoices shown, const ExportChoices& last,
                           QWidget* parent)
    : QDialog(parent), m_view(view), m_shown(std::move(shown)), m_form(new QFormLayout),
      m_summary(muted(paragraph("Summary"))), m_preview(new ExportPreview)
{
    setWindowTitle(tr("Export"));
    std::vector<Choice<Format>> formats;
    for (const auto& [suffix, format] : formatNames) {
        const ExportJob plain = jobFor({.format = format});
        if (m_shown.lesson ? plain.is<FigureExport>() : !plain.is<ScenarioExport>())
            formats.push_back({formatLabel(format), format});
    }
    m_format = filledBox(tr("Format"), formats, last.format);
    m_form->addRow(tr("&Format"), m_format);
    makeShapeChoices(last);
    makeMoveChoices(last);
    layOut();

    const QList<QComboBox*> lists = findChildren<QComboBox*>();
    for (const QComboBox* box : lists)
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (const QCheckBox* box : {m_exact, m_chart, m_explanation, m_allMoves, m_pinOnce, m_oneScale})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    for (const NumberBox* box : {m_width, m_height, m_from, m_to, m_steps})
        follow(box);
    connect(m_heading, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    refresh();
}

void ExportDialog::makeShapeChoices(const ExportChoices& last)
{
    std::vector<Choice<Shape>> shapes{{tr("Slide, 16:9"), Shape::Wide},
                                      {tr("Slide, 4:3"), Shape::Narrow},
                                      {tr("Slide of another size"), Shape::Custom}};
    if (!m_shown.lesson && !m_shown.document.compares() && !m_shown.document.view.pin)
        shapes.push_back({tr("As the board needs"), Shape::Fitted});
    Shape first = last.size.height ? Shape::Custom : Shape::Fitted;
    if (last.size == wideSlide)
        first = Shape::Wide;
    else if (last.size == narrowSlide)
        first = Shape::Narrow;
    m_shape = filledBox(tr("Shape"), shapes, first);
    m_only = filledBox<std::optional<SheetPart>>(tr("Parts"),
                                                 {{tr("Everything"), std::nullopt},
                                                  {tr("The board alone"), SheetPart::Board},
                                                  {tr("The chart alone"), SheetPart::Chart}},
                                                 last.only);
    m_width = liveNumberBox(tr("Width"), limits::leastWidth, limits::width, last.size.width);
    m_height =
        liveNumberBox(tr("Height"), limits::leastHeight, limits::width, last.size.height.value_or(900));
    for (QSpinBox* side : {m_width, m_height}) {
        side->setSuffix(" px");
        side->setSingleStep(100);
    }
    const bool isSameWalk = last.document.scenario() == m_shown.document.scenario();
    m_heading = new QLineEdit((isSameWalk ? last : m_shown).document.captions().title);
    m_heading->setAccessibleName(tr("Heading"));
    m_heading->setPlaceholderText(tr("Automatic"));
    m_theme = filledBox(tr("Theme"), {{tr("Light"), Theme::Light}, {tr("Dark"), Theme::Dark}},
                        m_shown.document.view.theme.value_or(Theme::Light));
    m_table = filledBox(tr("Table"),
                        {{layerTableName(m_shown.document.view), Table::Layer},
                         {tr("The totals of each move"), Table::Totals},
                         {tr("Transition matrix"), Table::Matrix}},
                        m_shown.document.view.matrix ? Table::Matrix : last.table);
    m_unit = new ChoiceBox<Unit>(tr("Exported unit"));
    for (const auto& [name, unit] : unitNames)
        m_unit->add(unitLabel(unit), unit);
    m_unit->showValue(m_shown.document.view.unit);
    m_exact = tickedBox(tr("With e&xact numerators and denominators"), last.exact);
    m_chart = tickedBox(tr("With the &chart"), last.document.view.chart || m_shown.document.view.chart);
    m_explanation = tickedBox(tr("With the &pinned explanation"), m_shown.document.view.pin.has_value());
    m_pinHint = muted(plainLabel("Pin hint"));
    m_pinHint->setText(tr("To add an explanation, first right-click its square."));

    m_form->addRow(tr("Sho&w"), m_only);
    m_form->addRow(tr("&Shape"), m_shape);
    m_form->addRow(tr("W&idth"), m_width);
    m_form->addRow(tr("Hei&ght"), m_height);
    m_form->addRow(tr("&Heading"), m_heading);
    m_form->addRow(tr("&Theme"), m_theme);
    m_form->addRow(tr("&Unit"), m_unit);
    m_form->addRow(tr("Ta&ble"), m_table);
    for (QCheckBox* box : {m_exact, m_chart, m_explanation})
        m_form->addRow(box);
    m_form->addRow(m_pinHint);
}

void ExportDialog::makeMoveChoices(const ExportChoices& last)
{
    const int moves = m_shown.document.scenario().moves;
    m_allMoves = tickedBox(tr("&All moves, or a range of them"), last.allMoves);
    m_from = liveNumberBox(tr("From move"), 0, moves, last.from.value_or(0));
    m_to = liveNumberBox(tr("To move"), 0, moves, last.from ? last.document.shownMove() : moves);
    m_pinOnce =
        tickedBox(tr("Explain o&nly move %1").arg(m_shown.document.shownMove()), last.pinnedMove.has_value());
    m_oneScale = tickedBox(tr("&One colour scale for them all"), last.oneScale);
    m_speed = new ChoiceBox<std::optional<double>>(tr("GIF speed"), {{tr("Automatic"), std::nullopt}});
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 3.0, 10.0, 30.0, 100.0})
        m_speed->add(speed == 1 ? tr("1 move a second") : tr("%1 moves a second").arg(speed), speed);
    m_speed->showValue(last.speed);
    m_steps =
        liveNumberBox(tr("Steps"), 1, m_shown.lesson ? static_cast<int>(m_shown.lesson->steps.size()) : 1, 1);
    m_steps->setToolTip(tr("How many steps get a slide, from the shown one on"));

    m_form->addRow(m_allMoves);
    m_form->addRow(tr("F&rom move"), m_from);
    m_form->addRow(tr("To &move"), m_to);
    m_form->addRow(m_pinOnce);
    m_form->addRow(m_oneScale);
    m_form->addRow(tr("Spee&d"), m_speed);
    m_form->addRow(tr("Steps from he&re"), m_steps);
}

void ExportDialog::layOut()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_copy = buttons->addButton(tr("Cop&y"), QDialogButtonBox::ActionRole);
    m_accept = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    m_summary->setAlignment(Qt::AlignTop);
    setLayout(dialogLayout(m_preview, column({m_form, {m_summary, 1}, buttons}, spacing::gap), 50));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    m_accept->setDefault(true);
    m_format->setFocus();

    connect(m_copy, &QPushButton::clicked, this, [this] { emit copyRequested(m_preview->wholeText()); });
    connect(m_preview, &ExportPreview::wholeTextChanged, this,
            [this] { m_copy->setEnabled(!m_preview->wholeText().isNull()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ExportChoices ExportDialog::choices() const
{
    ExportChoices chosen = m_shown;
    ViewOptions& view = chosen.document.view;
    chosen.format = m_format->value();
    const std::map<Shape, SheetSize> sizes{{Shape::Wide, wideSlide},
                                           {Shape::Narrow, narrowSlide},
                                           {Shape::Custom, {m_width->value(), m_height->value()}},
                                           {Shape::Fitted, {m_width->value()}}};
    chosen.size = sizes.at(m_shape->value());
    chosen.document.captions().title = m_heading->text().trimmed();
    // The theme System exports as light, and stays System in the scenario that a PNG carries.
    if (m_theme->value() != view.theme.value_or(Theme::Light))
        view.theme = m_theme->value();
    if (chosen.lesson) {
        chosen.lesson->steps.resize(static_cast<std::size_t>(m_steps->value()));
        return chosen;
    }

    chosen.only = m_only->value();
    chosen.table = m_table->value();
    chosen.exact = m_exact->isChecked() && chosen.table != Table::Totals;
    view.unit = m_unit->value();
    view.chart = m_chart->isChecked();
    if (!m_explanation->isChecked())
        view.pin.reset();
    chosen.allMoves = m_allMoves->isChecked();
    if (chosen.isSeries()) {
        if (m_pinOnce->isChecked())
            chosen.pinnedMove = m_shown.document.shownMove();
        chosen.from = m_from->value();
        chosen.document.at = m_to->value();
        chosen.oneScale = m_oneScale->isChecked();
    }
    chosen.speed = m_speed->value();
    return chosen;
}

void ExportDialog::follow(const NumberBox* box)
{
    connect(box, &NumberBox::valueChanged, this, &ExportDialog::refresh);
    connect(box, &NumberBox::typed, this, [this, box] {
        if (const QString problem = box->problem(); !problem.isEmpty()) {
            showAsProblem(m_summary, problem);
            m_accept->setEnabled(false);
        } else {
            refresh();
        }
    });
    // By the time that this is called, the box has its earlier number back.
    const auto sayRefusal = [this](const QString& reason) {
        refresh();
        showAsProblem(m_summary, reason);
    };
    connect(box, &NumberBox::refused, this, sayRefusal, Qt::QueuedConnection);
}

void ExportDialog::refresh()
{
    showUsefulRows(choices());
    try {
        const ExportJob chosen = jobFor(choices());
        if (chosen.is<HandoutExport>() && m_table->value() == Table::Totals)
            throw InputError("the totals can be exported only as a CSV");
        validate(chosen);
        showAsPlain(m_summary, summary(chosen));
        m_preview->showJob(chosen, m_view.finishedFrames());
        m_accept->setEnabled(true);
    } catch (const InputError& error) {
        showAsProblem(m_summary, sentence(error.what()));
        m_preview->showNothing();
        m_accept->setEnabled(false);
    }
}

void ExportDialog::showUsefulRows(ExportChoices chosen)
{
    // The rows must stay while a range is being typed, and is still the wrong way round.
    chosen.from.reset();
    const ExportJob job = jobFor(chosen);
    const ExportUses uses = job.uses();
    const Shape shape = m_shape->value();
    const bool isSeries = uses.moves && job.series();
    const bool hasAllParts = !uses.colours || !chosen.only;
    const bool isPinned = m_shown.document.view.pin.has_value();
    for (const auto& [row, isUseful] : std::initializer_list<std::pair<QWidget*, bool>>{
             {m_only, uses.colours},
             {m_shape, uses.size},
             {m_width, uses.size && (shape == Shape::Custom ||
                                     (shape == Shape::Fitted && job.format() != Format::Pdf))},
             {m_height, uses.size && shape == Shape::Custom},
             {m_heading, uses.words && hasAllParts},
             {m_theme, uses.size},
             {m_unit, uses.words && !job.is<LessonExport>()},
             {m_table, !uses.size && !job.is<ScenarioExport>()},
             {m_exact, uses.fractions},
             {m_chart, uses.colours && hasAllParts},
             {m_explanation, uses.colours && isPinned},
             {m_pinHint, uses.colours && !isPinned},
             {m_allMoves, uses.moves && !job.is<AnimationExport>()},
             {m_from, isSeries},
             {m_to, isSeries},
             {m_oneScale, uses.colours && isSeries},
             {m_pinOnce, uses.colours && isSeries && job.document.view.pin},
             {m_speed, uses.speed},
             {m_steps, job.is<LessonExport>()}})
        m_form->setRowVisible(row, isUseful);
    m_copy->setVisible(!uses.size);
}

QString ExportDialog::summary(const ExportJob& job) const
{
    if (!job.uses().size)
        return textSummary(job);
    const int count = job.sheets().count();
    if (job.format() == Format::Pdf)
        return count == 1 ? tr("1 page.") : tr("%1 pages.").arg(countText(count));
    const QString pictures = count == 1 ? tr("1 file") : tr("%1 files").arg(countText(count));
    const QString files = job.is<AnimationExport>() ? tr("1 animation") : pictures;
    const SheetSize size = choices().size;
    if (!size.height && !m_view.isCurrent())
        return files + '.';
    const Document& document = job.document;
    const QSize pixels = size.height
                             ? size.ofSlide()
                             : figureOf(picturesOf(m_view.pictures().frames(), document.view, document.walks),
                                        document.view, size, choices().only)
                                   .pixelSize();
    return tr("%1, %2 × %3 pixels.").arg(files, countText(pixels.width()), countText(pixels.height()));
}

} // namespace knightfall
