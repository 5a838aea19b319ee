#pragma once

// The options that several commands share.

#include "app/arguments.h"
#include "core/cases/judge.h"
#include "core/scenario/move_notation.h"
#include "ui/files/document_reader.h"
#include "ui/platform/platform.h"

namespace knightfall {

inline constexpr auto scenarioOptions = std::to_array<Option>({
    {"--board", "SIZE", "N or ROWSxCOLUMNS, up to 2048 a side (default 8), or\nendless", Option::Takes::Last,
     [] { return std::string("endless"); }},
    {"--moves", "K", "up to 1000000 (default 20)"},
    {"--start", "SQUARE",
     "ROW,COLUMN from 0 at the top left, or a chess name\nsuch as e4 (default: the centre)"},
    {"--starts", "SQUARE",
     "one of several starts, or a rectangle A..B of them,\nand perhaps a weight, as in 0,0:3; repeatable. Or "
     "all,\nfor every free square",
     Option::Takes::All, [] { return std::string("all"); }},
    choiceOf<pieceNames>(
        "--piece", "PIECE",
        "knight (default), king, wazir, ferz, camel, zebra,\ngiraffe, any leap A,B up to 8, rook, bishop or "
        "queen"),
    {"--step", "MOVE",
     "a move of its own, in place of --piece; repeatable:\nROWS,COLUMNS or left, right, up, down or rest, "
     "and\nperhaps a weight, as in right:0.6 or -1,2:2/3",
     Option::Takes::All, namesIn<moveNames>},
    {"--step-at", "SQUARE:MOVE",
     "that square's own move, as for --step; repeatable.\nA..B gives it to a rectangle", Option::Takes::All},
    {"--jump", "FROM:TO", "a move that lands on FROM ends on TO; repeatable", Option::Takes::All},
    choiceOf<edgeNames>(
        "--edge", "RULE",
        "what becomes of a move off the board: fall (default),\nstay, legal or wrap; sliding pieces "
        "take legal"),
    {"--hole", "SQUARE",
     "a square that is not part of the board; repeatable.\nHere and for the next two, A..B is a rectangle",
     Option::Takes::All},
    {"--trap", "SQUARE", "landing there loses the piece; repeatable", Option::Takes::All},
    {"--goal", "SQUARE", "landing there ends the walk as reached; repeatable", Option::Takes::All},
    {"--open", "FILE", "a scenario file, a text board or an exported PNG; other\noptions override it"},
    {"--symbol", "C=MEANING", "a text board's character C is free, wall, start,\ngoal or trap; repeatable",
     Option::Takes::All},
});

inline constexpr Option onOption{"--on", "SQUARE",
                                 "count only standing or ending there, or in the\nrectangle A..B; repeatable",
                                 Option::Takes::All};

inline constexpr Option survivalOption{"--given-survival", "",
                                       "chances of standing there, given that the piece is\nstill walking"};
inline constexpr Option moduloOption{"--modulo", "M", "the count of paths, or else the fraction, modulo M"};
inline constexpr Option varyOption{
    "--vary", "RANGE",
    "the answer for each of board=FROM..TO, or for each\nchance of one move, as in right=0.1..0.9/0.1"};

inline constexpr auto viewOptions = std::to_array<Option>({
    {"--at", "MOVE", "the move to show (default in an export: the last)"},
    choiceOf<mapNames>("--map", "MAP", "position (default), survival, lifetime, reach, visits\nor share"),
    choiceOf<askNames>("--ask", "QUESTION",
                       "what the headline answers: on-board, lost, reached,\never-lost, ever-reached, "
                       "expected-moves, visits,\nshare, return-time, variance, median or "
                       "decay-rate\n(default: the natural one)"),
    onOption,
    survivalOption,
    moduloOption,
    varyOption,
    {"--paths", "", "count paths: the same as --labels paths"},
    choiceOf<scaleNames>("--scale", "SCALE", "fade (default), move or log"),
    choiceOf<paletteNames>("--palette", "NAME", "ink (default), viridis, magma, cividis or greys"),
    choiceOf<themeNames>("--theme", "THEME", "light or dark"),
    choiceOf<unitNames>("--labels", "KIND", "percent (default), decimal, fraction or paths"),
    choiceOf<chartAxisNames>("--axis", "KIND", "the chart's axis: linear (default) or log"),
    choiceOf<coordinateNames>("--coordinates", "KIND",
                              "zero, one or chess (default: chess on 8x8, else zero)"),
    {"--no-gutter", "", "hide the lost mass around the board"},
    {"--fold", "COLUMNS", "draw a board of one row in rows of that length"},
    {"--against", "FILE", "a second scenario, shown beside the first"},
});

/// The help for `--judge`: a line for each judge, with the order of its numbers.
inline constexpr auto judgeHelp = [] {
    std::array<char, 64 * (judges.size() + 1)> text{};
    auto* end = text.data();
    const auto add = [&end](std::initializer_list<std::string_view> parts) {
        for (const std::string_view part : parts)
            end = std::ranges::copy(part, end).out;
    };
    add({"the order of bare numbers (default ", defaultJudge.name, "):"});
    for (const Judge& judge : judges) {
        add({"\n", judge.name, " has ", judge.spelled,
             judge.counting == Counting::FromOne ? " from 1" : " from 0"});
        if (!judge.side.empty())
            add({", on ", judge.side, "x", judge.side});
    }
    return text;
}();
inline constexpr Option judgeOption = choiceOf<judgeNames>("--judge", "NAME", judgeHelp.data());

[[nodiscard]] Judge judgeFrom(const Arguments& arguments);

/// What `--ask` and `--given-survival` say together, if either is there.
[[nodiscard]] std::optional<Ask> askFrom(const Arguments& arguments);
[[nodiscard]] std::optional<std::int64_t> modulusFrom(const Arguments& arguments);
[[nodiscard]] std::optional<Variation> variationFrom(const Arguments& arguments);
/// The squares of `--on`, which may lie where mass lands outside the board.
[[nodiscard]] std::set<Square> askedSquaresFrom(const Arguments& arguments, const Scenario& scenario);

/// The file's document, or without a file the default one. View options that the file lacks are taken from
/// `view`. Warnings, and how a text board was read, go to standard error.
[[nodiscard]] Loaded loadedFrom(const Arguments& arguments, const std::optional<std::string>& file,
                                const ViewOptions& view = {});

/// The valid document that the options make of `loaded`. Options that change a file's scenario make a new
/// one, with only those captions that are still true.
[[nodiscard]] Document withOptions(const Arguments& arguments, const Loaded& loaded);

/// `loadedFrom()` and then `withOptions()`, for the file of `--open`.
[[nodiscard]] Document documentFrom(const Arguments& arguments);

using platform::pathFrom;

} // namespace knightfall
