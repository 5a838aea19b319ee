#pragma once

#include "ui/files/document.h"

namespace knightfall {

/// The move of the default walk at which a first launch comes to rest: one that is already worth looking at.
inline constexpr int firstShownMove = 4;

/// What a window has open: enough to start one, or to go on with it at the next launch.
struct WindowState {
    Document document{};
    /// The scenario file that Save writes, if there is one.
    QString path{};
    /// The document as it was opened, or last saved.
    Document saved = document;
    /// No window has been open before.
    bool isFirstLaunch = false;

    [[nodiscard]] bool hasUnsavedWork() const;
    /// Whether Save writes the file at `other`, however that is spelled.
    [[nodiscard]] bool isOfFile(const QString& other) const;
};

/// Whether the title and the question of `walk` are each either empty, or the same as those of `holder`.
[[nodiscard]] bool holdsWordsOf(const CaptionedScenario& holder, const CaptionedScenario& walk);

/// Whether `walks` have work that `saved` lack. For the file at `path`, that is any change to a walk. Without
/// a path, it is the marks, own moves and words that the user has added. Putting the start on a square is a
/// way of looking, and never work.
[[nodiscard]] bool hasUnsavedWork(const Walks& walks, const Walks& saved, const QString& path);

} // namespace knightfall
