#include "ui/paint/sum_painter.h"

#include "ui/paint/lettering.h"

#include <QPainter>

namespace knightfall {
namespace {

/// As `numberWidth()`, but with a fraction on one line.
double inlineWidth(QString text)
{
    return numberWidth(text.replace('/', '('));
}

/// A run is a term or the result, with the signs that belong to it.
bool startsRun(const SumPiece& piece)
{
    return piece.role == SumPiece::Role::Sign &&
           (piece.text == "+" || piece.text == "=" || piece.text == "→");
}

/// A line may break before a run, at an empty sign, and before a shared factor unless it is the result's.
bool mayBreakBetween(const SumPiece& left, const SumPiece& right)
{
    return startsRun(right) || right.text.isEmpty() ||
           (left.role != SumPiece::Role::Result && right.text.startsWith(u'×'));
}

bool isBracket(const SumPiece& piece)
{
    return piece.text == "(" || piece.text == ")";
}

/// Puts `…` in the place of the last term that can go. Returns false if none can.
bool leaveOutTerm(std::vector<SumPiece>& pieces)
{
    const SumPiece dots{SumPiece::Role::Sign, "…"};
    for (auto end = pieces.end(); end != pieces.begin();) {
        auto run = end - 1;
        while (run != pieces.begin() && !startsRun(*run))
            --run;
        const bool isWhole = std::count_if(run, end, isBracket) % 2 == 0;
        if (run->text == "+" && isWhole && run[1].text != dots.text) {
            const bool dotsFollow = end + 1 < pieces.end() && end[1].text == dots.text;
            if (dotsFollow)
                pieces.erase(run, end);
            else
                pieces.insert(pieces.erase(run + 1, end), dots);
            return true;
        }
        end = run;
    }
    return false;
}

} // namespace

SumLayout::SumLayout(std::vector<SumPiece> pieces, QSizeF room, FontHeights heights)
    : m_pieces(std::move(pieces)), m_fontSize(heights.largest)
{
    layOut(room.width());
    while ((height() > room.height() || m_size.width() > room.width()) && m_fontSize > heights.smallest) {
        --m_fontSize;
        layOut(room.width());
    }
}

SumLayout SumLayout::abridged(std::vector<SumPiece> pieces, QSizeF room, FontHeights heights)
{
    for (;;) {
        if (SumLayout layout(pieces, room, heights); layout.height() <= room.height())
            return layout;
        if (!leaveOutTerm(pieces))
            return {pieces, room};
    }
}

std::optional<Square> SumLayout::squareAt(QPointF point) const
{
    for (std::size_t index = 0; index < m_pieces.size(); ++index) {
        if (m_rects[index].contains(point))
            return m_pieces[index].square;
    }
    return std::nullopt;
}

QRectF SumLayout::rectOf(Square square) const
{
    const auto found = std::ranges::find(m_pieces, std::optional(square), &SumPiece::square);
    return found == m_pieces.end() ? QRectF() : m_rects[static_cast<std::size_t>(found - m_pieces.begin())];
}

void SumLayout::paint(QPainter& painter, const Colors& colors,
                      const std::function<std::optional<QColor>(const SumPiece&)>& plateOf) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_pieces.size(); ++index) {
        const SumPiece& piece = m_pieces[index];
        const QRectF& rect = m_rects[index];
        const std::optional<QColor> plate = plateOf ? plateOf(piece) : std::nullopt;
        if (plate) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(*plate);
            painter.drawRoundedRect(rect, 4, 4);
        }
        const QColor ink = plate ? inkOn(*plate) : colors.ink;
        painter.setFont(
            scaledFont(m_fontSize, piece.role == SumPiece::Role::Result ? QFont::Bold : QFont::Normal));
        drawLabel(painter, {rect.center().x(), rect.bottom() - m_fontSize * 0.28}, Qt::AlignHCenter,
                  piece.text, ink);
        if (!piece.name.isEmpty()) {
            painter.setFont(scaledFont(nameSize()));
            drawLabel(painter, {rect.center().x(), rect.top() + 4}, Qt::AlignHCenter | Qt::AlignTop,
                      piece.name, plate ? ink : colors.muted);
        }
    }
}

void SumLayout::layOut(double width)
{
    const double lineHeight = std::round(m_fontSize * 1.2 + nameSize() + 5);
    m_rects.clear();
    m_size = {0, 0};
    QPointF next;
    for (auto piece = m_pieces.begin(); piece != m_pieces.end();) {
        const auto last = std::adjacent_find(piece, m_pieces.end(), mayBreakBetween);
        const auto end = last == m_pieces.end() ? last : last + 1;
        double unbrokenWidth = 0;
        std::for_each(piece, end, [&](const SumPiece& each) { unbrokenWidth += widthOf(each); });
        if (next.x() > 0 && next.x() + unbrokenWidth > width)
            next = {0, next.y() + lineHeight + 2};
        for (; piece != end; ++piece) {
            m_rects.emplace_back(next, QSizeF(widthOf(*piece), lineHeight));
            next.rx() = m_rects.back().right();
            m_size = m_size.expandedTo({next.x(), m_rects.back().bottom()});
        }
    }
}

int SumLayout::nameSize() const
{
    return std::max(m_fontSize * 3 / 5, 10);
}

double SumLayout::widthOf(const SumPiece& piece) const
{
    const double boldness = piece.role == SumPiece::Role::Result ? 1.1 : 1;
    const double gap = isBracket(piece) ? 0.05 : 0.26;
    return std::max((inlineWidth(piece.text) * boldness + gap) * m_fontSize,
                    inlineWidth(piece.name) * nameSize() + 4);
}

} // namespace knightfall
