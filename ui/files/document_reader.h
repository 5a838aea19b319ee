#pragma once

#include "ui/files/document.h"
#include "ui/files/text_boards/text_board.h"

#include <QStringList>

namespace knightfall {

struct Loaded {
    Document document{};
    /// One line for each key that was not understood, and for weights that do not add up to 1.
    QStringList warnings{};
    /// Whether it came from a picture or a text board, which saving must never replace with JSON.
    bool isImported = false;
    /// For a text board, one line that says how it was read.
    std::string boardReading{};
    /// Empty unless it came from a file.
    QString path{};

    /// The file that Save may write, or else empty.
    [[nodiscard]] QString savePath() const { return isImported ? QString() : path; }
};

/// What the user has said about a text board.
struct TextBoardHints {
    /// If any are given, every text that does not start with `{` is read as a board.
    SymbolMeanings symbols{};
    /// Whether the caller sets the start, so that the board need not have one.
    bool startIsGiven = false;
};

[[nodiscard]] Loaded loadedFromBoard(const TextBoard& textBoard, const ViewOptions& view);

/// Reads a scenario file, a text board or an exported PNG, told apart by content. View options that it does
/// not name are taken from `view`. Throws an `InputError` that names the cause, and the key or position. The
/// error is an `UnclearBoard` if the user must say more about a board.
[[nodiscard]] Loaded parseDocument(QByteArray bytes, const ViewOptions& view = {},
                                   const TextBoardHints& hints = {});

/// As `parseDocument()`, for a file. Messages start with its path.
[[nodiscard]] Loaded loadDocument(const QString& path, const ViewOptions& view = {},
                                  const TextBoardHints& hints = {});

} // namespace knightfall
