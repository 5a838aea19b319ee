#pragma once

#include "ui/window/state/window_state.h"

#include <QObject>

#include <vector>

namespace knightfall {

class Notices;
class ScenarioDocument;

/// Files that were opened together, and are shown one after the other. A change of scene never asks anything:
/// what is open is set aside, and is there again when its scene is.
class Lecture : public QObject {
    Q_OBJECT

public:
    struct Scene {
        Document document;
        /// Empty unless Save may write the file.
        QString path;
    };

    Lecture(ScenarioDocument& document, Notices& notices) : m_document(document), m_notices(notices) {}

    [[nodiscard]] bool isOn() const { return !m_scenes.empty(); }
    /// `Scene 2 of 5`
    [[nodiscard]] QString position() const;

    /// The first scene must be open already.
    void begin(std::vector<Scene> scenes);
    /// Opens the scene that is `count` further on, if there is one.
    void step(int count);
    /// What is open stays open, and what is set aside is kept.
    void end();

    /// Keeps `work` until its file is opened.
    void setAside(WindowState work) { m_setAside.push_back(std::move(work)); }
    /// The states that are set aside and have unsaved work.
    [[nodiscard]] std::vector<WindowState> unsavedWork() const;
    /// Opens one state with unsaved work in place of what is open; with a `path`, the work on that file.
    /// Returns false if there is none.
    bool openUnsavedWork(const std::optional<QString>& path = {});

signals:
    void changed();

private:
    ScenarioDocument& m_document;
    Notices& m_notices;
    std::vector<Scene> m_scenes;
    std::ptrdiff_t m_shown = 0;
    std::vector<WindowState> m_setAside;
};

} // namespace knightfall
