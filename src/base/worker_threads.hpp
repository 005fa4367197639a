#pragma once

namespace nwphx {

/// Borrows threads from the system for a short while.
class WorkerThreads {
public:
    using Function = void (*)(void* argument);

    WorkerThreads() = default;
    WorkerThreads(const WorkerThreads&) = delete;
    WorkerThreads& operator=(const WorkerThreads&) = delete;
    ~WorkerThreads();

    /// Has up to `count` threads call `function`, sooner or later. False if none will.
    bool start(int count, void* argument, Function function) noexcept;

    /// Returns when no thread is in that function, or ever will be.
    void finish() noexcept;

    /// The processors that this process may run on.
    static int processorCount() noexcept;
    static void yield() noexcept;

private:
    struct System;

    System* system_ = nullptr;
};

}  // namespace nwphx
