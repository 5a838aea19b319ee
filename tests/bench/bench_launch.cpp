// From starting the program to its first picture on the screen. It needs an X display with nothing else on
// it.

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

/// Only the board and its key have a strong colour at this height.
bool showsABoard()
{
    QScreen* screen = QGuiApplication::primaryScreen();
    const QImage line = screen->grabWindow(0, 0, 500, screen->size().width(), 1).toImage();
    for (int x = 0; x < line.width(); ++x) {
        if (line.pixelColor(x, 0).hsvSaturation() > 80)
            return true;
    }
    return false;
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    std::vector<qint64> times;
    for (int launch = 0; launch < 21; ++launch) {
        const QTemporaryDir settings;
        qputenv("XDG_CONFIG_HOME", settings.path().toLocal8Bit());
        QProcess program;
        QElapsedTimer timer;
        timer.start();
        program.start(QGuiApplication::applicationDirPath() + "/knightfall", QStringList());
        while (!showsABoard()) {
            if (timer.hasExpired(10'000)) {
                std::fputs("no picture came\n", stderr);
                return 1;
            }
            QThread::msleep(2);
        }
        times.push_back(timer.elapsed());
        program.kill();
        program.waitForFinished();
        while (showsABoard())
            QThread::msleep(10);
    }
    std::ranges::sort(times);
    std::printf("From a first launch to the first picture: %lld ms, and at worst %lld ms\n",
                times[times.size() / 2], times.back());
    return 0;
}
