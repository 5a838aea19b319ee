#pragma once

#include "ui/method/listing.h"
#include "ui/method/scenes.h"

#include <QTimer>

namespace knightfall {

class Pages;
class ScenarioDocument;

/// Where the Method page stands in either program. It follows the document only while that page is shown, so
/// it costs Explore nothing. Until then, and for a scenario that is not classic, it holds the last case that
/// was.
class Lesson : public QObject {
    Q_OBJECT

public:
    /// In steps a second.
    static constexpr std::array speeds{1, 2, 5, 15, 60};

    enum class Direction { Back = -1, On = 1 };

    Lesson(const ScenarioDocument& document, const Pages& pages);

    [[nodiscard]] Algorithm algorithm() const { return m_algorithm; }
    [[nodiscard]] Language language() const { return m_language; }
    /// That of the shown program.
    [[nodiscard]] LessonScene scene() const;
    /// That scene, and those that further steps lead to: `most` in all, or fewer at the program's end.
    /// They are for slides, so they have none of the learner's picks and marks. What practice hides stays
    /// hidden.
    [[nodiscard]] std::vector<LessonScene> scenesFromHere(int most) const;
    [[nodiscard]] const TableScene& tables() const { return m_tables; }
    /// These two are of the present case only while the algorithm is top-down.
    [[nodiscard]] const CallScene& calls() const { return m_calls; }
    [[nodiscard]] mpz_class allCalls(Memo memo) const;

    [[nodiscard]] bool skipsZeros() const { return m_skipsZeros; }
    [[nodiscard]] bool isPractising() const { return m_practising; }
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    [[nodiscard]] int speed() const { return m_speed; }

    /// The steps of the shown program are numbered from 0.
    [[nodiscard]] mpz_class stepNumber() const;
    [[nodiscard]] mpz_class lastStep() const;

    /// Practice pauses while the algorithm is top-down.
    void setAlgorithm(Algorithm algorithm);
    void setLanguage(Language language);
    /// Stays at the same call where both trees have it, or else goes to the memo hit that stands for it.
    void setMemo(Memo memo);
    /// Goes, top-down and with the memo, to the first call for a square that has had one with other moves
    /// left.
    void showWhyMemoNeedsMoves();
    void setSkipsZeros(bool skips);
    /// Moves on to the next square, since the present one has been seen.
    void setPractising(bool practising);
    void setSpeed(int stepsPerSecond);

    /// All of these pause.
    void seek(const mpz_class& number);
    void step(Direction direction);
    /// Bottom-up, by a whole move. Top-down, to the end of the call under way, or back to its beginning.
    void stepFar(Direction direction);

    /// Playing from the last step starts again from the first. It ends practice.
    void togglePlaying();
    void pause();

    /// Both do nothing unless a value is hidden.
    void togglePick(Square square);
    void answer(const TypedNumber& number);

signals:
    void changed();

private:
    void followDocument();
    void growTrees();
    void goTo(const mpz_class& number);
    void advance(Direction direction);
    [[nodiscard]] int withoutZeros(int number, Direction direction) const;

    const ScenarioDocument& m_document;
    const Pages& m_pages;
    Algorithm m_algorithm = Algorithm::BottomUp;
    Language m_language = Language::Python;
    TableScene m_tables;
    CallScene m_calls;
    /// The tree for the other choice of memo.
    std::shared_ptr<const CallTree> m_otherTree;
    bool m_skipsZeros = true;
    bool m_practising = false;
    /// Where practice stood when the learner turned to top-down.
    std::optional<TableScene> m_pausedPractice;
    int m_speed = 2;
    QTimer m_timer;
};

} // namespace knightfall
