#pragma once

#include "ui/method/listing.h"
#include "ui/window/widgets/choices.h"

#include <QWidget>

#include <optional>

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
    CodeBox* m_code;
    ChoiceBox<const Language*>* m_languages;
    Listing m_listing;
    /// The name and the language of `m_listing`.
    std::optional<std::pair<ListingName, const Language*>> m_shown;
};

} // namespace knightfall
