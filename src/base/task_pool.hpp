#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>

#include "base/worker_threads.hpp"

namespace nwphx {

/// Fork-join parallelism with work stealing. It has threads only within a ParallelScope, so between steps it
/// uses no processor time, and the library can be unloaded.
class TaskPool {
public:
    static constexpr int maxWorkers = 16;

    /// The number of workers. The calling thread is worker 0.
    [[nodiscard]] int size() const { return size_; }

    /// Parallel for: calls `task(index, worker)` once for each index below `count`, and returns when all are
    /// done. Which worker takes which index varies, so a result must not depend on it. A task may throw only
    /// std::bad_alloc; this then throws it too, once no task is running. Tasks must not use the pool.
    template <class Task>
    void forEach(int count, const Task& task) {
        assert(count >= 0);
        if (size_ == 1 || count < 2) {
            for (int index = 0; index < count; ++index) task(index, 0);
            return;
        }
        dispatch(count, &task, [](const void* erased, int index, int worker) {
            (*static_cast<const Task*>(erased))(index, worker);
        });
    }

    /// Calls `task(begin, end)` for chunks of a range. `grain` is the length that is worth handing over.
    template <class Task>
    void forChunks(int begin, int end, int grain, const Task& task) {
        assert(begin <= end && grain > 0);
        if (size_ == 1 || end - begin < 2 * grain) {
            if (begin < end) task(begin, end);
            return;
        }
        forEach((end - begin + grain - 1) / grain, [&](int chunk, int /*worker*/) {
            task(begin + chunk * grain, std::min(begin + (chunk + 1) * grain, end));
        });
    }

private:
    friend class ParallelScope;

    using Call = void (*)(const void* task, int index, int worker);

    /// A worker empties its own queue, whose data its cache has from the last job, and then steals.
    struct alignas(64) Queue {
        std::atomic<int> next = 0;
        int end = 0;
    };

    void begin(int workers);
    void end();
    void dispatch(int count, const void* task, Call call);
    void work(int worker);
    void workerMain();

    std::array<Queue, maxWorkers> queues_;
    alignas(64) std::atomic<unsigned> job_ = 0;  ///< odd while a job is open
    std::atomic<bool> inScope_ = false;
    const void* task_ = nullptr;
    Call call_ = nullptr;
    int size_ = 1;
    alignas(64) std::atomic<int> busy_ = 0;  ///< workers inside the job, other than the caller
    std::atomic<int> arrived_ = 0;
    std::atomic<bool> failed_ = false;
    unsigned mxcsr_ = 0;  ///< the caller's floating-point mode, which every worker adopts
    WorkerThreads threads_;
};

/// While it lives, the pool has up to `workers` threads, the caller's included.
class ParallelScope {
public:
    ParallelScope(TaskPool& pool, int workers) : pool_(pool) { pool.begin(workers); }
    ParallelScope(const ParallelScope&) = delete;
    ParallelScope& operator=(const ParallelScope&) = delete;
    ~ParallelScope() { pool_.end(); }

private:
    TaskPool& pool_;
};

}  // namespace nwphx
