// From input to painted frame in a 1600×1000 window, the longest that the GUI thread is held, and peak
// memory. Each run measures the one row named by its argument, so that the peak is that row's own.

#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/window_driver.h"
#include "ui/check/source_solution.h"
#include "ui/method/call_program.h"
#include "ui/window/explore/move_slider.h"
#include "ui/window/method/lesson_view.h"

#include <sys/resource.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QSlider>

#include <cstdio>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Times every event that it delivers, which is how long the GUI thread is held.
class TimingApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        QElapsedTimer timer;
        timer.start();
        const bool paintsBoard =
            event->type() == QEvent::Paint &&
            (qobject_cast<BoardView*>(receiver) != nullptr || qobject_cast<LessonView*>(receiver) != nullptr);
        const bool handled = QApplication::notify(receiver, event);
        longestHold = std::max(longestHold, millisecondsOf(timer));
        if (paintsBoard && onPaint)
            onPaint();
        return handled;
    }

    double longestHold = 0;
    std::function<void()> onPaint;
};

struct Row {
    const char* name;
    Document document;
    int samples;
    std::function<void(WindowDriver&, std::mt19937&)> input;
    /// A hand does not move again at once, and the worker uses such moments.
    int restMilliseconds = 0;
    std::function<void(WindowDriver&)> prepare{};
    /// They are added only for the row that is measured, since they take megabytes.
    int holes = 0;
};

void clickAnotherSquare(WindowDriver& app, std::mt19937& random)
{
    const Scenario& scenario = app.scenario();
    const Square square{(scenario.start.row + randomBetween(random, 1, scenario.board.rows - 1)) %
                            scenario.board.rows,
                        randomBetween(random, 0, scenario.board.columns - 1)};
    QTest::mouseClick(&app.board(), Qt::LeftButton, {}, app.centreOf(square));
}

void clickTheSlider(WindowDriver& app, std::mt19937& random)
{
    auto& slider = app.find<QSlider>("Shown move");
    for (const int before = slider.value(); slider.value() == before;)
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {randomBetween(random, 1, slider.width() - 1), 10});
}

/// Goes on by a few pixels, with the button held.
void dragTheSlider(WindowDriver& app, std::mt19937& /*random*/)
{
    auto& slider = app.find<MoveSlider>("Shown move");
    const WalkView& view = app.session().view;
    const auto place = [&view] { return view.move() - 1 + view.progress(); };
    const double before = place();
    QPoint pointer = slider.pointAt(before);
    if (!slider.isSliderDown())
        QTest::mousePress(&slider, Qt::LeftButton, {}, pointer);
    while (place() <= before)
        QTest::mouseMove(&slider, pointer += QPoint(3, 0));
}

auto steps(int moves)
{
    return [moves](WindowDriver& app, std::mt19937&) {
        app.session().view.seek(app.session().view.move() + moves);
    };
}

void stepLesson(WindowDriver& app, std::mt19937& /*random*/)
{
    app.session().lessonPlayer.step(1);
}

/// Opens Method half way through its program.
auto inMethod(Form form)
{
    return [form](WindowDriver& app) {
        Lesson& lesson = app.session().lesson;
        app.session().pages.show(Page::Method);
        lesson.show(**std::ranges::find(lesson.programs(), form, &Program::form));
        lesson.seek(lesson.last() / 2);
    };
}

constexpr Case replayed{.side = 12, .moves = 12, .start = {5, 5}};

void inReplay(WindowDriver& app)
{
    SourceSolution solution(*languageOfFile("push.py"), readFile(dataPath("solutions/push.py")));
    const auto replay =
        std::make_shared<CodeReplay>(solution.replay(replayed, std::chrono::minutes(1), [] {}).value());
    Lesson& lesson = app.session().lesson;
    app.session().pages.show(Page::Method);
    lesson.turnTo({.problem = replayed, .replay = replay});
    lesson.seek(lesson.last() / 2);
}

