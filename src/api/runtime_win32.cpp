// The DLL carries its own copy of MinGW's runtime, which expects to last as long as the process. Its thread
// library would lose memory, handles and a thread-local slot with each load, and it aborts where a thread's
// first exception finds no memory. So this file gives the runtime the little that it needs, without
// allocating, and that library stays out of the DLL. `thread_local` and `std::thread` would bring it back,
// and fail to link.
#include <cxxabi.h>
#include <pthread.h>
#include <windows.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>

namespace __gnu_cxx {
void __freeres() noexcept;
}

namespace {

/// Recursive. It stands in for all the runtime's mutexes, which are held briefly, and mostly while throwing.
class RuntimeLock {
public:
    void lock() {
        const DWORD self = GetCurrentThreadId();
        for (DWORD owner = 0; !owner_.compare_exchange_strong(owner, self) && owner != self; owner = 0)
            Sleep(1);
        ++depth_;
    }

    void unlock() {
        if (--depth_ == 0) owner_ = 0;
    }

private:
    std::atomic<DWORD> owner_ = 0;
    int depth_ = 0;
};

/// What the Itanium C++ ABI keeps for each thread.
struct Exceptions {
    void* caught = nullptr;
    unsigned uncaught = 0;
};

/// A thread needs its record only during a command, so the oldest that is idle can go to a new thread.
class ExceptionsByThread {
public:
    Exceptions& of(DWORD thread) {
        for (Record& record : records_) {
            if (record.thread == thread) return record.exceptions;
        }
        do {
            newest_ = (newest_ + 1) % records_.size();
        } while (!records_[newest_].isIdle());
        records_[newest_].thread = thread;
        return records_[newest_].exceptions;
    }

private:
    struct Record {
        DWORD thread = 0;
        Exceptions exceptions;

        [[nodiscard]] bool isIdle() const { return exceptions.caught == nullptr && exceptions.uncaught == 0; }
    };

    std::array<Record, 256> records_{};
    std::size_t newest_ = 0;
};

constinit RuntimeLock runtimeLock;
constinit ExceptionsByThread exceptionsByThread;

void freeExceptionReserveAtExit() {
    std::atexit(__gnu_cxx::__freeres);
}

/// Runs before every constructor, the runtime's own too, so that the release comes after every destructor.
[[gnu::section(".CRT$XCB"), gnu::used]] void (*const earlyStart)() = freeExceptionReserveAtExit;

}  // namespace

abi::__cxa_eh_globals* abi::__cxa_get_globals() noexcept {
    const std::lock_guard held(runtimeLock);
    return reinterpret_cast<__cxa_eh_globals*>(&exceptionsByThread.of(GetCurrentThreadId()));
}

abi::__cxa_eh_globals* abi::__cxa_get_globals_fast() noexcept {
    return __cxa_get_globals();
}

int pthread_once(pthread_once_t* done, void (*work)()) {
    const std::lock_guard held(runtimeLock);
    if (*done == 0) work();
    *done = 1;
    return 0;
}

// clang-format off
int pthread_mutex_init(pthread_mutex_t*, const pthread_mutexattr_t*) { return 0; }
int pthread_mutex_destroy(pthread_mutex_t*) { return 0; }
int pthread_mutex_lock(pthread_mutex_t*) { runtimeLock.lock(); return 0; }
int pthread_mutex_unlock(pthread_mutex_t*) { runtimeLock.unlock(); return 0; }
int pthread_cond_broadcast(pthread_cond_t*) { return 0; }
// clang-format on

/// Wakes without cause, as it may, so that a broadcast has nothing to do.
int pthread_cond_wait(pthread_cond_t*, pthread_mutex_t*) {
    runtimeLock.unlock();
    Sleep(1);
    runtimeLock.lock();
    return 0;
}
