// The threads are those of the system's pool. Threads of our own would have to be stopped when the DLL is
// unloaded, where waiting for them hangs. The pool came with Vista; on XP the caller works alone.
#include "base/worker_threads.hpp"

#include <windows.h>

#include <bit>
#include <new>

namespace nwphx {
namespace {

template <class Function>
Function* systemFunction(const char* name) {
    return std::bit_cast<Function*>(GetProcAddress(GetModuleHandleW(L"kernel32.dll"), name));
}

}  // namespace

struct WorkerThreads::System {
    using Callback = void WINAPI(void* instance, void* context, void* work);
    using Create = void* WINAPI(Callback* callback, void* context, void* environment);
    using Use = void WINAPI(void* work);
    using Wait = void WINAPI(void* work, BOOL cancelPending);

    static void WINAPI run(void* /*instance*/, void* context, void* /*work*/) {
        const auto* self = static_cast<const System*>(context);
        self->function(self->argument);
    }

    Create* create = systemFunction<Create>("CreateThreadpoolWork");
    Use* submit = systemFunction<Use>("SubmitThreadpoolWork");
    Wait* wait = systemFunction<Wait>("WaitForThreadpoolWorkCallbacks");
    Use* close = systemFunction<Use>("CloseThreadpoolWork");
    void* work = nullptr;
    Function function = nullptr;
    void* argument = nullptr;
};

WorkerThreads::~WorkerThreads() {
    delete system_;
}

bool WorkerThreads::start(int count, void* argument, Function function) noexcept {
    if (system_ == nullptr) system_ = new (std::nothrow) System;
    if (system_ == nullptr || system_->create == nullptr) return false;
    system_->function = function;
    system_->argument = argument;
    system_->work = system_->create(System::run, system_, nullptr);
    if (system_->work == nullptr) return false;
    for (int i = 0; i < count; ++i) system_->submit(system_->work);
    return true;
}

// The work is closed here and not in the destructor, which may run as the process ends and the pool is gone.
void WorkerThreads::finish() noexcept {
    if (system_ == nullptr || system_->work == nullptr) return;
    system_->wait(system_->work, TRUE);
    system_->close(system_->work);
    system_->work = nullptr;
}

int WorkerThreads::processorCount() noexcept {
    DWORD_PTR ofProcess = 1;
    DWORD_PTR ofSystem = 1;
    GetProcessAffinityMask(GetCurrentProcess(), &ofProcess, &ofSystem);
    return std::popcount(ofProcess);
}

void WorkerThreads::yield() noexcept {
    SwitchToThread();
}

}  // namespace nwphx
