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
    WalkView& view = session.view;
    const auto between = [&](int least, int most) { return randomBetween(random, least, most); };
    switch (between(0, 11)) {
    case 0:
        session.document.edit(withMoves(randomScenario(random), between(0, 3000)), "Edit");
        break;
    case 1:
        // Large enough for the kernel to share its work among threads.
        session.document.edit({{between(380, 440), 400}, between(100, 200)}, "Edit");
        break;
    case 2:
        session.document.undoStack().undo();
        break;
    case 3:
        session.player.setSpeed(600);
        session.player.toggle();
        break;
    case 4:
        view.setOptions({static_cast<Map>(between(0, 2))});
        break;
    case 5:
        std::ignore = session.experiments.longRun();
        session.experiments.simulate();
        session.experiments.drop(true);
        break;
    case 6:
    case 7:
        QTest::qWait(between(1, 12));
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

    void earlyMovesShowWhileLaterOnesAreComputedAndAnEditCancels()
    {
        // Seconds of work on any machine.
        WindowDriver app(Document{{{1000, 1000}, 50'000}, {}, 3});
        const WalkView& view = app.session().view;
        WindowDriver::waitFor([&] { return view.isCurrent(); });
        QVERIFY(!view.picture()->frame.history->complete());
        app.press(Qt::Key_End);
        WindowDriver::waitFor([&] { return view.picture()->frame.move() > 3; });
        QVERIFY(view.picture()->frame.move() < 50'000);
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
            connect(&session.view, &WalkView::pictureChanged, this, [&session] {
                const Frame& frame = session.view.picture()->frame;
                QCOMPARE(*frame.scenario, session.document.scenario());
                QVERIFY(!frame.exact || frame.exact->layer.move() == frame.move());
                QVERIFY(!frame.lifetimes || frame.lifetimes->byStart.board() == frame.board());
            });
            for (int action = 0; action < 120; ++action)
                doSomething(session, random);
            // Half the windows close in the middle of it all.
            if (seed % 2 == 0)
                continue;
            session.player.pause();
            session.view.setOptions({});
            WindowDriver::waitFor([&] { return session.view.isCurrent(); });
            QCOMPARE(session.view.picture()->frame.totals(),
                     solve(withMoves(app.scenario(), session.view.move())));
        }
    }
};

QTEST_MAIN(TestWorkers)
#include "test_workers.moc"
