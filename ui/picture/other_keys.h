#pragma once

#include <map>
#include <string>

namespace knightfall {

/// The keys of a file that mean nothing to Knightfall, each with its value as JSON. Saving writes them again.
using OtherKeys = std::map<std::string, std::string>;

} // namespace knightfall
