#pragma once

#include "core/method/replay.h"
#include "ui/method/program.h"

namespace knightfall {

/// A learner's own code on the case that it failed: each of its writes, with the right table beside its own.
/// It suits no case until it is turned to a replay.
class ReplayProgram : public Program {
public:
    [[nodiscard]] std::unique_ptr<Program> clone() const override
    {
        return std::make_unique<ReplayProgram>(*this);
    }
    [[nodiscard]] std::optional<Form> form() const override { return std::nullopt; }
    [[nodiscard]] Outline outline() const override;
    [[nodiscard]] const Case& problem() const override { return m_replay->problem; }
    [[nodiscard]] bool suits(const Case& problem) const override;
    void run(const Case& /*problem*/) override {}

    [[nodiscard]] mpz_class stepNumber() const override { return static_cast<int>(m_step); }
    [[nodiscard]] mpz_class lastStep() const override { return static_cast<int>(m_replay->steps.size()) - 1; }
    void goTo(const mpz_class& number) override;
    [[nodiscard]] mpz_class farStep(Direction direction) const override;
    void turnTo(const Study& study) override;

    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] QString position() const override;
    [[nodiscard]] ListingName listing() const override;
    [[nodiscard]] std::map<QString, QColor> litRoles(const Colors& colors) const override;
    void paint(QPainter& painter, const ProgramRoom& room, const Style& style) const override;
    void click(const ProgramRoom& room, QPointF point) override;
    /// The learner's own values are no secret.
    void withhold() override {}

private:
    [[nodiscard]] const CodeReplay::Step& step() const { return m_replay->steps[m_step]; }
    [[nodiscard]] std::optional<Square> wrongSquare() const;
    /// The colour of a square that is wrong or just written, in the learner's table or in the right one.
    [[nodiscard]] std::optional<QColor> markOf(Square square, bool isOwn, const Colors& colors) const;

    std::shared_ptr<const CodeReplay> m_replay =
        std::make_shared<CodeReplay>(CodeReplay{.problem = smallestCase});
    std::size_t m_step = 0;
};

/// What the replay has found, in a sentence or two: the first wrong square, or that there is none. Empty
/// where the meaning of the tables is not clear.
[[nodiscard]] QString findingOf(const CodeReplay& replay);

} // namespace knightfall
