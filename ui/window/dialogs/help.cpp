#include "ui/window/dialogs/help.h"

#include "ui/paint/style.h"

#include <QDialog>
#include <QFile>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMessageBox>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextBrowser>
#include <QTextDocument>
#include <QTextFrame>
#include <QTextFrameFormat>
#include <QTextTable>
#include <QTextTableFormat>
#include <QUrl>

namespace knightfall {
namespace {

constexpr std::array manualPages{"keys.md",    "window.md",       "method.md",     "check.md",
                                 "rules.md",   "questions.md",    "cases.md",      "teaching.md",
                                 "exports.md", "command-line.md", "files.md",      "text-boards.md",
                                 "limits.md",  "speed.md",        "installing.md", "changes.md"};

QString titleOf(const QString& page)
{
    QFile file(":/manual/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine().mid(2).trimmed()) : page;
}

/// Qt sets Markdown very tightly.
void widenSpacing(QTextDocument* document, const QColor& rule)
{
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() == 1 ? 0 : 20);
            format.setBottomMargin(8);
        }
        if (format.nonBreakableLines())
            format.setLeftMargin(16);
        format.setLineHeight(118, QTextBlockFormat::ProportionalHeight);
        cursor.setBlockFormat(format);
    }
    const QList<QTextFrame*> frames = document->rootFrame()->childFrames();
    for (QTextFrame* frame : frames) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(rule);
            format.setBorder(1);
            format.setCellPadding(5);
            format.setCellSpacing(0);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

QDialog* makeManual(QWidget* window)
{
    auto* manual = new QDialog(window);
    manual->setObjectName("Manual");
    manual->setWindowTitle("Manual");
    manual->resize(940, 620);

    auto* contents = new QListWidget;
    contents->setAccessibleName("Pages");
    contents->setFixedWidth(190);
    contents->setSpacing(spacing::tight);
    for (const char* page : manualPages)
        contents->addItem(titleOf(page));
    auto* browser = new QTextBrowser;
    browser->setAccessibleName("Page");
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(22);
    auto* row = new QHBoxLayout(manual);
    row->addWidget(contents);
    row->addWidget(browser);

    QObject::connect(contents, &QListWidget::currentRowChanged, browser, [browser](int index) {
        if (index >= 0)
            browser->setSource(
                QUrl(QString("qrc:/manual/") + manualPages.at(static_cast<std::size_t>(index))));
    });
    QObject::connect(browser, &QTextBrowser::sourceChanged, contents, [browser, contents](const QUrl& url) {
        widenSpacing(browser->document(), browser->palette().color(QPalette::Mid));
        const QSignalBlocker quiet(contents);
        const auto* page =
            std::ranges::find_if(manualPages, [&](const char* name) { return url.fileName() == name; });
        contents->setCurrentRow(static_cast<int>(page - manualPages.begin()));
    });
    contents->setCurrentRow(0);
    return manual;
}

} // namespace

void showManual(QWidget* window)
{
    auto* manual = window->findChild<QDialog*>("Manual");
    if (manual == nullptr)
        manual = makeManual(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

void showAbout(QWidget* window)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, "About Knightfall", {}, QMessageBox::Close, window);
    box->setIconPixmap(window->windowIcon().pixmap(72));
    box->setTextFormat(Qt::RichText);
    box->setText("<h3>Knightfall " KNIGHTFALL_VERSION "</h3>"
                 "<p>Watch the probability of a random knight drain off the board.</p>"
                 "<p>Built with:</p><table cellspacing='3'>"
                 "<tr><td>Qt</td><td>LGPL 3.0</td></tr>"
                 "<tr><td>GMP</td><td>LGPL 3.0 or GPL 2.0</td></tr>"
                 "<tr><td>Eigen</td><td>MPL 2.0</td></tr>"
                 "<tr><td>Highway</td><td>Apache 2.0</td></tr>"
                 "<tr><td>cgif</td><td>MIT</td></tr>"
                 "<tr><td>Inter font</td><td>SIL Open Font License 1.1</td></tr>"
                 "<tr><td>DejaVu fonts &nbsp;</td><td>Bitstream Vera licence</td></tr></table>"
                 "<p>The colour tables are CC0: viridis by Nathaniel J. Smith, Stéfan van der Walt and Eric "
                 "Firing; magma by the first two; cividis by Jamie R. Nuñez, Christopher R. Anderton and "
                 "Ryan S. Renslow.</p>");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace knightfall
