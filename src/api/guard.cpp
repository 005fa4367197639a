#include "api/guard.hpp"

namespace nwphx {

void reportFailure(const char* command) noexcept {
    try {
        throw;
    } catch (const Refusal& refusal) {
        library.reportError(command, refusal.what());
    } catch (const std::bad_alloc&) {
        library.reportError(command, "out of memory");
    } catch (const std::length_error&) {  // a size beyond the address space
        library.reportError(command, "out of memory");
    } catch (...) {
        library.reportError(command, "internal error");
    }
}

}  // namespace nwphx
