#include "ui/window/state/stored_state.h"

#include "ui/files/document_reader.h"
#include "ui/files/document_writer.h"
#include "ui/files/safe_write.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>

namespace knightfall {

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void replaceContent(const QString& path, const QByteArray& bytes)
{
    QFileInfo(path).dir().mkpath(".");
    SafeFile file(path);
    file.write(bytes);
    file.commit();
}

QVariantMap valuesIn(const QString& path)
{
    return QJsonDocument::fromJson(contentOf(path)).toVariant().toMap();
}

QByteArray stateJson(const WindowState& state)
{
    const QVariantMap values{
        {"document", QString::fromUtf8(documentJson(state.document))},
        {"path", state.path.isEmpty() ? QString() : QFileInfo(state.path).absoluteFilePath()},
        {"saved", QString::fromUtf8(documentJson(state.saved))}};
    return QJsonDocument::fromVariant(values).toJson();
}

std::optional<Document> documentIn(const QVariant& text)
{
    try {
        return parseDocument(text.toString().toUtf8()).document;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<WindowState> stateIn(const QString& path)
{
    const QVariantMap values = valuesIn(path);
    const std::optional<Document> document = documentIn(values.value("document"));
    if (!document)
        return std::nullopt;
    return WindowState{*document, values.value("path").toString(),
                       documentIn(values.value("saved")).value_or(Document())};
}

std::optional<Document> fileOf(const WindowState& state)
{
    if (state.path.isEmpty())
        return std::nullopt;
    try {
        const Loaded file = loadDocument(state.path, state.saved.view.forNewScenario());
        return file.isImported ? std::nullopt : std::optional(file.document);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace knightfall
