#include "ui/export/handout.h"

#include "ui/text/answer.h"
#include "ui/text/headings.h"
#include "ui/text/tr.h"
#include "ui/text/value_table.h"

#include <QRegularExpression>

namespace knightfall {
namespace {

/// What is written, before any markup. A cell is null if it is to be filled in.
struct Handout {
    QString title;
    QString problem;
    QString caption{};
    QStringList columnNames{};
    QStringList rowNames{};
    QList<QStringList> cells{};
    QString question{};
    /// Null if it is to be filled in.
    QString answer{};
};

Handout handoutOf(const Picture& picture, const QString& title, const std::set<Square>& blanks)
{
    const ValueTable table = ValueTable::of(picture);
    const Heatmap& heatmap = picture.heatmap;
    Handout handout{title, problemOf(picture)};
    bool hasBrackets = false;
    const Region region = table.region();
    forEachSquare(region, [&](Square square) {
        if (square.row == region.origin.row)
            handout.columnNames.push_back(picture.names.columnLabel(square.column));
        if (square.column == region.origin.column) {
            handout.rowNames.push_back(picture.names.rowLabel(square.row));
            handout.cells.emplace_back();
        }
        const bool hasEnded = holdsEndedWalks(picture, square);
        hasBrackets = hasBrackets || hasEnded;
        const QString text = hasEnded ? '(' + table.text(square) + ')' : table.text(square);
        handout.cells.back().push_back(text.isEmpty() ? "–" : blanks.contains(square) ? QString() : text);
    });
    const QString values = table.factor().isEmpty()
                               ? heatmap.caption
                               : tr("%1, each value %2").arg(heatmap.caption, table.factor());
    handout.caption =
        (hasBrackets ? tr("%1. Numbers in brackets are for walks that have ended there:") : tr("%1:"))
            .arg(values);
    handout.question = questionText(picture, picture.question.ask);
    if (!blanks.empty())
        return handout;
    // A headline has less room for a fraction than a page has.
    const AnswerText answer = answerOf(picture);
    const bool staysFraction = heatmap.unit == Unit::Fraction && answer.unit == Unit::Decimal &&
                               answer.amount && answer.amount->exact;
    handout.answer = staysFraction ? fullText(*answer.amount, Unit::Fraction) : answer.headline;
    return handout;
}

/// The signs and letters that LaTeX has in its formulas without a package.
const std::map<char32_t, QString>& latexFormulaSigns()
{
    static const std::map<char32_t, QString> signs = [] {
        const QStringList entries =
            QString(
                R"(α\alpha β\beta γ\gamma δ\delta ε\varepsilon ϵ\epsilon ζ\zeta η\eta θ\theta ϑ\vartheta ι\iota
            κ\kappa λ\lambda μ\mu ν\nu ξ\xi οo π\pi ϖ\varpi ρ\rho ϱ\varrho σ\sigma ς\varsigma τ\tau
            υ\upsilon φ\varphi ϕ\phi χ\chi ψ\psi ω\omega Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi
            Σ\Sigma Υ\Upsilon Φ\Phi Ψ\Psi Ω\Omega Α\mathrm{A} Β\mathrm{B} Ε\mathrm{E} Ζ\mathrm{Z}
            Η\mathrm{H} Ι\mathrm{I} Κ\mathrm{K} Μ\mathrm{M} Ν\mathrm{N} Ο\mathrm{O} Ρ\mathrm{P}
            Τ\mathrm{T} Χ\mathrm{X}
            ≤\leq ⩽\leq ≥\geq ⩾\geq ≠\neq ≈\approx ≡\equiv ∼\sim ≃\simeq ≅\cong ∝\propto ≪\ll ≫\gg
            ≺\prec ≻\succ ≔:= ∣\mid ∥\parallel ‖\| ⊥\perp ⊤\top ⊢\vdash ⊨\models
            −- ×\times ÷\div ±\pm ∓\mp ·\cdot ⋅\cdot ∙\bullet ∘\circ ∗\ast ⋆\star ★\star ⊕\oplus
            ⊖\ominus ⊗\otimes ⊙\odot ∕/ ⁄/ √\surd ∑\sum ∏\prod ∫\int ∮\oint ∂\partial ∇\nabla ∆\Delta
            ∞\infty ∈\in ∉\notin ∋\ni ⊂\subset ⊃\supset ⊆\subseteq ⊇\supseteq ∪\cup ∩\cap ⋃\bigcup
            ⋂\bigcap ∖\setminus ∅\emptyset ∀\forall ∃\exists ¬\neg ∧\wedge ∨\vee
            ←\leftarrow →\rightarrow ↑\uparrow ↓\downarrow ↔\leftrightarrow ↕\updownarrow ↖\nwarrow
            ↗\nearrow ↘\searrow ↙\swarrow ⇐\Leftarrow ⇒\Rightarrow ⇑\Uparrow ⇓\Downarrow
            ⇔\Leftrightarrow ↦\mapsto ⇌\rightleftharpoons ⟵\longleftarrow ⟶\longrightarrow
            ⟹\Longrightarrow ⟺\Longleftrightarrow ⌊\lfloor ⌋\rfloor ⌈\lceil ⌉\rceil ⟨\langle ⟩\rangle
            ′{}' ″{}'' ⋯\cdots ⋮\vdots ⋱\ddots ℓ\ell ℏ\hbar ℵ\aleph ∠\angle △\triangle ⋄\diamond
            ♠\spadesuit ♣\clubsuit ♡\heartsuit ♥\heartsuit ♢\diamondsuit ♦\diamondsuit ♭\flat
            ♮\natural ♯\sharp)")
                .simplified()
                .split(' ');
        std::map<char32_t, QString> result;
        for (const QString& entry : entries)
            result[entry.front().unicode()] = entry.mid(1);
        return result;
    }();
    return signs;
}

/// Empty for a character that is written as it is, or as the plainer ones that Unicode gives for it.
QString latexCommandFor(char32_t character)
{
    static const std::map<char32_t, QString> commands{{U'\\', "\\textbackslash{}"},
                                                      {U'~', "\\textasciitilde{}"},
                                                      {U'^', "\\textasciicircum{}"},
                                                      {U'<', "\\textless{}"},
                                                      {U'>', "\\textgreater{}"},
                                                      {U'|', "\\textbar{}"},
                                                      {U'"', "\\texttt{\\char34}"},
                                                      {U'`', "\\textasciigrave{}"},
                                                      {U'[', "{[}"},
                                                      {U']', "{]}"},
                                                      {U'–', "--"},
                                                      {U'…', "\\ldots{}"}};
    if (commands.contains(character))
        return commands.at(character);
    if (latexFormulaSigns().contains(character))
        return '$' + latexFormulaSigns().at(character) + '$';
    if (std::u32string_view(U"%_${}&#").find(character) != std::u32string_view::npos)
        return '\\' + QString::fromUcs4(&character, 1);
    return {};
}

/// `characters` less their style, so that ² is 2 and ℝ is R, and with commands for LaTeX's own signs.
QString plainLatex(const QString& characters)
{
    QString latex;
    for (const char32_t character : characters.normalized(QString::NormalizationForm_KC).toStdU32String()) {
        const QString command = latexCommandFor(character);
        latex += command.isEmpty() ? QString::fromUcs4(&character, 1) : command;
    }
    return latex;
}

QString latexText(const QString& text)
{
    // Greek has accents, and is left to the document. Without them, its letters are those of a formula.
    static const QRegularExpression greekAccent("[ΆΈ-ΐά-ΰϊ-ώ]");
    const bool isGreek = text.contains(greekAccent);
    const std::u32string characters =
        printable(text).normalized(QString::NormalizationForm_C).toStdU32String();
    QString latex;
    for (auto first = characters.begin(); first != characters.end();) {
        const QChar::Decomposition style = QChar::decompositionTag(*first);
        const bool isScript = style == QChar::Super || style == QChar::Sub;
        const auto end = std::find_if(first + 1, characters.end(), [&](char32_t next) {
            return !isScript || QChar::decompositionTag(next) != style;
        });
        const QString part = QString::fromStdU32String({first, end});
        const QString command = latexCommandFor(*first);
        if (isScript)
            latex +=
                (style == QChar::Super ? "\\textsuperscript{" : "\\textsubscript{") + plainLatex(part) + '}';
        else if (style == QChar::Fraction)
            latex += "$\\frac{" + QChar::decomposition(*first).replace(u'⁄', "}{") + "}$";
        else if (isGreek && QChar::script(*first) == QChar::Script_Greek)
            latex += part;
        else if (QString("-,'").contains(part) && latex.endsWith(part)) // The two would merge into one sign.
            latex += "{}" + part;
        else
            latex += command.isEmpty() ? plainLatex(part) : command;
        first = end;
    }
    return latex;
}

QString latexNumber(const QString& number)
{
    static const QRegularExpression fraction(R"((\d+)/(\d+))");
    return number.isNull() ? "\\rule{2em}{0.4pt}" : latexText(number).replace(fraction, R"($\frac{\1}{\2}$)");
}

/// The width of a column in points, in type of 10.
double latexColumnWidth(const Handout& handout)
{
    double widest = 1;
    for (const QStringList& row : handout.cells) {
        for (const QString& cell : row) {
            const qsizetype bar = cell.indexOf('/');
            const auto length =
                static_cast<double>(bar < 0 ? cell.size() : std::max(bar, cell.size() - bar - 1));
            // Both brackets stand beside a stacked fraction, and its length counts only one.
            const double bracket = bar >= 0 && cell.startsWith('(') ? 1 : 0;
            // A fraction has smaller digits, and a gap on each side.
            const double width = bar < 0 ? length * 1.05 : length * 0.9 + 0.4;
            widest = std::max(widest, cell.isNull() ? 4 : width + bracket);
        }
    }
    return 5 * widest + 8;
}

QStringList latexTabular(const Handout& handout, Region part)
{
    const auto line = [part](const QString& name, const QStringList& row) {
        QStringList cells = row.mid(part.origin.column, part.size.columns);
        std::ranges::transform(cells, cells.begin(), latexNumber);
        return latexText(name) + " & " + cells.join(" & ") + " \\\\";
    };
    QStringList lines{"\\begin{tabular}{r|" + QString(part.size.columns, 'c') + '}',
                      line("", handout.columnNames), "\\hline"};
    for (int row = part.origin.row; row <= part.last().row; ++row)
        lines.push_back(line(handout.rowNames[row], handout.cells[row]));
    return lines << R"(\end{tabular}\par\medskip)";
}

/// A table that is too large for LaTeX's standard page, even in small type, is cut into parts.
QStringList latexTables(const Handout& handout)
{
    // In points of ordinary type: a line less the rows' names, and as much in small type.
    constexpr double lineWidth = 315;
    constexpr double smallLineWidth = 375;
    constexpr int mostRows = 26;
    const Board all{static_cast<int>(handout.cells.size()), static_cast<int>(handout.columnNames.size())};
    const double columnWidth = latexColumnWidth(handout);
    const int mostColumns = std::max(static_cast<int>(smallLineWidth / columnWidth), 1);
    const int parts = (all.columns + mostColumns - 1) / mostColumns;
    const int columns = (all.columns + parts - 1) / parts;

    QStringList lines{QString(columns * columnWidth <= lineWidth && all.rows < 20 ? "{" : "{\\footnotesize") +
                      R"(\setlength{\tabcolsep}{0.4em}\renewcommand{\arraystretch}{1.5}%)"};
    for (int row = 0; row < all.rows; row += mostRows) {
        for (int column = 0; column < all.columns; column += columns)
            lines += latexTabular(handout, Region({row, column}, {mostRows, columns}).within(all));
    }
    return lines << "}";
}

QString latexOf(const Handout& handout)
{
    const QString keepWithNext = "\\par\\nopagebreak";
    QStringList lines{"% Paste this into a document, or \\input it. It needs no package.", "\\begin{center}",
                      "\\textbf{" + latexText(handout.title) + '}' + keepWithNext,
                      latexText(handout.problem) + keepWithNext + "\\medskip",
                      latexText(handout.caption) + keepWithNext + "\\smallskip"};
    lines += latexTables(handout);
    lines += {latexText(handout.question) + ' ' + latexNumber(handout.answer), "\\end{center}"};
    if (std::ranges::any_of(lines.join(""), [](QChar character) { return character.unicode() > 127; })) {
        // These hold only inside the environment, and replace the two errors for such a character.
        lines.insert(2, R"(% A character that the document's fonts lack is set as a question mark.
\def\TextSymbolUnavailable#1{?}\ProvideTextCommandDefault{\k}{\c}%
\expandafter\def\csname UTFviii@undefined@err\endcsname#1{?}%)");
    }
    return lines.join('\n') + '\n';
}

QString markdownText(QString text)
{
    // A list can start only at the start of a line, and an address turns into a link by its colon, www or @.
    static const QRegularExpression marks(R"(([\\`*_{}\[\]<>#|$&~^@]|^[-+=:]|:(?=//)|(?<=www)\.))");
    static const QRegularExpression listNumber(R"(^(\d+)([.)]))");
    return text.replace(marks, R"(\\1)").replace(listNumber, R"(\1\\2)");
}

QString markdownOf(const Handout& handout)
{
    const auto number = [](const QString& text) {
        return text.isNull() ? R"(\_\_\_\_)" : QString(text).replace('<', "\\<");
    };
    const auto line = [&](const QString& name, QStringList cells) {
        std::ranges::transform(cells, cells.begin(), number);
        return "| " + name + " | " + cells.join(" | ") + " |";
    };
    QStringList lines{"### " + markdownText(handout.title),
                      "",
                      markdownText(handout.problem),
                      "",
                      markdownText(handout.caption),
                      "",
                      line("", handout.columnNames),
                      "|--:" + QString("|:-:").repeated(handout.columnNames.size()) + '|'};
    for (qsizetype row = 0; row < handout.cells.size(); ++row)
        lines.push_back(line("**" + handout.rowNames[row] + "**", handout.cells[row]));
    lines += {"", markdownText(handout.question) + ' ' + number(handout.answer)};
    return lines.join('\n') + '\n';
}

} // namespace

QString handoutText(const Picture& picture, const QString& title, Markup markup,
                    const std::set<Square>& blanks)
{
    const Handout handout = handoutOf(picture, title, blanks);
    return markup == Markup::Latex ? latexOf(handout) : markdownOf(handout);
}

} // namespace knightfall
