#include "ui/window/method/program_panel.h"

#include "ui/method/lit_lines.h"
#include "ui/text/tr.h"
#include "ui/window/method/lesson.h"
#include "ui/window/state/notices.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/code_box.h"
#include "ui/window/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHBoxLayout>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>
#include <QVBoxLayout>

namespace knightfall {

ProgramPanel::ProgramPanel(Lesson& lesson, Notices& notices)
    : m_lesson(lesson), m_language(new FittedList(tr("Program's language"))),
      m_code(new CodeBox(tr("Program")))
{
    for (const Language language : allLanguages)
        m_language->addItem(languageName(language));
    m_code->setReadOnly(true);
    m_code->setFrameShape(QFrame::NoFrame);
    // The arrow keys stay with the steps.
    m_code->setFocusPolicy(Qt::NoFocus);
    m_code->setTextInteractionFlags(Qt::NoTextInteraction);

    auto* top = new QHBoxLayout;
    top->addWidget(m_language);
    top->addStretch();
    top->addWidget(
        textButton(tr("Copy program"), tr("It runs on LeetCode, and on the Check page"), [this, &notices] {
            QApplication::clipboard()->setText(m_program.text + '\n');
            notices.done(tr("Copied the %1 program.").arg(m_language->currentText()));
        }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 5, 8, 4);
    column->addLayout(top);
    column->addWidget(m_code, 1);

    showProgram();
    connect(m_language, &QComboBox::activated, &lesson,
            [&lesson](int index) { lesson.setLanguage(static_cast<Language>(index)); });
    connect(&lesson, &Lesson::changed, this, &ProgramPanel::showProgram);
}

void ProgramPanel::showProgram()
{
    const Language language = m_lesson.language();
    const std::tuple wanted{m_lesson.algorithm(), language, m_lesson.calls().tree->memo()};
    if (std::exchange(m_shown, wanted) != wanted) {
        m_program = std::apply(programFor, wanted);
        m_code->setPlainText(m_program.text);
        m_code->setLanguage(language);
        fitFont();
    }
    lightLines();
}

void ProgramPanel::fitFont()
{
    const QStringList lines = m_program.text.split('\n');
    const QString longest = std::ranges::max(lines, {}, &QString::size);
    int size = 22;
    for (; size > 10; --size) {
        const QFontMetricsF metrics(codeFont(size));
        if (metrics.horizontalAdvance(longest) <= m_code->width() - 12 &&
            std::ceil(metrics.lineSpacing()) * static_cast<double>(lines.size()) <= m_code->height() - 12)
            break;
    }
    m_code->setFont(codeFont(size));
}

void ProgramPanel::lightLines()
{
    const Colors colors = colorsOf(palette());
    QList<QTextEdit::ExtraSelection> lines;
    for (const auto& [number, color] : litLines(m_program, m_lesson.scene(), colors)) {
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
