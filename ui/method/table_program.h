#pragma once

#include "core/cases/batch.h"
#include "ui/method/program.h"
#include "ui/method/table_figure.h"
#include "ui/paint/style.h"

#include <QPainter>

namespace knightfall {

/// A program that makes each table from the one before: push, pull or the backward table. It can be
/// practised.
class TableProgram : public Program {
public:
    explicit TableProgram(Form form) : m_state{std::make_shared<TableTrace>(smallestCase, form)} {}

    [[nodiscard]] std::unique_ptr<Program> clone() const override
    {
        return std::make_unique<TableProgram>(*this);
    }
    [[nodiscard]] std::optional<Form> form() const override { return m_state.trace->form(); }
    [[nodiscard]] Outline outline() const override;
    [[nodiscard]] std::vector<Switch> switches() override;

    [[nodiscard]] const Case& problem() const override { return m_state.trace->problem(); }
    void run(const Case& problem) override;

    [[nodiscard]] mpz_class stepNumber() const override { return m_state.stepNumber; }
    [[nodiscard]] mpz_class lastStep() const override { return m_state.trace->lastStep(); }
    void goTo(const mpz_class& number) override;
    [[nodiscard]] mpz_class nearStep(Direction direction) const override;
    [[nodiscard]] mpz_class farStep(Direction direction) const override;
    void turnTo(const Study& study) override;

    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] QString position() const override;
    [[nodiscard]] ListingName listing() const override;
    [[nodiscard]] std::map<QString, QColor> litRoles(const Colors& colors) const override;

    void paint(QPainter& painter, const ProgramRoom& room, const Style& style) const override;
    void click(const ProgramRoom& room, QPointF point) override;
    void withhold() override { m_state.withheld = true; }

    [[nodiscard]] std::optional<Task> task() const override;
    void answer(const TypedNumber& number) override;
    void endPractice() override { setPractising(false); }

private:
    /// Practice begins with the next square, since the present one has been seen.
    void setPractising(bool practising);
    [[nodiscard]] int firstWorthShowing(int number, Direction direction) const;

    TableState m_state;
    bool m_skipsZeros = true;
    bool m_isPractising = false;
    /// The questions that are over since practice began, and how many of them were answered right.
    int m_asked = 0;
    int m_right = 0;
};

} // namespace knightfall
