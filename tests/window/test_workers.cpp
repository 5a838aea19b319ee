// Everything that crosses threads. CI also runs this under ThreadSanitizer.

#include "tests/support/checks.h"
#include "tests/support/plain_model.h"
#include "tests/support/window_driver.h"
#include "ui/window/model/scenario_edits.h"

#include <knightfall/walk.h>

#include <latch>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

void doSomething(Session& session, std::mt19937& random)
{
    WalkModel& model = session.model;
    const auto between = [&](int least, int most) { return randomBetween(random, least, most); };
    switch (between(0, 11)) {
    case 0:
        model.edit(withMoves(randomScenario(random), between(0, 3000)), "Edit");
        break;
    case 1:
        // Large enough for the kernel to share its work among threads.
        model.edit({{between(380, 440), 400}, between(100, 200)}, "Edit");
        break;
    case 2:
        model.undoStack().undo();
        break;
    case 3:
        session.player.setSpeed(600);
        session.player.toggle();
        break;
    case 4:
        model.setView({static_cast<Map>(between(0, 2))});
        break;
    case 5:
        session.experiments.requestLongRun();
        session.experiments.simulate();
        session.experiments.drop(true);
        break;
    case 6:
    case 7:
        QTest::qWait(between(1, 12));
        break;
    default:
        model.seek(between(0, model.scenario().moves));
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

    void earlyMovesShowWhileLaterOnesAreComputedAndAnEditCancels()
    {
        // Seconds of work on any machine.
        WindowDriver app(Document{{{1000, 1000}, 50'000}, {}, 3});
        const WalkModel& model = app.session().model;
        WindowDriver::waitFor([&] { return model.isCurrent(); });
        QVERIFY(!model.frame()->history->complete());
        app.press(Qt::Key_End);
        WindowDriver::waitFor([&] { return model.frame()->move() > 3; });
        QVERIFY(model.frame()->move() < 50'000);
        app.type("Moves", "2");
        QCOMPARE(app.settle().move(), 2);
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(app.window().close());
    }

    void aStormOfEditsSeeksPlayAndCloseEndsOnTheRightFrame()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::mt19937 random(seed);
            WindowDriver app;
            Session& session = app.session();
            connect(&session.model, &WalkModel::frameChanged, this, [&session] {
                const Frame& frame = *session.model.frame();
                QCOMPARE(*frame.scenario, session.model.scenario());
                QVERIFY(!frame.exact || frame.exact->layer.move() == frame.move());
                QVERIFY(!frame.lifetimes || frame.lifetimes->byStart.board() == frame.board());
            });
            for (int action = 0; action < 120; ++action)
                doSomething(session, random);
            // Half the windows close in the middle of it all.
            if (seed % 2 == 0)
                continue;
            session.player.pause();
            session.model.setView({});
            WindowDriver::waitFor([&] { return session.model.isCurrent(); });
            QCOMPARE(session.model.frame()->totals(), solve(withMoves(app.scenario(), session.model.move())));
        }
    }
};

QTEST_MAIN(TestWorkers)
#include "test_workers.moc"
