#pragma once

#include "core/method/call_tree.h"
#include "ui/method/call_figure.h"
#include "ui/method/program.h"

#include <QPainter>

namespace knightfall {

/// The recursion, with or without its memo.
class CallProgram : public Program {
public:
    explicit CallProgram(Memo memo) : m_state(firstStateOf(smallestCase, memo)) {}

    [[nodiscard]] const CallState& state() const { return m_state; }
    [[nodiscard]] std::unique_ptr<Program> clone() const override
    {
        return std::make_unique<CallProgram>(*this);
    }
    [[nodiscard]] std::optional<Form> form() const override { return m_state.form(); }
    [[nodiscard]] Outline outline() const override;

    [[nodiscard]] const Case& problem() const override { return m_state.tree->problem(); }
    void run(const Case& problem) override;

    [[nodiscard]] mpz_class stepNumber() const override { return m_state.tree->numberOf(m_state.step); }
    [[nodiscard]] mpz_class lastStep() const override { return m_state.tree->lastStep(); }
    void goTo(const mpz_class& number) override;
    [[nodiscard]] mpz_class farStep(Direction direction) const override;
    void turnTo(const Study& study) override;

    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] QString position() const override;
    [[nodiscard]] ListingName listing() const override;
    [[nodiscard]] std::map<QString, QColor> litRoles(const Colors& colors) const override;

    void paint(QPainter& painter, const ProgramRoom& room, const Style& style) const override;
    void click(const ProgramRoom& room, QPointF point) override;
    void withhold() override { m_state.withheld = true; }

private:
    [[nodiscard]] static CallState firstStateOf(const Case& problem, Memo memo);

    CallState m_state;
};

} // namespace knightfall
