#include "app/stop_signals.h"

#include "ui/platform/platform.h"

namespace knightfall {
namespace {

class Interrupted : public std::exception {};

} // namespace

void withCleanStop(const std::function<void()>& work)
{
    platform::deferStopSignals();
    try {
        work();
    } catch (const Interrupted&) {
        platform::endByCaughtSignal();
    }
}

Progress untilStopSignal(Progress report)
{
    return [report = std::move(report)](double done) {
        if (platform::stopSignalCaught())
            throw Interrupted();
        if (report)
            report(done);
    };
}

} // namespace knightfall
