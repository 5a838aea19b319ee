#pragma once

namespace knightfall {

/// What the lessons' programs, and learners' own, are written in.
enum class Language { Python, Cpp, Java, JavaScript };

} // namespace knightfall
