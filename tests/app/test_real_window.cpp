// The main path from outside: the built program on a real X server, worked by xdotool.

#include "tests/support/checks.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "ui/window/explore/move_slider.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace knightfall;
using namespace knightfall::testing;

class TestRealWindow : public QObject {
    Q_OBJECT

    QProcess m_server;
    QProcess m_program;
    QStringList m_environment;

    QString xdotool(const QString& line)
    {
        return runTool("xdotool", QProcess::splitCommand(line), {.environment = m_environment}).out.trimmed();
    }

    /// Waits for a visible window of the program other than `known`, and gives it the focus.
    QString focusNewWindow(const QString& known = {})
    {
        QStringList windows;
        WindowDriver::waitFor([&] {
            windows = xdotool("search --onlyvisible --class knightfall").split('\n', Qt::SkipEmptyParts);
            windows.removeAll(known);
            return !windows.isEmpty();
        });
        xdotool("windowfocus --sync " + windows.front());
        return windows.front();
    }

    /// Starts a display and the program on it, and returns the program's window.
    QString launch(const QString& config, const QStringList& arguments = {})
    {
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1400x1000x24", "-dpi", "96", "-nolisten",
                                "tcp", "-noreset"});
        if (!m_server.waitForReadyRead())
            throw std::runtime_error("Xvfb did not start");
        m_environment = {"DISPLAY=:" + m_server.readLine().trimmed(), "XDG_CONFIG_HOME=" + config,
                         "XDG_CURRENT_DESKTOP=KDE", "KDE_SESSION_VERSION=5"};
        m_program.setProcessEnvironment(environmentWith(m_environment));
        m_program.setProcessChannelMode(QProcess::ForwardedChannels);
        m_program.start(qEnvironmentVariable("KNIGHTFALL_UNDER_TEST", KNIGHTFALL_PROGRAM), arguments);
        return focusNewWindow();
    }

private slots:
    void cleanup()
    {
        for (QProcess* process : {&m_program, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void aKilledWindowKeepsItsUnsavedWork()
    {
        const QTemporaryDir config;
        const QString window = launch(config.path(), {"--start", "0,0"});
        // The goal tool, the square to the right of the start, and a goal on it.
        xdotool("key g");
        WindowDriver::waitFor([&] {
            xdotool("key ctrl+Right Return");
            return xdotool("getwindowname " + window).contains('*');
        });
        m_program.terminate();
        QVERIFY(m_program.waitForFinished());
        QTest::failOnWarning(QRegularExpression("QFSFileEngine"));
        const WindowState kept = Preferences(config.filePath("knightfall")).resume();
        QVERIFY(!kept.document.scenario().goals.empty());
        QVERIFY(kept.saved.scenario().goals.empty());
    }

    void aLargeSystemFontEnlargesTheWindowAsFarAsTheScreenAllows_data()
    {
        QTest::addColumn<int>("points");
        QTest::addColumn<double>("scale");
        QTest::newRow("14 pt") << 14 << 14.0 / 11;
        QTest::newRow("30 pt") << 30 << 1400.0 / 980;
    }

    void aLargeSystemFontEnlargesTheWindowAsFarAsTheScreenAllows()
    {
        QFETCH(const int, points);
        QFETCH(const double, scale);
        const QTemporaryDir config;
        writeFile(config.filePath("kdeglobals"),
                  "[General]\nfont=DejaVu Sans," + QByteArray::number(points) + ",-1,5,50,0,0,0,0,0\n");
        const QString window = launch(config.path(), {"--start", "0,0"});
        const QStringList size = xdotool("getwindowgeometry " + window).section(' ', -1).split('x');
        QVERIFY2(size.front().toInt() <= 1401, qPrintable(size.front()));
        // The window leaves 40 of its own units for a title bar.
        QVERIFY2(std::abs(size.back().toInt() - (1000 - 40 * scale)) <= 2, qPrintable(size.back()));
    }

    void thePresentersKeysWorkOnACyrillicLayout()
    {
        const QTemporaryDir config;
        const QString window = launch(config.path(), {"--start", "0,0"});
        QCOMPARE(runTool("setxkbmap", {"ru,us"}, {.environment = m_environment}).status, 0);
        // 54 and 56 are the keys that have C and B on a Latin layout.
        xdotool("key F11 54 56");
        WindowDriver::waitFor([&] {
            const ViewOptions shown = Preferences(config.filePath("knightfall")).resume().document.view;
            return shown.hidesAnswer && shown.chart;
        });
        QVERIFY(xdotool("getwindowname " + window).contains("from a8"));
    }

    void clickDragAndExport()
    {
        // A twin in this process, which has the same fonts and size, tells where things are.
        WindowDriver twin;
        twin.settle();
        const auto place = [&](const QWidget& widget, QPoint point) {
            const QPoint inWindow = widget.mapTo(&twin.window(), point);
            return QString(" %1 %2").arg(inWindow.x()).arg(inWindow.y());
        };
        const auto& slider = twin.find<MoveSlider>("Shown move");
        const QWidget& exportButton = twin.find("Export PNG");

        const QString window = launch(twin.file("config"));
        const QString moveTo = "mousemove --window " + window;

        // The first frame may not be up yet, and until then a click finds no square.
        WindowDriver::waitFor([&] {
            xdotool(moveTo + place(twin.board(), twin.centreOf({1, 6})) + " click 1");
            return xdotool("getwindowname " + window).contains("from g7");
        });
        xdotool(moveTo + place(slider, slider.pointAt(4)) + " mousedown 1");
        xdotool(moveTo + place(slider, slider.pointAt(8.5)));
        xdotool(moveTo + place(slider, slider.pointAt(12.3)) + " mouseup 1");
        xdotool(moveTo + place(exportButton, exportButton.rect().center()) + " click 1");
        focusNewWindow(window);
        const QString path = twin.file("slide.png");
        xdotool("key ctrl+a type \"" + path + '"');
        xdotool("key Return");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), 30'000);

        const QJsonObject json =
            QJsonDocument::fromJson(QByteArray::fromBase64(QImageReader(path).text("knightfall").toLatin1()))
                .object();
        QCOMPARE(json["start"], QJsonArray({1, 6}));
        QCOMPARE(json["view"].toObject().value("at"), 12);
        QCOMPARE(QImage(path).width(), 1600);

        xdotool("windowfocus --sync " + window + " key ctrl+q");
        QVERIFY(m_program.waitForFinished());
        QCOMPARE_EQ(m_program.exitStatus(), QProcess::NormalExit);
        QCOMPARE_EQ(m_program.exitCode(), 0);
    }
};

QTEST_MAIN(TestRealWindow)
#include "test_real_window.moc"
