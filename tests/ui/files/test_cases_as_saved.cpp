// Encodings, line ends and look-alikes, which are dealt with before the core reads a case.

#include "tests/core/cases/reading.h"
#include "tests/support/checks.h"
#include "ui/files/text_input.h"

#include <QStringEncoder>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

Reading readingOfBytes(const QByteArray& bytes)
{
    return readingOf(withPlainSpelling(decodeText(bytes.toStdString())));
}

} // namespace

class TestCasesAsSaved : public QObject {
    Q_OBJECT

private slots:
    void aSavedFileReadsAsACleanOne_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        const QString clean = "n,k,row,column\r\n3,2,0,1\r\n8,50,3,2\r\n";
        add("CRLF", clean.toUtf8());
        add("BOM", "\xEF\xBB\xBF" + clean.toUtf8());
        add("UTF-16 LE", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        add("a title in Windows-1252", "Gr\xF6\xDF"
                                       "e \x96 Tabelle\nn;k;row;column\n3;2;0;1\n8;50;3;2");
        add("a title in Windows-1252, no header", "F\xE4lle \x96 M\xE4rz\n3;2;0;1\n8;50;3;2");
        add("full-width forms", "ｎ＝３，ｋ＝２，row＝０，column＝１\n８　５０　３　２");
        add("curly quotes", "“3”,“2”,“0”,“1”\n8,50\u200B,3,2");
        add("CR", "3,2,0,1\r8,50,3,2");
        add("no-break spaces", "3,\xC2\xA0"
                               "2,0,1\n8\xC2\xA0"
                               "50 3 2\n");
        add("joined files", "n,k,row,column\n3,2,0,1\n\xEF\xBB\xBFk,n,row,column\n50,8,3,2\n");
    }

    void aSavedFileReadsAsACleanOne()
    {
        QFETCH(const QByteArray, bytes);
        const Reading reading = readingOfBytes(bytes);
        QCOMPARE(reading.badRows, "");
        QCOMPARE(reading.cases, "3 2 0 1; 8 50 3 2");
    }

    void everyLineEndBecomesOneNewline()
    {
        QCOMPARE(decodeText("n =\r\n3\r\n\r\nk =\r2\n\r\n"), "n =\n3\n\nk =\n2\n\n");
    }

    void aPowerIsNoLookAlikeOfADigit()
    {
        VERIFY_CONTAINS(QString::fromStdString(readingOfBytes("8 10² 0 0").badRows), "k '10²'");
    }
};

QTEST_GUILESS_MAIN(TestCasesAsSaved)
#include "test_cases_as_saved.moc"
