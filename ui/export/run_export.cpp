#include "ui/export/run_export.h"

#include "ui/export/animation.h"
#include "ui/export/picture_files.h"
#include "ui/export/pipeline.h"
#include "ui/files/document_writer.h"
#include "ui/method/lesson_sheet.h"
#include "ui/picture/explanation.h"
#include "ui/picture/maps.h"
#include "ui/sheets/walk_sheet.h"
#include "ui/sheets/worksheet.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"

#include <numeric>

namespace knightfall {
namespace {

/// The sheets of an export, by the numbers that `ExportJob::sheets()` gives.
struct Sheets {
    std::function<Sheet(int number)> make;
    /// What that sheet's PNG carries, so that it opens again.
    std::function<std::optional<Document>(int number)> carried;
};
using TextWriter = std::function<void(Sink&)>;
using Content = std::variant<Sheets, TextWriter>;

std::vector<int> everyMoveOf(MoveRange range)
{
    std::vector<int> moves(static_cast<std::size_t>(range.count()));
    std::iota(moves.begin(), moves.end(), range.first);
    return moves;
}

Animation animationOf(const AnimationExport& kind)
{
    return {kind.series.moves.first, kind.series.moves.last, kind.speed};
}

/// Says what each kind of export holds. No work is done until a sheet or the text is asked for.
struct ContentMaker {
    const ExportJob& job;
    ExportPhases phases;
    std::optional<Frames> shown;

    [[nodiscard]] std::shared_ptr<PictureMaker> picturesOf(std::vector<int> moves,
                                                           bool hasOneScale = false) const
    {
        return std::make_shared<PictureMaker>(job.document, std::move(moves), hasOneScale, phases, shown);
    }

    [[nodiscard]] Sheets figures(SheetSize size, std::optional<SheetPart> only, const Series& series,
                                 std::vector<int> moves) const
    {
        const auto documentAt = [&document = job.document, series](int move) {
            Document own = document;
            own.at = move;
            if (series.pinnedMove && series.pinnedMove != move)
                own.view.pin.reset();
            return own;
        };
        // A series with a pin at any move is made of slides, so that all its pictures have one size.
        if (job.document.view.pin && !only)
            size.height = size.ofSlide().height();
        const auto maker = picturesOf(std::move(moves), series.hasOneScale);
        return {
            [=](int move) { return figureOf(maker->picturesAt(move), documentAt(move).view, size, only); },
            documentAt};
    }

    [[nodiscard]] TextWriter handouts(Markup markup, const std::set<Square>& blanks) const
    {
        return
            [moves = job.moves(), maker = picturesOf(everyMoveOf(job.moves())), markup, blanks](Sink& sink) {
                for (int move = moves.first; move <= moves.last; ++move)
                    sink.write(((move > moves.first ? "\n" : "") +
                                handoutText(maker->picturesAt(move), markup, blanks))
                                   .toUtf8());
            };
    }

    Content operator()(const FigureExport& kind) const
    {
        return figures(kind.size, kind.only, kind.series.value_or(Series{job.moves()}),
                       everyMoveOf(job.moves()));
    }

    Content operator()(const AnimationExport& kind) const
    {
        return figures(kind.size, kind.only, kind.series, animationOf(kind).moves());
    }

    Content operator()(const WorksheetExport& kind) const
    {
        const int move = job.document.shownMove();
        const auto page = [&kind, move, maker = picturesOf({move})](int number) {
            return worksheet(maker->picturesAt(move).main, kind.blanks,
                             number == 1 ? WorksheetPage::Task : WorksheetPage::Key, kind.size);
        };
        // Whoever opened a worksheet's scenario would have its answers.
        return Sheets{page, [](int) { return std::nullopt; }};
    }

    Content operator()(const LessonExport& kind) const
    {
        Document document = job.document;
        document.at = document.shownMove();
        const auto slide = [&kind, document, progress = phases(ExportPhase::Writing)](int number) {
            tell(progress, (number - 1) / static_cast<double>(kind.steps.size()));
            return lessonSheet(
                kind.steps.at(static_cast<std::size_t>(number) - 1), *kind.language,
                {.size = kind.size, .theme = document.view.theme, .title = document.captions().title});
        };
        return Sheets{slide, [document](int) { return document; }};
    }

    Content operator()(const HandoutExport& kind) const { return handouts(kind.markup, {}); }

    Content operator()(const GapsExport& kind) const { return handouts(kind.markup, kind.blanks); }

    Content operator()(const LayerExport& kind) const
    {
        return [*this, kind](Sink& sink) {
            Scenario scenario = job.document.scenario();
            scenario.moves = job.moves().last;
            writeLayerTable(sink, scenario, infoOf(job.document.view.map).needs, job.moves().first,
                            kind.digits, phases(ExportPhase::Writing),
                            job.document.view.ask == Ask::GivenSurvival ? Among::Survivors : Among::AllWalks);
        };
    }