std::vector<Row> rows()
{
    const Document classic{{{25, 25}, 100}, {}, 100};
    const Document labelled{{{19, 19}, 100}, {}, 40};
    const Document large{{{1001, 1001}, 1000}, {}, 0};
    const Document huge{{{2048, 2048}, 10'000}, {}, 8300};
    const auto copyPicture = [](WindowDriver& app, std::mt19937& random) {
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        steps(1)(app, random);
    };
    Document survival = huge;
    survival.view.map = Map::Survival;
    Document compared = huge;
    compared.walks.push_back({{{2048, 2048}, 10'000, {700, 700}}});
    return {{"Click, 8×8, 20 moves", {{}, {}, 8}, 300, clickAnotherSquare},
            {"Click, 25×25, 100 moves", classic, 300, clickAnotherSquare},
            {"Scrub, 25×25, 100 moves", classic, 300, clickTheSlider},
            {"A frame of a drag, 25×25, 100 moves", {{{25, 25}, 100}, {}, 10}, 300, dragTheSlider},
            {"Scrub, 19×19, 100 moves", labelled, 300, clickTheSlider},
            {"Method, a step of push, 25×25, 100 moves", classic, 300, stepLesson, 0, inMethod(Form::Push)},
            {"A step of a replay, 12×12, 12 moves", {replayed.scenario()}, 300, stepLesson, 0, inReplay},
            {"A step of the recursion, 25×25, 100 moves", classic, 300, stepLesson, 0, inMethod(Form::Memo)},
            {"The same with no memo", classic, 300, stepLesson, 0, inMethod(Form::EveryPath)},
            {"Playback, 1001×1001, two moves a frame", large, 500, steps(2)},
            {"Random jump, 1001×1001, 1,000 moves", large, 200, clickTheSlider},
            {"Step forwards, 2048×2048, 10,000 moves", huge, 200, steps(1), 30},
            {"Step backwards, the same", huge, 200, steps(-1), 30},
            {"Random jump, the same", huge, 20, clickTheSlider},
            {"Step backwards, the same, survival map", survival, 60, steps(-1), 30},
            {"Copy the picture and step, 2048×2048", {{{2048, 2048}, 1000}, {}, 900}, 20, copyPicture},
            {.name = "Step backwards, 2048×2048, 50,000 holes",
             .document = {{{2048, 2048}, 1000}},
             .samples = 40,
             .input = steps(-1),
             .restMilliseconds = 30,
             .holes = limits::holesAndGoals},
            {"Random jump, 8×8, 1,000,000 moves", {{{8, 8}, limits::moves}}, 200, clickTheSlider},
            {"Step backwards, two walks on 2048×2048, 10,000 moves", compared, 60, steps(-1), 30}};
}

void measure(TimingApplication& application, Row row)
{
    for (int hole = 0; hole < row.holes; ++hole)
        row.document.scenario().holes.insert({hole / 224 * 9, hole % 224 * 9});
    WindowDriver app(row.document);
    app.window().resize(1600, 1000);
    // Starting up loads fonts and styles once, before there is anything to answer.
    QTest::qWait(300);
    application.longestHold = 0;
    const WalkView& view = app.session().view;
    while (!view.finishedFrames())
        QTest::qWait(20);
    if (row.prepare)
        row.prepare(app);
    QTest::qWait(1500);

    bool painted = false;
    application.onPaint = [&] { painted = view.isCurrent(); };
    std::mt19937 random(1);
    std::vector<double> times;
    for (int sample = 0; sample < row.samples; ++sample) {
        QElapsedTimer timer;
        timer.start();
        painted = false;
        row.input(app, random);
        while (!painted)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        times.push_back(millisecondsOf(timer));
        QTest::qWait(row.restMilliseconds);
    }
    application.onPaint = nullptr;

    std::ranges::sort(times);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("| %s | %.1f ms | %.1f ms | %.1f ms | %.1f MB |\n", row.name, times[times.size() / 2],
                times[(times.size() * 99 + 99) / 100 - 1], application.longestHold,
                static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
}

} // namespace

int main(int argc, char** argv)
try {
    TimingApplication application(argc, argv);
    const std::size_t index = QApplication::arguments().value(1).toUInt();
    if (index >= rows().size())
        return 3;
    if (index == 0)
        std::puts("| Input | Median | 99th percentile | GUI thread held, at most | Peak memory "
                  "|\n|---|---|---|---|---|");
    measure(application, rows()[index]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
