#include "tests/support/export_folder.h"

#include "tests/support/checks.h"

namespace knightfall::testing {

QStringList ExportFolder::listing() const
{
    return everythingIn(m_folder.path());
}

ExportFolder::Order ExportFolder::orderFor(const QString& name, const Document& document) const
{
    return {{.document = document,
             .format = parseName("suffix", name.section('.', -1).toStdString(), formatNames),
             .size = {800}},
            path(name)};
}

QImage ExportFolder::pngOf(const Document& document) const
{
    orderFor("reference.png", document).run();
    return QImage(path("reference.png"));
}

double difference(const QImage& first, const QImage& second)
{
    const auto small = [](const QImage& image) {
        return image.scaled(100, 100, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = small(first);
    const QImage b = small(second);
    double sum = first.isNull() || second.isNull() ? 1e9 : 0;
    for (int pixel = 0; pixel < a.width() * b.height(); ++pixel) {
        const QColor x = a.pixelColor(pixel % 100, pixel / 100);
        const QColor y = b.pixelColor(pixel % 100, pixel / 100);
        sum += std::abs(x.red() - y.red()) + std::abs(x.green() - y.green()) + std::abs(x.blue() - y.blue());
    }
    return sum / 30'000;
}

} // namespace knightfall::testing
