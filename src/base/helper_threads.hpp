#pragma once

namespace nwphx {

/// Borrows threads from the system for a short while.
class HelperThreads {
public:
    using Function = void (*)(void* argument);

    HelperThreads() = default;
    HelperThreads(const HelperThreads&) = delete;
    HelperThreads& operator=(const HelperThreads&) = delete;
    ~HelperThreads();

    /// Has up to `count` threads call `function`, sooner or later. False if none will.
    bool start(int count, void* argument, Function function) noexcept;

    /// Returns when no thread is in that function, or ever will be.
    void finish() noexcept;

    /// That this process may run on.
    static int processorCount() noexcept;
    static void yield() noexcept;

private:
    struct System;

    System* system_ = nullptr;
};

}  // namespace nwphx
