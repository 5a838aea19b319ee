#include "ui/export/latex_text.h"

#include "ui/text/tr.h"

#include <QRegularExpression>

#include <map>

namespace knightfall {
namespace {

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

/// The LaTeX for `character`. Empty if it is written as it is, or as its plain form in Unicode.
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

} // namespace

QString latexText(const QString& text)
{
    // Greek with accents is prose, and is left to the document. Other Greek letters are set as formulas.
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

} // namespace knightfall
