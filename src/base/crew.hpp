#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <exception>
#include <memory>

#include "base/helper_threads.hpp"

namespace nwphx {

/// The threads that share the work of one step. Between steps none of them runs any code of ours, so they use
/// no processor time, and the library can be unloaded.
class Crew {
public:
    static constexpr int mostMembers = 16;

    /// While it lives, the crew has up to `members` threads, the caller's included.
    class Shift {
    public:
        Shift(Crew& crew, int members) : crew_(crew) { crew.begin(members); }
        Shift(const Shift&) = delete;
        Shift& operator=(const Shift&) = delete;
        ~Shift() { crew_.end(); }

    private:
        Crew& crew_;
    };

    [[nodiscard]] int size() const { return size_; }

    /// Calls `task(index, member)` once for each index below `count`, and returns when all are done. Which
    /// member takes which index varies, so a result must not depend on it. Passes on a task's exception.
    template <class Task>
    void forEach(int count, const Task& task) {
        if (size_ == 1 || count < 2) {
            for (int index = 0; index < count; ++index) task(index, 0);
            return;
        }
        share(count, &task, [](const void* erased, int index, int member) {
            (*static_cast<const Task*>(erased))(index, member);
        });
    }

    /// Calls `task(begin, end)` for pieces of a range that are `grain` long: enough to be worth handing over.
    template <class Task>
    void forPieces(int begin, int end, int grain, const Task& task) {
        if (size_ == 1 || end - begin < 2 * grain) {
            if (begin < end) task(begin, end);
            return;
        }
        forEach((end - begin + grain - 1) / grain, [&](int piece, int /*member*/) {
            task(begin + piece * grain, std::min(begin + (piece + 1) * grain, end));
        });
    }

private:
    using Call = void (*)(const void* task, int index, int member);

    /// Each member starts on its own run of indices, whose data its cache has from the last job.
    struct alignas(64) Run {
        std::atomic<int> next = 0;
        int end = 0;
    };

    void begin(int members);
    void end();
    void share(int count, const void* task, Call call);
    void work(int member);
    void help();

    std::array<Run, mostMembers> runs_;
    alignas(64) std::atomic<unsigned> job_ = 0;  ///< odd while a job is open
    std::atomic<bool> onShift_ = false;
    const void* task_ = nullptr;
    Call call_ = nullptr;
    int size_ = 1;
    alignas(64) std::atomic<int> busy_ = 0;  ///< helpers inside the job
    std::atomic<int> arrived_ = 0;
    std::atomic<bool> failed_ = false;
    std::exception_ptr failure_;
    unsigned floatMode_ = 0;
    HelperThreads helpers_;
};

}  // namespace nwphx
