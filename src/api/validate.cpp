#include "api/validate.hpp"

#include "api/float_state.hpp"
#include "api/library.hpp"
#include "world/state/validate.hpp"

namespace nwphx {

const char* validateLibrary() {
    const OwnFloatState floatState;
    return library.scene ? validate(library.scene->world) : nullptr;
}

}  // namespace nwphx
