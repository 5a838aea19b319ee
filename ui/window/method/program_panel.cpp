#include "ui/window/method/program_panel.h"

#include "ui/text/tr.h"
#include "ui/window/method/lesson.h"
#include "ui/window/state/notices.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/code_box.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/layouts.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QEvent>
#include <QTextBlock>
#include <QToolButton>

namespace knightfall {

ProgramPanel::ProgramPanel(Lesson& lesson, Notices& notices)
    : m_lesson(lesson), m_code(new CodeBox(tr("Program"))),
      m_languages(new ChoiceBox<const Language*>(tr("Program's language")))
{
    for (const Language& language : allLanguages()) {
        if (lesson.offers(language))
            m_languages->add(language.name, &language);
    }
    m_languages->onChosen([&lesson](const Language* language) { lesson.setLanguage(*language); });
    m_code->setReadOnly(true);

    m_code->setFrameShape(QFrame::NoFrame);
    // The arrow keys stay with the steps.
    m_code->setFocusPolicy(Qt::NoFocus);
    m_code->setTextInteractionFlags(Qt::NoTextInteraction);

    QWidget* copy =
        textButton(tr("Copy program"), tr("It can be submitted to LeetCode, and runs on the Check page"),
                   [this, &notices] {
                       QApplication::clipboard()->setText(m_listing.text + '\n');
                       notices.done(tr("Copied the %1 program.").arg(m_lesson.language().name));
                   });
    setLayout(column({row({m_languages, Spring(), copy}), {m_code, 1}}, spacing::tight, margins::bar));

    showProgram();

    connect(&lesson, &Lesson::changed, this, &ProgramPanel::showProgram);
}

void ProgramPanel::showProgram()
{
    const std::pair wanted{m_lesson.program().listing(), &m_lesson.language()};
    if (std::exchange(m_shown, wanted) != wanted) {
        m_listing = listingOf(wanted.first, *wanted.second);
        m_code->setPlainText(m_listing.text);
        m_code->setLanguage(wanted.second);
        m_languages->showValue(wanted.second);
        m_languages->setEnabled(!wanted.first.isOwnCode());
        fitFont();
    }
    lightLines();
}

void ProgramPanel::fitFont()
{
    const QStringList lines = m_listing.text.split('\n');
    const QString longest = std::ranges::max(lines, {}, &QString::size);
    int size = 18;
    for (; size > 10; --size) {
        const QFontMetricsF metrics(codeFont(size));
        const bool fitsAcross = metrics.horizontalAdvance(longest) <= m_code->width() - 24;
        const bool fitsDown =
            std::ceil(metrics.lineSpacing()) * static_cast<double>(lines.size()) <= m_code->height() - 12;
        // A long program scrolls to its lit lines, sooner than become too small to read.
        constexpr int readable = 15;
        if (fitsAcross && (fitsDown || size <= readable))
            break;
    }
    m_code->setFont(codeFont(size));
}

void ProgramPanel::lightLines()
{
    const Colors colors = colorsOf(palette());
    QList<QTextEdit::ExtraSelection> lines;
    for (const auto& [number, color] : m_listing.linesOf(m_lesson.program().litRoles(colors))) {
        QTextEdit::ExtraSelection line{QTextCursor(m_code->document()->findBlockByNumber(number)), {}};
        // A short window scrolls to the line.
        m_code->setTextCursor(line.cursor);
        line.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        line.format.setBackground(color);
        line.format.setForeground(inkOn(color));
        lines.push_back(line);
    }
    m_code->setExtraSelections(lines);
}

void ProgramPanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitFont();
}

void ProgramPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        lightLines();
}

} // namespace knightfall
