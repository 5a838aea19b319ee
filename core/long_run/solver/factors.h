#pragma once

// Gaussian elimination on chances. Removing a node sends what went to it on to where it goes, which only
// multiplies and adds. So no digit is lost, however long walks last and however small a result is
// (Grassmann, Taksar and Heyman, 1985). A library's sparse LU subtracts, and cannot be cancelled.

#include "core/long_run/solver/elimination_plan.h"
#include "core/numbers/wide.h"

#include <Eigen/Core>

#include <optional>

namespace knightfall {

/// The matrix D − P, where P holds a number for each link of a chain.
struct ChainMatrix {
    std::vector<double> links;
    /// One for each node. If there are any, D is chosen so that each row of D − P sums to its exit.
    std::vector<double> exits{};
    /// Without exits, D is this on every row.
    double shift = 0;
};

/// The triangular factors of a `ChainMatrix`, in `double`, `Wide`, or whole numbers modulo a prime.
template <typename Number>
class Factors {
public:
    /// `plan` must outlive the factors.
    Factors(const EliminationPlan& plan, const ChainMatrix& matrix, const Progress& progress) : m_plan(plan)
    {
        m_numbers.reserve(static_cast<std::size_t>(plan.numbers));
        std::vector<Remainder> waiting;
        for (const Front& front : plan.fronts) {
            assemble(front, matrix, waiting);
            for (Node first = 0; first < front.pivots && m_isComplete; first += panelWidth)
                eliminatePanel(front, first, std::min(first + panelWidth, front.pivots), matrix, progress);
            waiting.push_back(store(front));
            if (!m_isComplete)
                return;
        }
        m_front = {};
    }

    /// False if a pivot was not above 0. A shift is then not above P's largest eigenvalue.
    [[nodiscard]] bool isComplete() const { return m_isComplete; }
    [[nodiscard]] Number leastPivot() const { return m_leastPivot; }
    /// The largest number in the factors, and at least 1.
    [[nodiscard]] Number largest() const { return m_largest; }

    /// Replaces `values` with the solution for them.
    void solve(ChainDirection direction, std::vector<Number>& values) const
    {
        std::vector<Number> local;
        const auto pass = [&](const Front& front, const Number* numbers, auto step) {
            local.resize(front.size());
            for (Node place = 0; place < front.size(); ++place)
                local[place] = values[front.nodes[place]];
            step(Stored{front.size(), front.pivots, numbers}, local.data());
            for (Node place = 0; place < front.size(); ++place)
                values[front.nodes[place]] = local[place];
        };
        const Number* numbers = m_numbers.data();
        for (const Front& front : m_plan.fronts) {
            pass(front, numbers, direction == ChainDirection::Backward ? applyLower : applyUpperTransposed);
            numbers += storedSize(front);
        }
        for (std::size_t index = m_plan.fronts.size(); index-- > 0;) {
            numbers -= storedSize(m_plan.fronts[index]);
            pass(m_plan.fronts[index], numbers,
                 direction == ChainDirection::Backward ? applyUpper : applyLowerTransposed);
        }
    }

private:
    using Front = EliminationPlan::Front;
    static constexpr Node panelWidth = 32;
    static constexpr bool isDouble = std::is_same_v<Number, double>;

    /// What a front passes on: a row for each later node, with its exit last.
    struct Remainder {
        const Front* front;
        std::vector<Number> rows;
    };

    /// A front's factors: the pivots' rows whole, with 1 ÷ the pivot on the diagonal, and then the pivots'
    /// columns of the other rows.
    struct Stored {
        Node size;
        Node pivots;
        const Number* numbers;

        [[nodiscard]] const Number* row(Node place) const
        {
            return numbers + (place <= pivots ? std::size_t{place} * size
                                              : std::size_t{pivots} * (size + place - pivots));
        }
    };

    static std::size_t storedSize(const Front& front)
    {
        return std::size_t{front.pivots} * (2 * front.size() - front.pivots);
    }

    static void addScaled(Number* sums, const Number* terms, Number factor, Node count)
    {
        if (factor == Number())
            return;
        for (Node index = 0; index < count; ++index)
            sums[index] += terms[index] * factor;
    }

    static Number dot(const Number* first, const Number* second, Node count)
    {
        if constexpr (isDouble)
            return Eigen::VectorXd::Map(first, count).dot(Eigen::VectorXd::Map(second, count));
        Number sum{};
        for (Node index = 0; index < count; ++index)
            sum += first[index] * second[index];
        return sum;
    }

    static void applyLower(Stored front, Number* values)
    {
        for (Node place = 1; place < front.size; ++place)
            values[place] += dot(front.row(place), values, std::min(place, front.pivots));
    }

    static void applyUpper(Stored front, Number* values)
    {
        for (Node place = front.pivots; place-- > 0;) {
            const Number* row = front.row(place);
            values[place] =
                (values[place] + dot(row + place + 1, values + place + 1, front.size - place - 1)) *
                row[place];
        }
    }

    static void applyUpperTransposed(Stored front, Number* values)
    {
        for (Node place = 0; place < front.pivots; ++place) {
            const Number* row = front.row(place);
            values[place] = values[place] * row[place];
            addScaled(values + place + 1, row + place + 1, values[place], front.size - place - 1);
        }
    }

