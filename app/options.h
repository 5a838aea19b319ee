#pragma once

// The options that several commands share.

#include "app/arguments.h"
#include "ui/files/read/document_reader.h"

namespace knightfall {

inline constexpr auto scenarioOptions = std::to_array<Option>({
    {"--board", "SIZE", "N or ROWSxCOLUMNS, up to 2048 a side (default 8)"},
    {"--moves", "K", "up to 1000000 (default 20)"},
    {"--start", "SQUARE",
     "ROW,COLUMN from 0 at the top left, or a chess name\nsuch as e4 (default: the centre)"},
    {"--piece", "PIECE",
     "knight (default), king, wazir, ferz, camel, zebra,\ngiraffe, any leap A,B up to 8, rook, bishop or "
     "queen"},
    {"--edge", "RULE",
     "what becomes of a move off the board: fall (default),\nstay, legal or wrap; sliders take legal only"},
    {"--hole", "SQUARE", "a square that is not part of the board; repeatable"},
    {"--goal", "SQUARE", "landing there ends the walk as reached; repeatable"},
    {"--open", "FILE", "a scenario file or an exported PNG; other options\noverride it"},
});

inline constexpr auto viewOptions = std::to_array<Option>({
    {"--at", "MOVE", "the move to show (default in an export: the last)"},
    {"--map", "MAP", "position (default), survival or lifetime"},
    {"--scale", "SCALE", "fade (default), move or log"},
    {"--palette", "NAME", "viridis (default), magma, cividis or greys"},
    {"--theme", "THEME", "light or dark"},
    {"--labels", "KIND", "percent (default), decimal, fraction or paths"},
    {"--axis", "KIND", "the chart's axis: linear (default) or log"},
});

/// The valid document that the options describe: `file` if there is one, and the options over it.
/// View options that neither names are taken from `view`. Warnings go to standard error.
[[nodiscard]] Loaded documentFrom(const Arguments& arguments, const std::optional<std::string>& file,
                                  const ViewOptions& view = {});

[[nodiscard]] QString pathFrom(const std::string& word);

} // namespace knightfall