    Content operator()(const TotalsExport& /*kind*/) const
    {
        return [*this](Sink& sink) {
            writeTotalsTable(sink, job.document.scenario(), phases(ExportPhase::Writing));
        };
    }

    Content operator()(const MatrixExport& kind) const
    {
        return [*this, kind](Sink& sink) {
            writeMatrixTable(sink, job.document.scenario(), kind.digits, phases(ExportPhase::Writing));
        };
    }

    Content operator()(const MatrixHandoutExport& kind) const
    {
        return [&document = job.document, kind](Sink& sink) {
            sink.write(matrixText(document, kind.markup).toUtf8());
        };
    }

    Content operator()(const ScenarioExport& /*kind*/) const
    {
        return [&document = job.document](Sink& sink) { sink.write(documentJson(document)); };
    }
};

/// The content refers to `job`, which must outlive it.
Content contentOf(const ExportJob& job, const ExportPhases& phases, const std::optional<Frames>& shown)
{
    return std::visit(ContentMaker{job, phases, shown}, job.kind);
}

/// Empty where the first page describes the whole.
QString pdfTitle(const ExportJob& job)
{
    const Document& document = job.document;
    const QString own = printable(document.captions().title).simplified();
    return own.isEmpty() && job.series()
               ? walkTitle(document.scenario(), {document.scenario(), document.view.coordinates})
               : own;
}

/// Makes sheet `number`, and returns a function that any thread may call to paint it as a PNG or an SVG.
std::function<QByteArray()> painterOf(const ExportJob& job, const Sheets& sheets, int number)
{
    return [isSvg = job.format() == Format::Svg, sheet = sheets.make(number),
            carried = sheets.carried(number)] { return isSvg ? svgBytes(sheet) : pngBytes(sheet, carried); };
}

/// The bytes of an export whose sheets go into one file. `number` is that of the first sheet.
QByteArray bytesOf(const ExportJob& job, const Sheets& sheets, int number)
{
    if (const auto* animation = std::get_if<AnimationExport>(&job.kind))
        return animationOf(*animation).gifBytes(sheets.make);
    if (job.format() == Format::Pdf)
        return pdfBytes(pdfTitle(job), job.sheets().count(),
                        [&](int page) { return sheets.make(number + page); });
    return painterOf(job, sheets, number)();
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

void runExport(const ExportJob& job, const ExportPhases& phases, const std::optional<Frames>& shown)
{
    validate(job);
    const ExportPhases begin = phases ? phases : [](ExportPhase) { return Progress(); };
    const Content content = contentOf(job, begin, shown);
    const int first = job.sheets().first;
    if (const QStringList paths = job.paths(); paths.front() != job.path) {
        SafeFileSet files(paths);
        int written = 0;
        Pipeline<QByteArray> pipeline([&](const QByteArray& bytes) { files.write(written++, bytes); });
        for (int index = 0; index < paths.size(); ++index)
            pipeline.add(painterOf(job, std::get<Sheets>(content), first + index));
        pipeline.finish();
        begin(ExportPhase::Replacing);
        files.commit();
        return;
    }

    // Opened first, so that a bad path is reported before the work and not after it.
    SafeFile file(job.path);
    if (const auto* sheets = std::get_if<Sheets>(&content)) {
        const QByteArray bytes = bytesOf(job, *sheets, first);
        // The last chance to cancel comes before the writing, since a pipe cannot take anything back.
        begin(ExportPhase::Replacing);
        file.write(bytes);
    } else {
        std::get<TextWriter>(content)(file);
        begin(ExportPhase::Replacing);
    }
    file.commit();
}

Sheet previewSheet(const ExportJob& job, const Progress& progress, const std::optional<Frames>& shown)
{
    const auto [first, last] = job.sheets();
    const int shownMove = shown ? shown->front().move() : last;
    const int number = job.series() ? std::clamp(shownMove, first, last) : first;
    const ExportPhases phases = [&](ExportPhase) { return progress; };
    return std::get<Sheets>(contentOf(job, phases, shown)).make(number);
}

QByteArray previewText(const ExportJob& job, qsizetype mostBytes, const Progress& progress,
                       const std::optional<Frames>& shown)
{
    PreviewSink sink(mostBytes);
    const ExportPhases phases = [&](ExportPhase) { return progress; };
    try {
        std::get<TextWriter>(contentOf(job, phases, shown))(sink);
    } catch (const PreviewSink::Full&) {
        // The rest is not wanted.
    }
    return sink.bytes();
}

Sheet figureOf(const Pictures& pictures, const ViewOptions& view, SheetSize size,
               std::optional<SheetPart> only)
{
    return walkSheet(pictures, {.size = size, .chart = view.chart, .only = only, .pin = pinOf(view)});
}

} // namespace knightfall
