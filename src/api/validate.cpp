#include "api/validate.hpp"

#include "api/library.hpp"
#include "world/state/validate.hpp"

namespace nwphx {

const char* validateLibrary() {
    return library.scene ? validate(library.scene->world) : nullptr;
}

}  // namespace nwphx
