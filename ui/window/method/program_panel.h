#pragma once

#include "ui/method/listing.h"

#include <QWidget>

class QComboBox;

namespace knightfall {

class CodeBox;
class Lesson;
class Notices;

/// The lesson's program in a language of the learner's choice, with the lines of the present step lit.
class ProgramPanel : public QWidget {
    Q_OBJECT

public:
    ProgramPanel(Lesson& lesson, Notices& notices);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showProgram();
    void fitFont();
    void lightLines();

    const Lesson& m_lesson;
    QComboBox* m_language;
    CodeBox* m_code;
    Program m_program;
    /// What `m_program` is for.
    std::optional<std::tuple<Algorithm, Language, Memo>> m_shown;
};

} // namespace knightfall
