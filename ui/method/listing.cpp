#include "ui/method/listing.h"

#include <QFile>

namespace knightfall {
namespace {

/// Empty if the program is not written in `language`.
QString listingPath(const ListingName& name, const Language& language)
{
    for (const QString& suffix : language.suffixes) {
        if (QString path = ":/programs/" + name.stem + '.' + suffix; QFile::exists(path))
            return path;
    }
    return {};
}

} // namespace

std::map<int, QColor> Listing::linesOf(const std::map<QString, QColor>& lit) const
{
    std::map<int, QColor> lines;
    for (const auto& [number, role] : roles) {
        if (lit.contains(role))
            lines[number] = lit.at(role);
    }
    return lines;
}

const Language& languageOf(const ListingName& name, const Language& wanted)
{
    return name.isOwnCode() ? *languageOfFile("own.py") : wanted;
}

bool hasListing(const ListingName& name, const Language& language)
{
    return name.isOwnCode() || !listingPath(name, language).isEmpty();
}

Listing listingOf(const ListingName& name, const Language& language)
{
    if (name.isOwnCode()) {
        Listing own{name.ownCode, {}};
        for (int line = 0, last = static_cast<int>(name.ownCode.count('\n')); line <= last; ++line)
            own.roles[line] = QString::number(line + 1);
        return own;
    }
    QFile file(listingPath(name, language));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw std::logic_error("this build lacks the program " + name.stem.toStdString());

    const QRegularExpression roleComment(" *" + QRegularExpression::escape(language.commentMark) +
                                         R"(@(\w+)$)");
    Listing listing;
    QStringList lines;
    while (!file.atEnd()) {
        QString line = QString::fromUtf8(file.readLine()).remove('\n');
        const QString role = roleComment.match(line).captured(1);
        if (name.without.contains(role))
            continue;
        listing.roles[static_cast<int>(lines.size())] = role;
        lines.push_back(line.remove(roleComment));
    }
    listing.text = lines.join('\n');
    return listing;
}

} // namespace knightfall
