#include "ui/window/dialogs/export_preview.h"

#include "ui/export/run_export.h"
#include "ui/text/tr.h"
#include "ui/window/widgets/labels.h"

#include <QPlainTextEdit>

namespace knightfall {
namespace {

constexpr QSize previewSize(560, 420);
constexpr qsizetype mostPreviewBytes = 200'000;

QImage smallImageOf(const Sheet& sheet, QSize room)
{
    // Drawn large and reduced, since small type would come out rough.
    const QSizeF size = sheet.logicalSize().scaled(2 * room, Qt::KeepAspectRatio);
    QImage image(size.toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.scale(size.width() / sheet.logicalSize().width(), size.width() / sheet.logicalSize().width());
    sheet.paint(painter);
    return image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

ExportPreview::ExportPreview() : m_picture(muted(plainLabel("Preview"))), m_text(new QPlainTextEdit)
{
    setFixedSize(previewSize);
    m_picture->setAlignment(Qt::AlignCenter);
    m_text->setObjectName("Text preview");
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setFont(codeFont());
    addWidget(m_picture);
    addWidget(m_text);
    connect(&m_worker, &Worker::failed, this, [this](const QString& message) {
        m_picture->setText(sentence(message.toStdString()));
        setCurrentWidget(m_picture);
    });
}

void ExportPreview::showJob(const ExportJob& job, const std::optional<Frames>& shown)
{
    if (job.uses().size != (currentWidget() == m_picture))
        showNothing();
    setWholeText({});
    m_worker.replace([this, job, shown, ratio = devicePixelRatioF()](const Worker::Task& task) {
        if (job.uses().size) {
            QImage image = smallImageOf(previewSheet(job, task.untilCancelled(), shown), previewSize * ratio);
            image.setDevicePixelRatio(ratio);
            task.post([this, image] {
                m_picture->setPixmap(QPixmap::fromImage(image));
                setCurrentWidget(m_picture);
            });
            return;
        }
        const QByteArray bytes = previewText(job, mostPreviewBytes, task.untilCancelled(), shown);
        task.post([this, bytes] {
            const QString text = QString::fromUtf8(bytes);
            const bool isWhole = bytes.size() < mostPreviewBytes;
            m_text->setPlainText(isWhole ? text : tr("%1\n… It goes on, and is too long to copy.").arg(text));
            setWholeText(isWhole ? text : QString());
            setCurrentWidget(m_text);
        });
    });
}

void ExportPreview::setWholeText(const QString& text)
{
    m_wholeText = text;
    emit wholeTextChanged();
}

void ExportPreview::showNothing()
{
    m_worker.cancel();
    setWholeText({});
    m_picture->clear();
    setCurrentWidget(m_picture);
}

} // namespace knightfall
