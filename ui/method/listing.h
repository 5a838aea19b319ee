#pragma once

#include "ui/languages/language.h"

#include <QColor>

#include <map>

namespace knightfall {

/// A program's text in one language. It comes from a file of resources/programs, in which a closing comment
/// such as `@write` gives a line its role. Those comments are not part of the text.
struct Listing {
    QString text;
    /// The role of each line, by its number from 0.
    std::map<int, QString> roles;

    /// The numbers of the lines whose roles are in `lit`, each with its role's colour.
    [[nodiscard]] std::map<int, QColor> linesOf(const std::map<QString, QColor>& lit) const;
};

/// Which listing a program shows.
struct ListingName {
    /// The name of its files, without the suffix. Empty for a learner's own code.
    QString stem;
    /// The roles whose lines are left out.
    QStringList without{};
    /// A learner's own Python, in the place of a file. Each line's role is its number, from 1.
    QString ownCode{};

    [[nodiscard]] bool isOwnCode() const { return stem.isEmpty(); }

    friend bool operator==(const ListingName&, const ListingName&) = default;
};

/// The language in which the listing is shown, if the user has chosen `wanted`.
[[nodiscard]] const Language& languageOf(const ListingName& name, const Language& wanted);
[[nodiscard]] bool hasListing(const ListingName& name, const Language& language);
/// Throws unless `hasListing(name, language)`.
[[nodiscard]] Listing listingOf(const ListingName& name, const Language& language);

} // namespace knightfall
