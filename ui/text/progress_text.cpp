#include "ui/text/progress_text.h"

#include "ui/text/tr.h"

#include <cmath>

namespace knightfall {

QString progressText(double done, std::chrono::milliseconds elapsed)
{
    // Long work would seem stuck at 0% without the decimals.
    const int decimals = done < 0.01 && done > 0 ? 2 : 0;
    const double scale = std::pow(10.0, decimals);
    QString percent = QString::number(std::floor(done * 100 * scale + 1e-9) / scale, 'f', decimals) + '%';
    if (elapsed < std::chrono::seconds(2) || done <= 0)
        return percent;

    const double seconds = std::chrono::duration<double>(elapsed).count() * (1 - done) / done;
    const auto rounded = [](double count) {
        return QString::number(std::max(std::round(count), 1.0), 'f', 0);
    };
    if (seconds < 90)
        return tr("%1, about %2 s left").arg(percent, rounded(seconds));
    if (seconds < 90 * 60)
        return tr("%1, about %2 min left").arg(percent, rounded(seconds / 60));
    return tr("%1, about %2 h left").arg(percent, rounded(seconds / 3600));
}

} // namespace knightfall
