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
    // The teacher may have saved it anew.
    if (Scene& left = *(m_scenes.begin() + m_shown); !left.path.isEmpty() && left.path == m_document.path())
        left.document = m_document.saved();
    const Scene& next = *(m_scenes.begin() + wanted);
    const auto workOn = [this](const Document& saved, const QString& path) {
        return std::ranges::find_if(m_setAside, [&](const WindowState& work) {
            return work.path == path && work.saved.walks == saved.walks;
        });
    };
    if (m_document.hasUnsavedWork(next.document)) {
        if (const auto older = workOn(m_document.saved(), m_document.path()); older != m_setAside.end())
            m_setAside.erase(older);
        m_setAside.push_back({m_document.toDocument(), m_document.path(), m_document.saved()});
    }
    const auto work = workOn(next.document, next.path);
    if (work != m_setAside.end() ? reopen(work)
                                 : m_document.open(next.document, next.path, tr("Change of Scene"))) {
        m_shown = wanted;
        emit changed();
    }
}

bool Lecture::openUnsavedWork()
{
    return !m_setAside.empty() && reopen(m_setAside.begin());
}

bool Lecture::reopen(std::vector<WindowState>::iterator work)
{
    if (!m_document.open(work->saved, work->path, tr("Change of Scene")))
        return false;
    m_document.restore(work->document.walks);
    m_setAside.erase(work);
    return true;
}

void Lecture::end()
{
    m_scenes.clear();
    emit changed();
}

} // namespace knightfall
