#include "ui/window/model/walk_model.h"

#include "ui/render/maps.h"
#include "ui/window/model/scenario_edits.h"

namespace knightfall {

/// Doing and undoing are the same: swap what the model has for what this holds.
class WalkModel::Change : public QUndoCommand {
public:
    /// What opening a document changes besides the scenario.
    struct Place {
        QString path;
        int move = 0;
    };

    Change(WalkModel& model, Subject other, const QString& action, Gesture gesture,
           std::optional<Place> place = {})
        : QUndoCommand(action), m_model(model), m_other(std::move(other)), m_place(std::move(place)),
          m_gesture(gesture)
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        // Someone who is looking at the last move wants to go on seeing the answer.
        const bool atEnd = m_model.m_move == m_model.scenario().moves;
        std::swap(m_model.m_subject, m_other);
        if (m_place) {
            std::swap(m_model.m_path, m_place->path);
            std::swap(m_model.m_move, m_place->move);
        }
        if ((atEnd && !m_place) || m_model.m_move > m_model.scenario().moves)
            m_model.m_move = m_model.scenario().moves;
        m_model.m_transition = {};
        m_model.requestFrame();
        emit m_model.scenarioChanged();
        emit m_model.moveChanged();
    }

    [[nodiscard]] int id() const override { return static_cast<int>(m_gesture); }

    /// This one already holds the scenario from before the gesture.
    bool mergeWith(const QUndoCommand* /*later*/) override
    {
        setObsolete(*m_other.scenario == m_model.scenario() && m_other.title == m_model.title());
        return true;
    }

private:
    WalkModel& m_model;
    Subject m_other;
    std::optional<Place> m_place;
    Gesture m_gesture;
};

WalkModel::WalkModel(const Document& document, QString path, QObject* parent)
    : QObject(parent), m_subject{std::make_shared<Scenario>(document.scenario), document.captions.title,
                                 document.captions.question},
      m_path(std::move(path)), m_move(document.shownMove()), m_view(document.view)
{
    m_undo.setUndoLimit(200);
    connect(&m_runner, &FrameRunner::failed, this, &WalkModel::refused);
    connect(&m_runner, &FrameRunner::frameReady, this, &WalkModel::show);
    requestFrame();
}

Document WalkModel::document() const
{
    return {scenario(), m_view, m_move, {title(), question()}};
}

bool WalkModel::isCurrent() const
{
    return m_picture && frame()->scenario == m_subject.scenario && frame()->move() == m_move &&
           m_picture->view == m_view;
}

void WalkModel::edit(Scenario scenario, const QString& action, Gesture gesture)
{
    if (scenario == this->scenario())
        return;
    try {
        validate(scenario);
    } catch (const InputError& error) {
        emit refused(QString::fromUtf8(error.what()));
        return;
    }
    // An example's title would no longer be true. A title in the user's own file is theirs to change.
    const bool keepsTitle =
        !m_path.isEmpty() || withMoves(scenario, this->scenario().moves) == this->scenario();
    Subject next = keepsTitle ? m_subject : Subject{};
    next.scenario = std::make_shared<Scenario>(std::move(scenario));
    m_undo.push(new Change(*this, std::move(next), action, gesture));
}

void WalkModel::open(const Document& document, const QString& path, const QString& action)
{
    m_view = document.view;
    m_undo.push(new Change(
        *this,
        {std::make_shared<Scenario>(document.scenario), document.captions.title, document.captions.question},
        action, Gesture::None, Change::Place{path, document.shownMove()}));
    m_undo.setClean();
    emit viewChanged();
}

void WalkModel::markSaved(const QString& path)
{
    m_path = path;
    m_undo.setClean();
    emit scenarioChanged();
}

void WalkModel::seek(int move, std::chrono::milliseconds transition)
{
    move = std::clamp(move, 0, scenario().moves);
    if (move == m_move)
        return;
    m_move = move;
    m_transition = transition;
    requestFrame();
    emit moveChanged();
}

void WalkModel::setView(const ViewOptions& view)
{
    if (view == m_view)
        return;
    m_view = view;
    requestFrame();
    emit viewChanged();
}

void WalkModel::requestFrame()
{
    m_runner.request(m_subject.scenario, wanted());
}

Request WalkModel::wanted() const
{
    return {m_move, needsOf(m_view, scenario())};
}

void WalkModel::show(const Frame& frame)
{
    if (frame.request.needs != wanted().needs)
        return;
    m_picture = std::make_shared<Picture>(frame, m_view, Captions{title(), question()});
    emit frameChanged();
}

} // namespace knightfall
