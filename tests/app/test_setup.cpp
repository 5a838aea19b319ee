// What app/run does before it builds.

#include "tests/support/checks.h"
#include "tests/support/program.h"

#include <QStandardPaths>

using namespace knightfall::testing;

namespace {

/// On a system with that C library and no packages, where installing is noted in a file, and fails.
Run runScriptWith(const QByteArray& libc)
{
    const QByteArray install = "touch installing; exit 1";
    for (const auto& [name, script] : std::map<QString, QByteArray>{{"getconf", "echo glibc " + libc},
                                                                    {"dpkg-query", "exit 1"},
                                                                    {"sudo", install},
                                                                    {"apt-get", install}}) {
        writeFile(name, "#!/bin/sh\n" + script + '\n');
        QFile::setPermissions(name, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return runTool(KNIGHTFALL_SOURCE "/app/run", {},
                   {.environment = {"PATH=" + QDir::currentPath() + ':' + qEnvironmentVariable("PATH")}});
}

} // namespace

class TestSetup : public QObject {
    Q_OBJECT

private slots:
    void anOldSystemIsToldSoBeforeAnythingIsInstalled()
    {
        if (QStandardPaths::findExecutable("dpkg").isEmpty())
            QSKIP("this is not Debian or Ubuntu");
        const WorkingFolder folder;
        const Run ubuntu2204 = runScriptWith("2.35");
        VERIFY_CONTAINS(ubuntu2204.err, "too old: Knightfall needs Qt 6.4, as in Debian 12, Ubuntu 24.04");
        QCOMPARE(ubuntu2204.status, 1);
        QVERIFY(!QFile::exists("installing"));

        VERIFY_CONTAINS(runScriptWith("2.36").err, "Installing: ");
        QVERIFY(QFile::exists("installing"));
    }
};

QTEST_MAIN(TestSetup)
#include "test_setup.moc"
