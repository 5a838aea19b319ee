#pragma once

#include "core/method/call_tree.h"
#include "ui/method/call_figure.h"
#include "ui/method/program.h"

#include <QPainter>

namespace knightfall {

/// The recursion, with or without its memo.
class CallProgram : public Program {
public:
    [[nodiscard]] const CallScene& scene() const { return m_scene; }
    /// Stays at the same call where both trees have it, or else goes to the memo hit that stands for it.
    void setMemo(Memo memo);

    [[nodiscard]] std::unique_ptr<Program> clone() const override
    {
        return std::make_unique<CallProgram>(*this);
    }
    [[nodiscard]] Outline outline() const override;
    [[nodiscard]] std::vector<Switch> switches() override;

    [[nodiscard]] const Case& problem() const override { return m_scene.tree->problem(); }
    void run(const Case& problem) override;

    [[nodiscard]] mpz_class stepNumber() const override { return m_scene.tree->numberOf(m_scene.step); }
    [[nodiscard]] mpz_class lastStep() const override { return m_scene.tree->lastStep(); }
    void goTo(const mpz_class& number) override;
    [[nodiscard]] mpz_class nearStep(Direction direction) const override;
    [[nodiscard]] mpz_class farStep(Direction direction) const override;
    bool turnTo(const Study& study) override;

    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] QString position() const override;
    [[nodiscard]] QString notes() const override;
    [[nodiscard]] ListingName listing() const override;
    [[nodiscard]] std::map<QString, QColor> litRoles(const Colors& colors) const override;

    void paint(QPainter& painter, const ProgramRoom& room, const Style& style) const override;
    void click(const ProgramRoom& room, QPointF point) override;
    void withhold() override { m_scene.withheld = true; }

private:
    CallScene m_scene{.tree = std::make_shared<CallTree>(smallestCase, Memo::On),
                      .otherTree = std::make_shared<CallTree>(smallestCase, Memo::Off)};
};

} // namespace knightfall
