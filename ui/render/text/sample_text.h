#pragma once

#include "core/analysis/sample.h"
#include "ui/render/picture.h"

namespace knightfall {

/// Paragraphs on what the simulated walks say at the picture's move, beside the exact answer. Both must be of
/// one scenario and one question.
[[nodiscard]] QString sampleText(const Sample& sample, const Picture& picture);

} // namespace knightfall
