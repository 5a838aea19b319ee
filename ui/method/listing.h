#pragma once

// The programs that the lessons show. Each is a file of resources/programs, in which a closing comment such
// as
// `@write` gives a line its role. Such comments are not shown.

#include "core/method/call_tree.h"
#include "core/method/language.h"

#include <QString>

#include <map>

namespace knightfall {

enum class Algorithm { BottomUp, TopDown };

enum class LineRole { Seed, Read, Write, Sum, Fall, Base, MemoHit, Call, Store, Return, Memo };

struct Program {
    QString text;
    /// By the line's number, from 0.
    std::map<int, LineRole> roles;
};

/// Without the memo, the top-down program lacks the lines that deal with it.
[[nodiscard]] Program programFor(Algorithm algorithm, Language language, Memo memo);

[[nodiscard]] QString languageName(Language language);

} // namespace knightfall
