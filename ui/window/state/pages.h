#pragma once

#include <QObject>

#include <utility>

namespace knightfall {

enum class Page { Explore, Method, Check };

/// Which page the window shows.
class Pages : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] Page current() const { return m_current; }

    void show(Page page)
    {
        if (std::exchange(m_current, page) != page)
            emit changed();
    }

signals:
    void changed();

private:
    Page m_current = Page::Explore;
};

} // namespace knightfall
