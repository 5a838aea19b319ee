#pragma once

#include "ui/files/document.h"

#include <QStringList>

#include <random>

namespace knightfall::testing {

/// A small valid document, in the form in which a file gives it back. Every field of `Scenario` and of
/// `ViewOptions` is drawn, and half of the documents compare two walks.
[[nodiscard]] Document randomDocument(std::mt19937& random);

/// The fields of `Scenario` and `ViewOptions` to which none of `documents` gives a value, by their place in
/// the struct. A new field keeps this from compiling until it is listed.
[[nodiscard]] QStringList fieldsLeftAtTheirDefault(const std::vector<Document>& documents);

} // namespace knightfall::testing
