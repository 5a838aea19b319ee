#include "ui/check/recording_reader.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace knightfall {

Recording readRecording(const QByteArray& json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json);
    Recording recording{.isCut = document["cut"].toBool()};
    const QJsonArray writes = document["writes"].toArray();
    for (qsizetype number = 0; number < writes.size(); ++number) {
        const QJsonValue entry = writes.at(number);
        Recording::Write write{.table = entry["table"].toInt(),
                               .name = entry["name"].toString().toStdString(),
                               .line = entry["line"].toInt(),
                               .isNew = entry["new"].toBool()};
        const QJsonArray cells = entry["cells"].toArray();
        for (qsizetype place = 0; place < cells.size(); ++place) {
            const QJsonValue cell = cells.at(place);
            std::vector<int> key;
            const QJsonArray indexes = cell[0].toArray();
            std::ranges::transform(indexes, std::back_inserter(key),
                                   [](const QJsonValue& index) { return index.toInt(); });
            write.cells.emplace_back(std::move(key), cell[1].toDouble());
        }
        recording.writes.push_back(std::move(write));
    }
    return recording;
}

} // namespace knightfall
