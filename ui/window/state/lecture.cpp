#include "ui/window/state/lecture.h"

#include "ui/window/state/notices.h"
#include "ui/window/state/scenario_document.h"

namespace knightfall {

QString Lecture::position() const
{
    return tr("Scene %1 of %2").arg(m_shown + 1).arg(m_scenes.size());
}

void Lecture::begin(std::vector<Scene> scenes)
{
    m_setAside = unsavedWork();
    m_scenes = std::move(scenes);
    m_shown = 0;
    emit changed();
    m_notices.done(tr("A lecture of %1 scenes. Page Down and Page Up go through them, and F11 presents.")
                       .arg(m_scenes.size()));
}

void Lecture::step(int count)
{
    const std::ptrdiff_t wanted = m_shown + count;
    if (wanted < 0 || wanted >= std::ssize(m_scenes))
        return;
    const Scene& scene = *(m_scenes.begin() + wanted);
    const auto isOfScene = [&scene](const WindowState& state) {
        if (!scene.path.isEmpty())
            return state.isOfFile(scene.path);
        // A scene without a path is known by the document that it was opened with.
        return state.path.isEmpty() && state.saved == scene.document;
    };
    // Two scenes may be the same file. If it is open already, only the position changes.
    if (!isOfScene(m_document.state())) {
        const auto waiting = std::ranges::find_if(m_setAside, isOfScene);
        const WindowState next =
            waiting != m_setAside.end() ? *waiting : WindowState{scene.document, scene.path};
        WindowState outgoing = m_document.stateLeftFor(next.document);
        if (!m_document.resume(next))
            return;
        if (waiting != m_setAside.end())
            m_setAside.erase(waiting);
        // `outgoing` replaces older states of its file, except those that have unsaved work.
        std::erase_if(m_setAside, [&](const WindowState& state) {
            return state.isOfFile(outgoing.path) && !state.hasUnsavedWork();
        });
        m_setAside.insert(m_setAside.begin(), std::move(outgoing));
    }
    m_shown = wanted;
    emit changed();
}

std::vector<WindowState> Lecture::unsavedWork() const
{
    std::vector<WindowState> work;
    std::ranges::copy_if(m_setAside, std::back_inserter(work), &WindowState::hasUnsavedWork);
    return work;
}

bool Lecture::openUnsavedWork(const std::optional<QString>& path)
{
    const auto work = std::ranges::find_if(m_setAside, [&](const WindowState& state) {
        return state.hasUnsavedWork() && (!path || state.isOfFile(*path));
    });
    if (work == m_setAside.end() || !m_document.resume(*work))
        return false;
    m_setAside.erase(work);
    return true;
}

void Lecture::end()
{
    m_scenes.clear();
    emit changed();
}

} // namespace knightfall
