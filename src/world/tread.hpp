#pragma once

namespace nwphx {

/// How a tire grips.
struct Tread {};

}  // namespace nwphx
