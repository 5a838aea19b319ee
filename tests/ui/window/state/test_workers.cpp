// Everything that crosses threads. CI also runs this under ThreadSanitizer.

#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/window_driver.h"
#include "ui/window/state/scenario_edits.h"

#include <knightfall/walk.h>

#include <latch>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

void doSomething(Session& session, std::mt19937& random)
{
    WalkView& view = session.view;
    const auto between = [&](int least, int most) { return randomBetween(random, least, most); };
    switch (between(0, 11)) {
    case 0:
        session.document.edit(withMoves(randomScenario(random), between(0, 3000)), "Edit");
        break;
    case 1:
        // Large enough for the kernel to share its work among threads, and for the long run, which
        // would take minutes under ThreadSanitizer, to be refused.
        session.document.edit({{between(520, 540), 510}, between(100, 160)}, "Edit");
        break;
    case 2:
        session.document.undoStack().undo();
        break;
    case 3:
        session.player.setSpeed(600);
        session.player.toggle();
        break;
    case 4:
        view.setOptions({.map = static_cast<Map>(between(0, 2)), .unit = static_cast<Unit>(between(0, 3))});
        session.inspector.pin({between(0, 3), between(0, 3)});
        break;
    case 5:
        view.askFurther({Ask::ExpectedMoves, Ask::DecayRate});
        session.experiments.simulate();
        session.experiments.drop(true);
        break;
    case 6:
        QCoreApplication::processEvents();
        break;
    case 7:
        session.player.pause();
        WindowDriver::waitFor([&] { return view.isCurrent(); });
        break;
    default:
        view.seek(between(0, view.lastMove()));
    }
}

} // namespace

class TestWorkers : public QObject {
    Q_OBJECT

private slots:
    void theNewestJobWinsAndStaleResultsAreDropped()
    {
        std::latch posted(1);
        std::latch replaced(1);
        std::vector<int> delivered;
        Worker worker;
        const auto posting = [&](int value) {
            return [&, value](const Worker::Task& task) {
                task.post([&, value] { delivered.push_back(value); });
            };
        };
        worker.follow([&](const Worker::Task& task) {
            posting(1)(task);
            posted.count_down();
            replaced.wait();
        });
        posted.wait();
        worker.replace(posting(2));
        worker.follow(posting(3));
        replaced.count_down();
        QTRY_COMPARE(delivered, std::vector{3});
    }

    void aFailingJobSaysWhyAndTheNextOneRuns()
    {
        Worker worker;
        QStringList heard;
        connect(&worker, &Worker::failed, this, [&](const QString& message) { heard.push_back(message); });
        const std::vector<Worker::Job> jobs{
            [](const Worker::Task&) { throw std::bad_alloc(); },
            [](const Worker::Task&) { throw std::runtime_error("broken"); },
            [&](const Worker::Task& task) { task.post([&] { heard.push_back("done"); }); }};
        for (const Worker::Job& job : jobs) {
            worker.follow(job);
            WindowDriver::waitFor([&heard, before = heard.size()] { return heard.size() > before; });
        }
        QCOMPARE(heard, QStringList({"there is not enough memory", "broken", "done"}));
    }

    void aPartThatFailsLeavesTheRestOfThePicture()
    {
        WindowDriver app(Document{{{600, 600}, 2}, {.ask = Ask::ExpectedMoves}});
        VERIFY_CONTAINS(app.text("Answer detail"), "too large for the long run");
        QVERIFY(app.session().view.picture()->heatmap.field);
    }

    void movesOnTheWayAreShownBeforeTheWantedOneAndTheRestOfTheWalk()
    {
        // With no time in a slice, each slice is one move.
        FrameRunner runner({.firstLook = {}, .slice = {}, .grace = {}});
        std::vector<std::pair<int, int>> shownAndComputed;
        connect(&runner, &FrameRunner::frameReady, this, [&](const Frame& frame) {
            const std::pair now(frame.move(), frame.history->computed());
            if (shownAndComputed.empty() || shownAndComputed.back() != now)
                shownAndComputed.push_back(now);
        });
        runner.request(std::make_shared<Scenario>(Scenario{.moves = 6}), {4});
        WindowDriver::waitFor(
            [&] { return !shownAndComputed.empty() && shownAndComputed.back().second == 6; });
        QCOMPARE(shownAndComputed,
                 (std::vector<std::pair<int, int>>{{2, 2}, {3, 3}, {4, 4}, {4, 5}, {4, 6}}));
    }

    void cancellingStopsAJobThatWouldNeverEnd()
    {
        Worker worker;
        std::latch running(1);
        bool next = false;
        worker.follow([&](const Worker::Task& task) {
            running.count_down();
            for (const Progress progress = task.untilCancelled();;)
                progress(0);
        });
        running.wait();
        worker.replace([&](const Worker::Task& task) { task.post([&] { next = true; }); });
        QTRY_VERIFY_WITH_TIMEOUT(next, 60'000);
    }

    /// To replay one storm, give the program `aStormEndsOnTheRightFrame:SEED`.
    void aStormEndsOnTheRightFrame_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 6; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void aStormEndsOnTheRightFrame()
    {
        QFETCH(const int, seed);
        std::mt19937 random(static_cast<unsigned>(seed));
        WindowDriver app;
        Session& session = app.session();
        connect(&session.view, &WalkView::pictureChanged, this, [&session] {
            const Frame& frame = session.view.picture()->frame;
            QCOMPARE(*frame.scenario, session.document.scenario());
            QVERIFY(!frame.exact || frame.exact->layer.move() == frame.move());
            QVERIFY(!frame.longRun.map || frame.longRun.map->field.board() == frame.board());
        });
        for (int action = 0; action < 120; ++action)
            doSomething(session, random);
        // Half the windows close in the middle of it all.
        if (seed % 2 == 0)
            return;
        session.player.pause();
        session.view.setOptions({});
        WindowDriver::waitFor([&] { return session.view.isCurrent(); });
        QCOMPARE(session.view.picture()->frame.totals(),
                 solve(withMoves(app.scenario(), session.view.move())));
    }
};

QTEST_MAIN(TestWorkers)
#include "test_workers.moc"
