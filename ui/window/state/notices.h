#pragma once

#include <QObject>

#include <functional>

namespace knightfall {

/// One line for the user about what has just happened.
struct Notice {
    enum class Kind { Done, Warning, Error };

    /// Something that one click does next.
    struct Offer {
        QString label;
        QString tip;
        std::function<void()> act;
    };

    Kind kind = Kind::Done;
    QString text{};
    std::vector<Offer> offers{};
};

/// Takes notices from anywhere in a window to the place that shows them.
class Notices : public QObject {
    Q_OBJECT

public:
    void post(const Notice& notice) { emit posted(notice); }
    void done(const QString& text) { emit posted({Notice::Kind::Done, text}); }
    /// For something that was done, but with a consequence that the user may not expect.
    void warn(const QString& text) { emit posted({Notice::Kind::Warning, text}); }
    /// For something that was not done.
    void fail(const QString& text) { emit posted({Notice::Kind::Error, text}); }

    /// The latest notice no longer applies.
    void withdraw() { emit withdrawn(); }

signals:
    void withdrawn();
    void posted(const knightfall::Notice& notice);
};

} // namespace knightfall
