#include "app/stop_signals.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>

#include <unistd.h>

namespace knightfall {
namespace {

// A signal handler can reach nothing but globals.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
volatile std::sig_atomic_t caughtSignal = 0;
/// The end of a pipe that wakes the event loop, or -1.
volatile std::sig_atomic_t wakeUpPipe = -1;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

void noteSignal(int number)
{
    const bool first = caughtSignal == 0;
    caughtSignal = number;
    if (first && wakeUpPipe >= 0 && write(wakeUpPipe, "!", 1) < 0)
        wakeUpPipe = -1;
}

class Interrupted : public std::exception {};

/// From now on a signal is only noted.
void deferStopSignals()
{
    sigset_t handled;
    sigemptyset(&handled);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        sigaddset(&handled, signal);
        if (std::signal(signal, noteSignal) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
    // A program inherits the signals that its caller had blocked, and could then not be stopped at all.
    pthread_sigmask(SIG_UNBLOCK, &handled, nullptr);
}

bool stopSignalCaught()
{
    return caughtSignal != 0;
}

} // namespace

void withCleanStop(const std::function<void()>& work)
{
    deferStopSignals();
    try {
        work();
    } catch (const Interrupted&) {
        endByCaughtSignal();
    }
}

Progress untilStopSignal(Progress report)
{
    return [report = std::move(report)](double done) {
        if (stopSignalCaught())
            throw Interrupted();
        if (report)
            report(done);
    };
}

void onStopSignal(QObject* context, const std::function<void()>& stop)
{
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    wakeUpPipe = ends[1];
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, stop] {
        notifier->setEnabled(false);
        stop();
    });
    deferStopSignals();
}

void endByCaughtSignal()
{
    if (!stopSignalCaught())
        return;
    std::signal(caughtSignal, SIG_DFL);
    std::raise(caughtSignal);
}

} // namespace knightfall
