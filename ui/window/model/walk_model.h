#pragma once

#include "ui/files/document.h"
#include "ui/render/picture.h"
#include "ui/window/model/frame_runner.h"

#include <QUndoStack>

#include <chrono>

namespace knightfall {

/// Owns what the window shows: the scenario with its history of edits, the shown move and the view options.
/// Widgets ask it for changes, and repaint from the frames that it publishes.
class WalkModel : public QObject {
    Q_OBJECT

public:
    /// Edits with the same gesture, such as those of one drag, are undone as one.
    enum class Gesture : int { None = -1 };

    /// `document` must be valid. `path` is the scenario file that it came from, if any.
    explicit WalkModel(const Document& document, QString path = {}, QObject* parent = nullptr);

    [[nodiscard]] const Scenario& scenario() const { return *m_subject.scenario; }
    [[nodiscard]] const QString& title() const { return m_subject.title; }
    [[nodiscard]] const QString& question() const { return m_subject.question; }
    [[nodiscard]] const QString& path() const { return m_path; }
    /// The move that is wanted. The frame may still be on its way there.
    [[nodiscard]] int move() const { return m_move; }
    [[nodiscard]] const ViewOptions& view() const { return m_view; }
    [[nodiscard]] Document document() const;

    /// The latest frame; null only before the first. Just after an edit it is still of the old scenario.
    [[nodiscard]] const Frame* frame() const { return m_picture ? &m_picture->frame : nullptr; }
    [[nodiscard]] const SharedPicture& picture() const { return m_picture; }
    /// Whether the frame is of the present scenario, move and map.
    [[nodiscard]] bool isCurrent() const;
    /// How long the picture may take to change to the wanted move.
    [[nodiscard]] std::chrono::milliseconds transition() const { return m_transition; }

    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    [[nodiscard]] Gesture newGesture() { return Gesture{++m_gestures}; }

    /// Keeps the shown move. If `scenario` is not valid, nothing changes and `refused` says why.
    void edit(Scenario scenario, const QString& action, Gesture gesture = Gesture::None);
    /// Replaces everything with a valid document, as one step that can be undone.
    void open(const Document& document, const QString& path, const QString& action);
    void markSaved(const QString& path);

    /// `move` is brought within the walk.
    void seek(int move, std::chrono::milliseconds transition = {});
    void setView(const ViewOptions& view);

signals:
    /// The scenario, its title or its path.
    void scenarioChanged();
    void moveChanged();
    void viewChanged();
    void frameChanged();
    void refused(const QString& reason);

private:
    struct Subject {
        std::shared_ptr<const Scenario> scenario;
        QString title;
        QString question;
    };
    class Change;

    [[nodiscard]] Request wanted() const;
    void requestFrame();
    void show(const Frame& frame);

    Subject m_subject;
    QString m_path;
    int m_move;
    ViewOptions m_view;
    std::chrono::milliseconds m_transition{};
    SharedPicture m_picture;

    int m_gestures = 0;
    QUndoStack m_undo;
    FrameRunner m_runner;
};

} // namespace knightfall
