#pragma once

#include "core/cases/batch.h"
#include "core/method/table_trace.h"
#include "core/method/typed_number.h"
#include "ui/method/listing.h"
#include "ui/paint/style.h"

#include <gmpxx.h>

#include <QRectF>

#include <memory>

class QPainter;

namespace knightfall {

struct CodeReplay;

enum class Direction { Back = -1, On = 1 };

/// What a learner should look at in Method, after a check has failed.
struct Study {
    Case problem;
    /// `Form::Memo` opens at the first call that shows why the memo's key needs the moves.
    Form form = Form::Push;
    /// If this is set, the learner's own run is shown in place of a textbook program.
    std::shared_ptr<const CodeReplay> replay{};
    /// The language of the learner's code, if it is known.
    const Language* language = nullptr;
};

/// Where a program is painted.
struct ProgramRoom {
    QRectF picture;
    /// The room for what the step works out. If this is empty, the result has to fit in `picture`.
    QRectF result{};
};

/// One program, run on one classic case, at one of its steps. The Method page, presenting and
/// exports know only this. To add one, derive a class, list it in `makePrograms()`, and put its text in
/// resources/programs.
class Program {
public:
    /// What holds at every step.
    struct Outline {
        QString name;
        /// What the program changes or shows, in a few sentences.
        QString idea;
        /// The menu's items for `farStep()`.
        QString farOn;
        QString farBack;
        /// On a slide: the width of the words, the listing's share of the height, and the sentence's.
        double panelWidth = 0;
        double listingShare = 0;
        double sentenceShare = 0;
    };
    /// A choice that the page offers as a check box. `set` refers to this program.
    struct Switch {
        QString label;
        QString tip;
        bool isOn = false;
        std::function<void(bool)> set;
    };
    /// A value that the learner is to work out.
    struct Task {
        QString name;
        bool isAnswered = false;
        /// Empty before the first answer.
        QString score{};
    };

    virtual ~Program() = default;
    /// Cheap, since copies share the run.
    [[nodiscard]] virtual std::unique_ptr<Program> clone() const = 0;
    /// Empty for a learner's own code.
    [[nodiscard]] virtual std::optional<Form> form() const = 0;
    [[nodiscard]] virtual Outline outline() const = 0;
    [[nodiscard]] virtual std::vector<Switch> switches() { return {}; }

    [[nodiscard]] virtual const Case& problem() const = 0;
    /// Whether the program has anything to show for that case.
    [[nodiscard]] virtual bool suits(const Case& /*problem*/) const { return true; }
    /// Runs on another case, and goes to its beginning.
    virtual void run(const Case& problem) = 0;

    /// Steps are numbered from 0. There may be 10^80.
    [[nodiscard]] virtual mpz_class stepNumber() const = 0;
    [[nodiscard]] virtual mpz_class lastStep() const = 0;
    /// A number outside the steps gives the first or the last.
    virtual void goTo(const mpz_class& number) = 0;
    /// The next step that is worth showing.
    [[nodiscard]] virtual mpz_class nearStep(Direction direction) const
    {
        return stepNumber() + static_cast<int>(direction);
    }
    /// The end of the larger piece of work that is under way.
    [[nodiscard]] virtual mpz_class farStep(Direction direction) const = 0;
    /// Goes to the step that shows what `study` is about. The study must be one for this program.
    virtual void turnTo(const Study& study) = 0;

    /// What happens at this step.
    [[nodiscard]] virtual QString sentence() const = 0;
    /// `Call 12 of 4,721`
    [[nodiscard]] virtual QString position() const = 0;
    [[nodiscard]] virtual ListingName listing() const = 0;
    /// The roles of the lines that are at work, each with its colour.
    [[nodiscard]] virtual std::map<QString, QColor> litRoles(const Colors& colors) const = 0;

    virtual void paint(QPainter& painter, const ProgramRoom& room, const Style& style) const = 0;
    virtual void click(const ProgramRoom& room, QPointF point) = 0;
    /// From now on, the words and the picture hold back what a step works out, so that a class can guess.
    virtual void withhold() = 0;

    /// Empty unless the learner is practising this step.
    [[nodiscard]] virtual std::optional<Task> task() const { return std::nullopt; }
    virtual void answer(const TypedNumber& /*number*/) {}
    virtual void endPractice() {}
    [[nodiscard]] bool awaitsAnswer() const
    {
        const std::optional<Task> open = task();
        return open && !open->isAnswered;
    }

protected:
    /// The case that a new program has run on.
    static constexpr Case smallestCase{.side = 1, .moves = 0, .start = {}};
};

/// One of each, in the order of the page's tabs.
[[nodiscard]] std::vector<std::unique_ptr<Program>> makePrograms();

} // namespace knightfall
