#pragma once

#include <QObject>

namespace knightfall {

/// One line for the user about what has just happened.
struct Notice {
    enum class Kind { Done, Warning, Error };

    Kind kind = Kind::Done;
    QString text{};
};

/// Takes notices from anywhere in a window to the place that shows them.
class Notices : public QObject {
    Q_OBJECT

public:
    void done(const QString& text) { emit posted({Notice::Kind::Done, text}); }
    /// It was done, but with a consequence that the user may not expect.
    void warn(const QString& text) { emit posted({Notice::Kind::Warning, text}); }
    /// It was not done.
    void fail(const QString& text) { emit posted({Notice::Kind::Error, text}); }

signals:
    void posted(const knightfall::Notice& notice);
};

} // namespace knightfall
