#include "ui/window/dialogs/export_dialog.h"

#include "ui/text/number_text.h"
#include "ui/text/tr.h"
#include "ui/window/dialogs/export_preview.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/number_box.h"
#include "ui/sheets/slide_canvas.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace knightfall {
namespace {

QComboBox* filledBox(const QString& name, const QStringList& items, int current)
{
    QComboBox* box = new FittedList(name);
    box->addItems(items);
    box->setCurrentIndex(current < items.size() ? current : 0);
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

QString textSummary(const ExportJob& job)
{
    if (job.isHandout())
        return job.format == Format::Latex
                   ? tr("A table to paste into a document, or to \\input. It needs no package.")
                   : tr("A table as GitHub and Pandoc read it.");
    const QString rows = job.table == Table::Matrix   ? tr("One row for each move from each square.")
                         : job.table == Table::Totals ? tr("One row for each move.")
                                                      : tr("One row for each square whose value is above 0.");
    return job.document.compares() ? rows + ' ' + tr("It is of walk A alone.") : rows;
}

} // namespace

ExportDialog::ExportDialog(const WalkView& view, ExportJob shown, const ExportJob& last, QWidget* parent)
    : QDialog(parent), m_view(view), m_shown(std::move(shown)), m_form(new QFormLayout),
      m_summary(muted(paragraph("Summary"))), m_preview(new ExportPreview)
{
    setWindowTitle(tr("Export"));
    QStringList formats{tr("PNG picture"), tr("SVG drawing"), tr("PDF document")};
    if (!m_shown.isLesson())
        formats += {tr("GIF animation"), tr("CSV table"), tr("LaTeX table"), tr("Markdown table")};
    m_format = filledBox(tr("Format"), formats, static_cast<int>(last.format));
    m_form->addRow(tr("&Format"), m_format);
    makeShapeChoices(last);
    makeMoveChoices(last);
    layOut();

    for (const QComboBox* box : {m_format, m_shape, m_theme, m_unit, m_table, m_speed})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (const QCheckBox* box : {m_exact, m_chart, m_explanation, m_allMoves, m_pinOnce, m_oneScale})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    for (const NumberBox* box : {m_width, m_height, m_from, m_to, m_steps})
        follow(box);
    connect(m_heading, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    refresh();
}

void ExportDialog::makeShapeChoices(const ExportJob& last)
{
    QStringList shapes{tr("Slide, 16:9"), tr("Slide, 4:3"), tr("Slide of another size")};
    if (!m_shown.slideSize())
        shapes.push_back(tr("As the board needs"));
    const Shape first = !last.size                 ? Shape::Fitted
                        : last.size == wideSlide   ? Shape::Wide
                        : last.size == narrowSlide ? Shape::Narrow
                                                   : Shape::Custom;
    m_shape = filledBox(tr("Shape"), shapes, static_cast<int>(first));
    const QSize size = last.size.value_or(QSize(last.width, 900));
    m_width = liveNumberBox(tr("Width"), limits::leastWidth, limits::width, size.width());
    m_height = liveNumberBox(tr("Height"), limits::leastHeight, limits::width, size.height());
    for (QSpinBox* side : {m_width, m_height}) {
        side->setSuffix(" px");
        side->setSingleStep(100);
    }
    const bool isSameWalk = last.document.scenario() == m_shown.document.scenario();
    m_heading = new QLineEdit((isSameWalk ? last : m_shown).document.captions().title);
    m_heading->setAccessibleName(tr("Heading"));
    m_heading->setPlaceholderText(tr("Automatic"));
    m_theme =
        filledBox(tr("Theme"), {tr("Light"), tr("Dark")}, m_shown.document.view.theme == Theme::Dark ? 1 : 0);
    m_table =
        filledBox(tr("Table"),
                  {tr("The chance of each square"), tr("The totals of each move"), tr("Transition matrix")},
                  static_cast<int>(last.table));
    m_unit = filledBox(tr("Exported unit"),
                       {unitLabel(Labels::Percent), unitLabel(Labels::Decimal), unitLabel(Labels::Fraction),
                        unitLabel(Labels::Paths)},
                       static_cast<int>(m_shown.document.view.labels));
    m_exact = tickedBox(tr("With e&xact numerators and denominators"), last.exact);
    m_chart = tickedBox(tr("With the &chart"), last.document.view.chart || m_shown.document.view.chart);
    m_explanation = tickedBox(tr("With the &pinned explanation"), m_shown.document.view.pin.has_value());
    m_pinHint = muted(plainLabel("Pin hint"));
    m_pinHint->setText(tr("To add an explanation, first right-click its square."));

    m_form->addRow(tr("&Shape"), m_shape);
    m_form->addRow(tr("&Width"), m_width);
    m_form->addRow(tr("Hei&ght"), m_height);
    m_form->addRow(tr("&Heading"), m_heading);
    m_form->addRow(tr("&Theme"), m_theme);
    m_form->addRow(tr("&Unit"), m_unit);
    m_form->addRow(tr("Ta&ble"), m_table);
    for (QCheckBox* box : {m_exact, m_chart, m_explanation})
        m_form->addRow(box);
    m_form->addRow(m_pinHint);
}

void ExportDialog::makeMoveChoices(const ExportJob& last)
{
    const int moves = m_shown.document.scenario().moves;
    m_allMoves = tickedBox(tr("&All moves, or a range of them"), last.allMoves);
    m_from = liveNumberBox(tr("From move"), 0, moves, last.from.value_or(0));
    m_to = liveNumberBox(tr("To move"), 0, moves, last.from ? last.lastMove() : moves);
    m_pinOnce =
        tickedBox(tr("Explain o&nly move %1").arg(m_shown.document.shownMove()), last.pinnedMove.has_value());
    m_oneScale = tickedBox(tr("&One colour scale for them all"), last.oneScale);
    m_speed = filledBox(tr("GIF speed"), {tr("Automatic")}, 0);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 3.0, 10.0, 30.0, 100.0}) {
        m_speed->addItem(speed == 1 ? tr("1 move a second") : tr("%1 moves a second").arg(speed), speed);
        if (last.speed == speed)
            m_speed->setCurrentIndex(m_speed->count() - 1);
    }
    m_steps = liveNumberBox(tr("Steps"), 1, std::max(static_cast<int>(m_shown.lesson.scenes.size()), 1), 1);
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

ExportDialog::Shape ExportDialog::shape() const
{
    return static_cast<Shape>(m_shape->currentIndex());
}

ExportJob ExportDialog::job() const
{
    ExportJob job = m_shown;
    job.format = static_cast<Format>(m_format->currentIndex());
    job.width = m_width->value();
    if (shape() != Shape::Fitted)
        job.size = shape() == Shape::Wide     ? wideSlide
                   : shape() == Shape::Narrow ? narrowSlide
                                              : QSize(m_width->value(), m_height->value());
    job.document.captions().title = m_heading->text().trimmed();
    // The theme System exports as light, and stays System in the scenario that a PNG carries.
    const auto theme = static_cast<Theme>(m_theme->currentIndex());
    if (theme != m_shown.document.view.theme.value_or(Theme::Light))
        job.document.view.theme = theme;
    if (job.isLesson()) {
        job.lesson.scenes.resize(static_cast<std::size_t>(m_steps->value()));
        return job;
    }

    job.table = static_cast<Table>(m_table->currentIndex());
    job.exact = m_exact->isChecked() && job.table != Table::Totals;
    job.document.view.labels = static_cast<Labels>(m_unit->currentIndex());
    job.document.view.chart = m_chart->isChecked();
    if (!m_explanation->isChecked())
        job.document.view.pin.reset();
    job.allMoves = m_allMoves->isChecked() && (job.format != Format::Csv || job.table == Table::Layer);
    if (job.isSeries()) {
        if (m_pinOnce->isChecked())
            job.pinnedMove = m_shown.document.shownMove();
        job.from = m_from->value();
        job.document.at = m_to->value();
        job.oneScale = m_oneScale->isChecked() && job.isPicture();
    }
    if (m_speed->currentIndex() > 0)
        job.speed = m_speed->currentData().toDouble();
    return job;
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
    const ExportJob chosen = job();
    showUsefulRows(chosen);
    bool isValid = true;
    try {
        validate(chosen);
        showAsPlain(m_summary, summary(chosen));
        m_preview->showJob(chosen, m_view.finishedFrames());
    } catch (const InputError& error) {
        showAsProblem(m_summary, sentence(error.what()));
        m_preview->showNothing();
        isValid = false;
    }
    m_accept->setEnabled(isValid);
}

void ExportDialog::showUsefulRows(const ExportJob& job)
{
    const bool isCsv = job.format == Format::Csv;
    const bool isWalkPicture = job.isPicture() && !job.isLesson();
    const bool hasRange =
        !job.isLesson() && job.format != Format::Gif && (!isCsv || job.table == Table::Layer);
    const bool hasWidth = shape() == Shape::Custom || (shape() == Shape::Fitted && job.format != Format::Pdf);
    for (const auto& [row, isUseful] : std::initializer_list<std::pair<QWidget*, bool>>{
             {m_shape, job.isPicture()},
             {m_width, job.isPicture() && hasWidth},
             {m_height, job.isPicture() && shape() == Shape::Custom},
             {m_heading, !isCsv},
             {m_theme, job.isPicture()},
             {m_unit, !isCsv && !job.isLesson()},
             {m_table, isCsv},
             {m_exact, isCsv && job.table != Table::Totals},
             {m_chart, isWalkPicture},
             {m_explanation, isWalkPicture && m_shown.document.view.pin},
             {m_pinHint, isWalkPicture && !m_shown.document.view.pin},
             {m_allMoves, hasRange},
             {m_from, job.isSeries()},
             {m_to, job.isSeries()},
             {m_oneScale, isWalkPicture && job.isSeries()},
             {m_pinOnce, isWalkPicture && job.isSeries() && job.document.view.pin},
             {m_speed, job.format == Format::Gif},
             {m_steps, job.isLesson()}})
        m_form->setRowVisible(row, isUseful);
    m_copy->setVisible(!job.isPicture());
}

QString ExportDialog::summary(const ExportJob& job) const
{
    if (!job.isPicture())
        return textSummary(job);
    const int count = job.pageCount();
    if (job.format == Format::Pdf)
        return count == 1 ? tr("1 page.") : tr("%1 pages.").arg(countText(count));
    const QString files = job.format == Format::Gif ? tr("1 animation")
                          : count == 1              ? tr("1 file")
                                                    : tr("%1 files").arg(countText(count));
    if (!job.size && !m_view.isCurrent())
        return files + '.';
    const QSize size =
        job.size ? *job.size : job.drawingOf(job.picturesOf(m_view.pictures().frames()))->pixelSize();
    return tr("%1, %2 × %3 pixels.").arg(files, countText(size.width()), countText(size.height()));
}

} // namespace knightfall
