#include "core/numbers/progress_part.h"
#include "ui/export/animation.h"
#include "ui/export/picture_files.h"
#include "ui/export/picture_maker.h"
#include "ui/export/tables.h"
#include "ui/files/document_writer.h"
#include "ui/method/lesson_sheet.h"
#include "ui/picture/maps.h"
#include "ui/sheets/worksheet.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"

namespace knightfall {
namespace {

/// The pages of a PDF, or the pictures of numbered files.
class PageMaker {
public:
    PageMaker(const ExportJob& job, PictureMaker& pictures, const Progress& progress)
        : m_job(job), m_pictures(pictures), m_progress(progress)
    {
    }

    [[nodiscard]] OwnedDrawing operator()(int page) const
    {
        const Document& document = m_job.document;
        if (m_job.isLesson()) {
            tell(m_progress, static_cast<double>(page) / m_job.pageCount());
            return std::make_unique<LessonSlide>(m_job.lesson.scenes.at(static_cast<std::size_t>(page)),
                                                 *m_job.lesson.language, document.captions().title,
                                                 SlideCanvas::Surface{m_job.slideSize().value_or(wideSlide)},
                                                 document.view.theme);
        }
        if (m_job.isWorksheet())
            return std::make_unique<Worksheet>(m_pictures(m_job.firstMove()).main, m_job.blanks,
                                               page == 0 ? Worksheet::Part::Task : Worksheet::Part::Key,
                                               m_job.width, m_job.size);
        return m_job.drawingOf(m_pictures(m_job.firstMove() + page));
    }

    /// As a PNG or an SVG.
    [[nodiscard]] QByteArray stillBytes(int page) const
    {
        if (m_job.format == Format::Svg)
            return svgBytes(*(*this)(page));
        // Whoever opened a worksheet's scenario would have its answers.
        if (m_job.isWorksheet())
            return pngBytes(*(*this)(page), std::nullopt);
        Document carried = m_job.document;
        carried.at = m_job.firstMove() + (m_job.isLesson() ? 0 : page);
        if (m_job.pinnedMove && m_job.pinnedMove != carried.at)
            carried.view.pin.reset();
        return pngBytes(*(*this)(page), carried);
    }

private:
    const ExportJob& m_job;
    PictureMaker& m_pictures;
    const Progress& m_progress;
};

/// Empty where the first page describes the whole.
QString pdfTitle(const ExportJob& job)
{
    const Document& document = job.document;
    const QString own = printable(document.captions().title).simplified();
    return own.isEmpty() && job.isSeries()
               ? walkTitle(document.scenario(), {document.scenario(), document.view.coordinates})
               : own;
}

/// All of an export that is one file, and no table.
QByteArray bytesOf(const ExportJob& job, PictureMaker& pictures, const Progress& progress)
{
    const PageMaker pages(job, pictures, progress);
    if (job.format == Format::Json)
        return documentJson(job.document);
    if (job.format == Format::Gif)
        return Animation(job.firstMove(), job.lastMove(), job.speed).gifBytes([&](int move) {
            return job.drawingOf(pictures(move));
        });
    return job.format == Format::Pdf ? pdfBytes(pdfTitle(job), job.pageCount(), pages) : pages.stillBytes(0);
}

void writeCsv(Sink& sink, const ExportJob& job, const Progress& progress)
{
    const Digits digits = job.exact ? Digits::Fractions : Digits::Decimals;
    Scenario scenario = job.document.scenario();
    if (job.table == Table::Totals) {
        writeTotalsTable(sink, scenario, progress);
    } else if (job.table == Table::Matrix) {
        writeMatrixTable(sink, scenario, digits, progress);
    } else {
        scenario.moves = job.lastMove();
        writeLayerTable(sink, scenario, infoOf(job.document.view.map).needs, job.firstMove(), digits,
                        progress);
    }
}

void writeText(Sink& sink, const ExportJob& job, PictureMaker& pictures, const Progress& progress)
{
    if (!job.isHandout()) {
        writeCsv(sink, job, progress);
        return;
    }
    for (const int move : pictures.moves())
        sink.write(((move > job.firstMove() ? "\n" : "") + job.handoutOf(pictures(move))).toUtf8());
}

/// Keeps what is written, and throws once it has enough.
class PreviewSink : public Sink {
public:
    struct Full : std::exception {};

    explicit PreviewSink(qsizetype mostBytes) : m_mostBytes(mostBytes) {}

    [[nodiscard]] QByteArray bytes() const { return m_bytes.left(m_mostBytes); }

    void write(QByteArrayView bytes) override
    {
        if (m_bytes.append(bytes).size() >= m_mostBytes)
            throw Full();
    }

private:
    qsizetype m_mostBytes;
    QByteArray m_bytes;
};

} // namespace

void runExport(const ExportJob& job, const Progress& progress, const std::optional<Frames>& shown)
{
    validate(job);
    const Progress work = partOf(progress, 0, 0.999);
    const auto lastChanceToCancel = [&progress] { tell(progress, 1); };
    PictureMaker pictures(job, work, shown);

    if (const QStringList paths = job.paths(); paths.front() != job.path) {
        SafeFileSet files(paths);
        for (int page = 0; page < paths.size(); ++page)
            files.write(page, PageMaker(job, pictures, work).stillBytes(page));
        lastChanceToCancel();
        files.commit();
        return;
    }

    // Opened first, so that a bad path is reported before the work and not after it.
    SafeFile file(job.path);
    if (job.format == Format::Csv || job.isHandout()) {
        writeText(file, job, pictures, work);
        lastChanceToCancel();
    } else {
        const QByteArray bytes = bytesOf(job, pictures, work);
        // Before the writing, since a pipe cannot take anything back.
        lastChanceToCancel();
        file.write(bytes);
    }
    file.commit();
}

OwnedDrawing previewDrawing(const ExportJob& job, const Progress& progress,
                            const std::optional<Frames>& shown)
{
    PictureMaker pictures(job, progress, shown);
    const int move = shown ? shown->front().move() : job.lastMove();
    return PageMaker(job, pictures,
                     progress)(std::clamp(move, job.firstMove(), job.lastMove()) - job.firstMove());
}

QByteArray previewText(const ExportJob& job, qsizetype mostBytes, const Progress& progress,
                       const std::optional<Frames>& shown)
{
    PreviewSink sink(mostBytes);
    PictureMaker pictures(job, progress, shown);
    try {
        writeText(sink, job, pictures, progress);
    } catch (const PreviewSink::Full&) {
        // The rest is not wanted.
    }
    return sink.bytes();
}

} // namespace knightfall
