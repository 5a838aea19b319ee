#pragma once

#include <QByteArray>

class QIODevice;

namespace knightfall {

/// The scenario file that an exported PNG carries, before its pixels or after them. It decodes no pixels, so
/// a picture of any size opens. Throws `InputError` if there is none, or the picture is damaged.
[[nodiscard]] QByteArray documentInPicture(QIODevice& png);

} // namespace knightfall
