// What the program does when the system gets in its way.

#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

using namespace knightfall;
using namespace knightfall::testing;

class TestMishaps : public QObject {
    Q_OBJECT

    std::optional<WorkingFolder> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aFullDiskLeavesTheOldFileWhole()
    {
        const RunOptions full{.prepare = [] {
            const rlimit limit{100, 100};
            setrlimit(RLIMIT_FSIZE, &limit);
        }};
        for (const QString& name : std::initializer_list<QString>{"old.png", "old.svg", "old.pdf", "old.gif",
                                                                  "old.csv", "old.json", "old-0.png"}) {
            writeFile(name, "precious");
            const Run run = runKnightfall(
                "export --moves 2 --width 300 " + (name == "old-0.png" ? "old.png --all-moves" : name), full);
            VERIFY_CONTAINS(run.err, "cannot write " + name + ": File too large");
            QCOMPARE(run.status, 1);
            QCOMPARE(readFile(name), "precious");
        }
        QCOMPARE(everythingIn(".").size(), 7);
    }

    void aMissingOrReadOnlyFolderIsReported()
    {
        VERIFY_CONTAINS(runKnightfall("export nowhere/a.png").err, "the folder does not exist");
        QVERIFY(QDir().mkdir("locked"));
        writeFile("locked/old.png", "precious");
        QFile::setPermissions("locked", QFile::ReadOwner | QFile::ExeOwner);
        // Root gives up its right to ignore permissions; anyone else has none to give up.
        const Run run = runKnightfall("export locked/old.png",
                                      {.prepare = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0); }});
        QFile::setPermissions("locked", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(run.err, "cannot write locked/old.png: Permission denied");
        QCOMPARE(run.status, 1);
        QCOMPARE(readFile("locked/old.png"), "precious");
    }

    void anInterruptedExportLeavesNothing()
    {
        // The signal waits, blocked, until the export lets it in. So it always comes during the work.
        const RunOptions interrupted{.prepare = [] {
            sigset_t blocked;
            sigemptyset(&blocked);
            sigaddset(&blocked, SIGTERM);
            sigprocmask(SIG_BLOCK, &blocked, nullptr);
            raise(SIGTERM);
        }};
        writeFile("old.png", "precious");
        for (const char* line :
             {"export slide.png --all-moves", "export old.png", "export old.png --moves 0"}) {
            QCOMPARE(runKnightfall(line, interrupted).status, -1);
            QCOMPARE(everythingIn("."), QStringList{"old.png"});
            QCOMPARE(readFile("old.png"), "precious");
        }
    }

    void aFullDeviceGivesTheSystemsReason()
    {
        QVERIFY(QFile::link("/dev/full", "full.png"));
        VERIFY_CONTAINS(runKnightfall("export full.png --width 200").err, "No space left on device");
    }

    void exactArithmeticOutOfMemoryEndsWithAMessage()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot start under a limit on memory");
#endif
        const Run run = runKnightfall("solve --board 300 --moves 670 --exact", {.prepare = [] {
                                          constexpr rlim_t bytes = 30'000'000;
                                          const rlimit limit{bytes, bytes};
                                          setrlimit(RLIMIT_DATA, &limit);
                                      }});
        VERIFY_CONTAINS(run.err, "memory");
        QCOMPARE(run.status, 1);
    }
};

QTEST_GUILESS_MAIN(TestMishaps)
#include "test_mishaps.moc"
