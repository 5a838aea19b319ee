#pragma once

#include <QCoreApplication>
#include <QFileOpenEvent>

#include <functional>

namespace knightfall {

/// Takes the files that a desktop sends to the running program, as Finder does, in place of an argument.
class DesktopFiles : public QObject {
public:
    explicit DesktopFiles(std::function<void(const QString& path)> open) : m_open(std::move(open))
    {
        QCoreApplication::instance()->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* sent = event->type() == QEvent::FileOpen ? dynamic_cast<QFileOpenEvent*>(event) : nullptr;
        if (sent != nullptr)
            m_open(sent->file());
        return sent != nullptr;
    }

private:
    std::function<void(const QString&)> m_open;
};

} // namespace knightfall
