#pragma once

#include <array>

namespace knightfall {

/// What the lessons' programs, and learners' own, are written in.
enum class Language { Python, Cpp, Java, JavaScript };

/// In the order of their values, so that a place in a list of them is the language's own number.
inline constexpr std::array allLanguages{Language::Python, Language::Cpp, Language::Java,
                                         Language::JavaScript};

} // namespace knightfall