    static void applyLowerTransposed(Stored front, Number* values)
    {
        for (Node place = front.size; place-- > 1;)
            addScaled(values, front.row(place), values[place], std::min(place, front.pivots));
    }

    [[nodiscard]] Number* row(Node place) { return m_front.data() + std::size_t{place} * m_width; }

    /// Sets up the front's matrix, whose last column is the exits.
    void assemble(const Front& front, const ChainMatrix& matrix, std::vector<Remainder>& waiting)
    {
        m_width = front.size() + 1;
        m_front.assign(std::size_t{front.size()} * m_width, Number());
        for (const Front::Entry& entry : front.entries)
            row(entry.row)[entry.column] += Number(matrix.links[entry.link]);
        for (Node place = 0; place < front.pivots && !matrix.exits.empty(); ++place)
            row(place)[front.size()] = Number(matrix.exits[front.nodes[place]]);
        for (int child = 0; child < front.children; ++child, waiting.pop_back()) {
            const std::vector<Node>& places = waiting.back().front->placesInParent;
            const Number* passed = waiting.back().rows.data();
            for (const Node place : places) {
                Number* own = row(place);
                for (const Node column : places)
                    own[column] += *passed++;
                own[front.size()] += *passed++;
            }
        }
    }

    /// The chance of leaving the node. With a shift: the shift less the chance of staying, but at least 0.
    [[nodiscard]] Number pivotOf(Node place, const ChainMatrix& matrix)
    {
        const Number* own = row(place);
        if (matrix.exits.empty())
            return Number(std::max(0.0, matrix.shift - toDouble(own[place])));
        Number leaving{};
        for (Node column = place + 1; column < m_width; ++column)
            leaving += own[column];
        return leaving;
    }

    /// Sends what goes from `place` to the pivots [`first`, `end`) on to their columns up to `endColumn`.
    void reroute(Node place, Node first, Node end, Node endColumn)
    {
        Number* own = row(place);
        for (Node pivot = first; pivot < end; ++pivot) {
            own[pivot] = own[pivot] * row(pivot)[pivot];
            addScaled(own + pivot + 1, row(pivot) + pivot + 1, own[pivot], endColumn - pivot - 1);
        }
    }

    void eliminatePanel(const Front& front, Node first, Node end, const ChainMatrix& matrix,
                        const Progress& progress)
    {
        for (Node place = first; place < end; ++place) {
            reroute(place, first, place, m_width);
            const Number pivot = pivotOf(place, matrix);
            m_isComplete = Number() < pivot;
            if (!m_isComplete)
                return;
            m_leastPivot = std::min(m_leastPivot, pivot);
            row(place)[place] = Number(1.0) / pivot;
        }
        constexpr Node rowsAtOnce = 256;
        const bool byProduct = isDouble && end - first >= 4 && m_width - end >= 24;
        for (Node top = end; top < front.size(); top += rowsAtOnce) {
            const Node bottom = std::min(top + rowsAtOnce, front.size());
            for (Node place = top; place < bottom; ++place)
                reroute(place, first, end, byProduct ? end : m_width);
            if (byProduct)
                addProduct(top, bottom, first, end);
            m_work += 1.0 * (bottom - top) * (end - first) * (m_width - end);
            if (m_work > m_nextReport) {
                m_nextReport = m_work + 1e6;
                tell(progress, std::min(m_work / m_plan.work, 1.0));
            }
        }
    }

    /// Finishes `reroute()` for the rows [`top`, `bottom`). This matrix product takes nearly all the time.
    void addProduct([[maybe_unused]] Node top, [[maybe_unused]] Node bottom, [[maybe_unused]] Node first,
                    [[maybe_unused]] Node end)
    {
        if constexpr (isDouble) {
            auto all = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>::Map(
                m_front.data(), m_width - 1, m_width);
            all.block(top, end, bottom - top, m_width - end).noalias() +=
                all.block(top, first, bottom - top, end - first) *
                all.block(first, end, end - first, m_width - end);
        }
    }

    [[nodiscard]] Remainder store(const Front& front)
    {
        Remainder remainder{&front, {}};
        remainder.rows.reserve(std::size_t{front.size() - front.pivots} * (m_width - front.pivots));
        for (Node place = 0; place < front.size(); ++place) {
            Number* own = row(place);
            Number* end = own + (place < front.pivots ? front.size() : front.pivots);
            m_numbers.insert(m_numbers.end(), own, end);
            for (const Number* number = own; number != end; ++number)
                m_largest = std::max(m_largest, *number);
            if (place >= front.pivots)
                remainder.rows.insert(remainder.rows.end(), end, own + m_width);
        }
        return remainder;
    }

    const EliminationPlan& m_plan;
    std::vector<Number> m_numbers;
    bool m_isComplete = true;
    Number m_leastPivot{1.0};
    Number m_largest{1.0};

    /// The front in hand.
    std::vector<Number> m_front;
    Node m_width = 0;
    double m_work = 0;
    double m_nextReport = 0;
};

} // namespace knightfall
