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
    for (const auto& eachWrite : writes) {
        const QJsonObject entry = eachWrite.toObject();
        Recording::Write write{.table = entry["table"].toInt(),
                               .name = entry["name"].toString().toStdString(),
                               .line = entry["line"].toInt(),
                               .isNew = entry["new"].toBool()};
        const QJsonArray cells = entry["cells"].toArray();
        for (const auto& eachCell : cells) {
            const QJsonArray cell = eachCell.toArray();
            std::vector<int> key;
            const QJsonArray indexes = cell.at(0).toArray();
            std::ranges::transform(indexes, std::back_inserter(key),
                                   [](const QJsonValue& index) { return index.toInt(); });
            write.cells.emplace_back(std::move(key), cell.at(1).toDouble());
        }
        recording.writes.push_back(std::move(write));
    }
    return recording;
}

} // namespace knightfall
