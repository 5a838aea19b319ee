#include "ui/window/dialogs/export_dialog.h"

#include "ui/render/maps.h"
#include "ui/render/text/number_text.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/walk_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace knightfall {
namespace {

constexpr QSize previewSize(520, 420);

QComboBox* filledBox(const QString& name, const QStringList& items, int current)
{
    QComboBox* box = choiceBox(name);
    box->addItems(items);
    box->setCurrentIndex(current);
    return box;
}

QString tableColumns(const ExportJob& job)
{
    if (job.table == Table::Totals)
        return "move, on_board, lost, reached";
    return !infoOf(job.document.view.map).dependsOnMove ? "row, column, expected_moves"
                                                        : "move, row, column, probability";
}

} // namespace

ExportDialog::ExportDialog(const WalkView& view, const ExportJob& last, QWidget* parent)
    : QDialog(parent), m_view(view),
      m_format(filledBox(
          tr("Format"),
          {tr("PNG picture"), tr("SVG drawing"), tr("PDF document"), tr("GIF animation"), tr("CSV table")},
          static_cast<int>(last.format))),
      m_width(numberBox(tr("Width"), limits::leastWidth, limits::width)),
      m_theme(filledBox(tr("Theme"), {tr("Light"), tr("Dark")}, view.options().theme == Theme::Dark ? 1 : 0)),
      m_table(filledBox(tr("Table"), {tr("Layer"), tr("Totals")}, static_cast<int>(last.table))),
      m_chart(new QCheckBox(tr("With the &chart"))), m_allMoves(new QCheckBox(tr("&All moves"))),
      m_summary(muted(paragraph("Summary"))), m_preview(muted(plainLabel("Preview")))
{
    setWindowTitle(tr("Export"));
    m_width->setSuffix(" px");
    m_width->setMaximumWidth(QWIDGETSIZE_MAX);
    m_width->setSingleStep(100);
    m_width->setKeyboardTracking(true);
    m_width->setValue(last.width);
    m_chart->setChecked(last.chart);
    m_allMoves->setChecked(last.allMoves);
    m_summary->setFixedWidth(220);
    m_summary->setAlignment(Qt::AlignTop);
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);

    auto* form = new QFormLayout;
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Theme"), m_theme);
    form->addRow(tr("Ta&ble"), m_table);
    form->addRow(m_chart);
    form->addRow(m_allMoves);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setSpacing(14);
    grid->addWidget(m_preview, 0, 0, 3, 1);
    grid->addLayout(form, 0, 1);
    grid->addWidget(m_summary, 1, 1);
    grid->addWidget(buttons, 2, 1);
    grid->setRowStretch(1, 1);
    m_accept->setDefault(true);
    m_format->setFocus();

    for (QComboBox* box : {m_format, m_theme, m_table})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    for (QCheckBox* box : {m_chart, m_allMoves})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(m_width, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(&view, &WalkView::pictureChanged, this, &ExportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

ExportJob ExportDialog::job() const
{
    ExportJob job{m_view.toDocument(),
                  {},
                  static_cast<Format>(m_format->currentIndex()),
                  m_width->value(),
                  m_chart->isChecked(),
                  m_allMoves->isChecked(),
                  static_cast<Table>(m_table->currentIndex())};
    job.document.view.theme = static_cast<Theme>(m_theme->currentIndex());
    return job;
}

void ExportDialog::refresh()
{
    const ExportJob chosen = job();
    m_width->setEnabled(chosen.isPicture() && chosen.format != Format::Pdf);
    m_theme->setEnabled(chosen.isPicture());
    m_chart->setEnabled(chosen.isPicture());
    m_table->setEnabled(!chosen.isPicture());
    m_allMoves->setEnabled(chosen.isPicture() ? chosen.format != Format::Gif : chosen.table == Table::Layer);
    showPreview(chosen);
    try {
        validate(chosen);
        m_summary->setText(summary(chosen));
        m_accept->setEnabled(true);
    } catch (const InputError& error) {
        m_summary->setText(sentence(error.what()));
        m_accept->setEnabled(false);
    }
}

void ExportDialog::showPreview(ExportJob job)
{
    const Frame* frame = m_view.isCurrent() ? &m_view.picture()->frame : nullptr;
    if (frame == nullptr || !job.isPicture()) {
        m_preview->setText(job.isPicture() ? QString()
                                           : tr("A table with the columns\n\n%1").arg(tableColumns(job)));
        return;
    }
    const QSize fitted =
        job.figureOf(*frame).pixelSize().scaled(previewSize * devicePixelRatioF(), Qt::KeepAspectRatio);
    // Drawn large and reduced, so that it is laid out as the export will be.
    job.width = std::min(job.width, 2 * fitted.width());
    QImage image =
        job.figureOf(*frame).toImage().scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(QPixmap::fromImage(image));
}

QString ExportDialog::summary(const ExportJob& job) const
{
    const int count = job.allMoves ? job.document.scenario.moves + 1 : 1;
    if (!job.isPicture())
        return job.table == Table::Totals ? tr("One row for each move.")
                                          : tr("One row for each square above 0.");
    if (job.format == Format::Pdf)
        return count == 1 ? tr("1 page.") : tr("%1 pages.").arg(countText(count));
    const Frame* frame = m_view.isCurrent() ? &m_view.picture()->frame : nullptr;
    const QSize size = frame != nullptr ? job.figureOf(*frame).pixelSize() : QSize();
    return tr("%1, %2 × %3 pixels.")
        .arg(job.format == Format::Gif ? tr("The whole walk")
             : count == 1              ? tr("1 file")
                                       : tr("%1 files").arg(countText(count)),
             countText(size.width()), countText(size.height()));
}

} // namespace knightfall
