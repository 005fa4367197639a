#pragma once

namespace nwphx {

/// The first invariant that the library's world breaks, or null. For tests that link the api layer.
const char* validateLibrary();

}  // namespace nwphx
