// The DLL carries its own copy of MinGW's runtime, which expects to last as long as the process. Left alone,
// each load would lose a reserve for exceptions and one of the process's 1,088 thread-local slots, and the
// runtime aborts when those run out.
#include <pthread.h>
#include <windows.h>

#include <cstdlib>

namespace __gnu_cxx {
void __freeres() noexcept;
}

namespace {

DWORD runtimeSlot = TLS_OUT_OF_INDEXES;

void releaseRuntime() {
    __gnu_cxx::__freeres();
    if (runtimeSlot != TLS_OUT_OF_INDEXES) TlsFree(runtimeSlot);
}

/// The runtime takes the first free slot when it first meets a thread. A value there proves that it did.
void watchRuntime() {
    const DWORD slot = TlsAlloc();
    TlsFree(slot);
    pthread_self();
    if (TlsGetValue(slot) != nullptr) runtimeSlot = slot;
    std::atexit(releaseRuntime);
}

/// Runs before every constructor, the runtime's own too, so that the release comes after every destructor.
[[gnu::section(".CRT$XCB"), gnu::used]] void (*const earlyStart)() = watchRuntime;

}  // namespace
