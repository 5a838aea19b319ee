#pragma once

// The header has moved.
#include "core/walk/exact_limit.h"
