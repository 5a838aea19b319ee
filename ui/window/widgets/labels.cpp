#include "ui/window/widgets/labels.h"

#include "ui/paint/lettering.h"
#include "ui/paint/style.h"
#include "ui/text/tr.h"

#include <QAbstractButton>
#include <QDialog>
#include <QPainter>

namespace knightfall {
namespace {

/// Keeps a label's colour muted. Setting a colour in the application's palette instead would stop that
/// colour from following the desktop.
class MutedColorKeeper : public QObject {
public:
    explicit MutedColorKeeper(QLabel* label) : QObject(label), m_label(label)
    {
        label->installEventFilter(this);
        recolor();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::PaletteChange)
            recolor();
        return false;
    }

private:
    void recolor() const
    {
        QPalette palette = m_label->palette();
        const QColor quiet = colorsOf(palette).muted;
        if (palette.color(QPalette::WindowText) == quiet)
            return;
        palette.setColor(QPalette::WindowText, quiet);
        m_label->setPalette(palette);
    }

    QLabel* m_label;
};

} // namespace

FittedLabel::FittedLabel(const QString& name, const QFont& font)
{
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setType(font);
}

void FittedLabel::setType(const QFont& font)
{
    m_font = font;
    setFixedHeight(font.pixelSize() * 11 / 10 + 6);
}

void FittedLabel::setColor(std::function<QColor(const QPalette&)> colorIn)
{
    m_colorIn = std::move(colorIn);
    update();
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawWhole(painter, {0, height() / 2.0}, Qt::AlignVCenter, text(),
              m_colorIn ? m_colorIn(palette()) : palette().color(QPalette::WindowText), m_font, width());
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void showAsProblem(QLabel* label, const QString& text)
{
    emphasised(label)->setText("✕  " + text);
}

void showAsPlain(QLabel* label, const QString& text)
{
    QFont font = label->font();
    font.setBold(false);
    label->setFont(font);
    label->setText(text);
}

QLabel* plainLabel(const QString& name)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* paragraph(const QString& name)
{
    QLabel* label = plainLabel(name);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QLabel* muted(QLabel* label)
{
    label->setForegroundRole(QPalette::WindowText);
    new MutedColorKeeper(label);
    return label;
}

QLabel* emphasised(QLabel* label, double scale)
{
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(label->fontInfo().pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space: pre'>" + text.toHtmlEscaped() + "</p>";
}

QMessageBox* ask(QWidget* parent, const QString& heading, const QString& question,
                 QMessageBox::StandardButtons buttons, QMessageBox::StandardButton suggested,
                 const std::function<void(int)>& answered)
{
    auto* box = new QMessageBox(QMessageBox::Question, heading, {}, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    box->setDefaultButton(suggested);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, parent, answered);
    box->open();
    return box;
}

void confirmQuitting(QWidget* parent, const QString& warning, const std::function<void()>& quit)
{
    QMessageBox* box = ask(parent, tr("Quit"), warning, QMessageBox::Abort | QMessageBox::Cancel,
                           QMessageBox::Cancel, [quit](int answer) {
                               if (answer == QMessageBox::Abort)
                                   quit();
                           });
    box->button(QMessageBox::Abort)->setText(tr("&Quit Anyway"));
}

void showProblem(QWidget* parent, const QString& heading, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, heading, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(heading + ".\n\n" + message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace knightfall
