#include "ui/window/method/lesson.h"

#include "core/cases/classic.h"

namespace knightfall {

Lesson::Lesson(ScenarioDocument& document, Pages& pages) : m_document(document), m_pages(pages)
{
    const auto follow = [this] { show(*m_shown); };
    connect(&document, &ScenarioDocument::scenarioChanged, this, follow);
    connect(&pages, &Pages::changed, this, follow);
    connect(&document, &ScenarioDocument::replaced, this, &Lesson::goToOpenedPlace);
    document.askForLesson([this] { return place(); });
    goToOpenedPlace();
}

std::optional<LessonPlace> Lesson::place() const
{
    const std::optional<Form> form = m_shown->form();
    if (!form || m_pages.current() != Page::Method || !asClassic(m_document.scenario()))
        return std::nullopt;
    return LessonPlace{*form, m_shown->stepNumber()};
}

void Lesson::goToOpenedPlace()
{
    const std::optional<LessonPlace> opened = m_document.openedLesson();
    if (!opened || !asClassic(m_document.scenario()))
        return;
    m_pages.show(Page::Method);
    show(programOf(opened->form));
    seek(opened->step);
}

bool Lesson::offers(const Program& program) const
{
    return program.suits(nearestClassic(m_document.scenario()));
}

bool Lesson::offers(const Language& language) const
{
    return std::ranges::all_of(m_programs,
                               [&](const auto& program) { return hasListing(program->listing(), language); });
}

Program& Lesson::programOf(Form form) const
{
    return **std::ranges::find(m_programs, form, &Program::form);
}

void Lesson::catchUp(Program& program) const
{
    if (const std::optional<Case> wanted = asClassic(m_document.scenario());
        wanted && *wanted != program.problem())
        program.run(*wanted);
}

std::vector<std::shared_ptr<const Program>> Lesson::stepsFromHere(int most) const
{
    const std::unique_ptr<Program> plain = m_shown->clone();
    plain->endPractice();
    std::shared_ptr<Program> first = (m_shown->awaitsAnswer() ? *m_shown : *plain).clone();
    if (first->awaitsAnswer()) {
        first->goTo(first->stepNumber());
        first->withhold();
    }
    std::vector<std::shared_ptr<const Program>> steps{first};
    while (std::ssize(steps) < most && plain->stepNumber() < plain->lastStep()) {
        plain->goTo(plain->nearStep(Direction::On));
        steps.push_back(plain->clone());
    }
    return steps;
}

void Lesson::show(const Program& program)
{
    emit interrupted();
    m_shown = std::ranges::find(m_programs, &program, &std::unique_ptr<Program>::get)->get();
    if (!offers(*m_shown))
        m_shown = &programOf(Form::Push);
    if (m_pages.current() != Page::Method)
        return;
    catchUp(*m_shown);
    emit changed();
}

void Lesson::setLanguage(const Language& language)
{
    m_language = &language;
    emit changed();
}

void Lesson::change(const std::function<void(Program&)>& edit)
{
    edit(*m_shown);
    if (m_shown->task())
        emit interrupted();
    emit changed();
}

void Lesson::click(const ProgramRoom& room, QPointF point)
{
    emit interrupted();
    m_shown->click(room, point);
    emit changed();
}

void Lesson::stepFar(Direction direction)
{
    emit interrupted();
    seek(m_shown->farStep(direction));
}

void Lesson::turnTo(const Study& study)
{
    m_shown->endPractice();
    if (study.language != nullptr && offers(*study.language))
        m_language = study.language;
    Program& best = study.replay ? *m_programs.back() : programOf(study.form);
    catchUp(best);
    best.turnTo(study);
    show(best);
}

void Lesson::seek(const mpz_class& number)
{
    m_shown->goTo(number);
    emit changed();
}

void Lesson::advance(int count, std::chrono::milliseconds /*time*/)
{
    seek(m_shown->nearStep(count < 0 ? Direction::Back : Direction::On));
}

} // namespace knightfall
