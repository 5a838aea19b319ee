// The dialog that asks what a map's symbols mean, and where it starts.

#include "tests/support/checks.h"
#include "tests/support/window_driver.h"
#include "ui/window/dialogs/symbols_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace knightfall;
using namespace knightfall::testing;

class TestSymbols : public QObject {
    Q_OBJECT

    std::optional<Scenario> m_chosen;

    SymbolsDialog& askAbout(WindowDriver& app, std::string_view text)
    {
        m_chosen.reset();
        try {
            readTextBoard(text).requireStart();
        } catch (const UnclearBoard& unclear) {
            askAboutBoard(&app.window(), unclear.draft(),
                          [this](const TextBoard& map) { m_chosen = map.scenario; });
        }
        return app.dialog<SymbolsDialog>();
    }

    static void clickSquare(WindowDriver& app, Square square)
    {
        auto& preview = app.find<DraftPreview>("Preview of the board");
        QTest::mouseClick(&preview, Qt::LeftButton, {}, preview.grid().rect(square).center().toPoint());
    }

    static QImage shownAt(WindowDriver& app, Square square)
    {
        auto& preview = app.find<DraftPreview>("Preview of the board");
        return preview.grab(preview.grid().rect(square).toRect().adjusted(4, 4, -4, -4)).toImage();
    }

private slots:
    void eachSymbolGetsAMeaning()
    {
        WindowDriver app;
        const SymbolsDialog& dialog = askAbout(app, "*S.*\n**.G");
        auto& ok = buttonIn<QPushButton>(dialog, "OK");
        QVERIFY(!ok.isEnabled());
        QCOMPARE(app.find<QComboBox>("Symbol S").currentText(), "Start");
        QVERIFY(shownAt(app, {0, 0}) != shownAt(app, {0, 2}));

        app.choose("Symbol *", "Free");
        QCOMPARE(shownAt(app, {0, 0}), shownAt(app, {0, 2}));
        app.choose("Symbol *", "Start");
        VERIFY_CONTAINS(app.text("Board state"), "has a second start");
        QVERIFY(!ok.isEnabled());
        app.choose("Symbol *", "Wall");
        QCOMPARE(app.text("Board state"), "Walls: 4. Traps: 0. Goals: 1. The piece starts on 0,1.");
        QTest::mouseClick(&ok, Qt::LeftButton);
        QCOMPARE(m_chosen, (Scenario{.board = {2, 4},
                                     .start = {0, 1},
                                     .piece = Piece::leaper(0, 1),
                                     .edge = EdgeRule::Legal,
                                     .holes = {{0, 0}, {0, 3}, {1, 0}, {1, 1}},
                                     .goals = {{1, 3}}}));
    }

    void aMissingStartIsClicked()
    {
        WindowDriver app;
        auto& ok = buttonIn<QPushButton>(askAbout(app, "FFH\nFFG"), "OK");
        QCOMPARE(app.text("Board task"), "Where does the piece start?");
        QVERIFY(!ok.isEnabled());
        clickSquare(app, {0, 2});
        VERIFY_CONTAINS(app.text("Board state"), "on a wall or a trap");
        QVERIFY(!ok.isEnabled());
        clickSquare(app, {1, 0});
        QVERIFY(shownAt(app, {1, 0}) != shownAt(app, {0, 0}));
        QTest::mouseClick(&ok, Qt::LeftButton);
        QCOMPARE(m_chosen.value_or(Scenario()).start, (Square{1, 0}));
        QCOMPARE(m_chosen.value_or(Scenario()).edge, EdgeRule::Stay);
    }

    void theKeyboardIsEnough()
    {
        WindowDriver app;
        const SymbolsDialog& dialog = askAbout(app, "..&\n&..");
        QCOMPARE(dialog.focusWidget()->accessibleName(), "Symbol &");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_T);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
        QCOMPARE(dialog.focusWidget()->accessibleName(), "Start of the board");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        QVERIFY(dialog.isVisible());
        QVERIFY(!m_chosen);
        QTest::keyClicks(dialog.focusWidget(), "1,1");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        QCOMPARE(m_chosen.value_or(Scenario()).traps, (std::set<Square>{{0, 2}, {1, 0}}));
        QCOMPARE(m_chosen.value_or(Scenario()).start, (Square{1, 1}));
    }

    void cancellingOpensNothing()
    {
        WindowDriver app;
        SymbolsDialog& dialog = askAbout(app, "..\n.G");
        clickSquare(app, {0, 0});
        QVERIFY(dialog.textBoard().has_value());
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(!m_chosen);
    }
};

QTEST_MAIN(TestSymbols)
#include "test_symbols.moc"
