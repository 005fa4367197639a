#include "base/task_pool.hpp"

#include <xmmintrin.h>

#include <new>

#include "base/tuning.hpp"

namespace nwphx {
namespace {

template <class Condition>
void spinUntil(Condition condition) {
    for (int spins = 0; !condition(); spins = std::min(spins + 1, tuning::taskPoolSpinsBeforeYield)) {
        spins < tuning::taskPoolSpinsBeforeYield ? _mm_pause() : WorkerThreads::yield();
    }
}

}  // namespace

void TaskPool::begin(int workers) {
    assert(!inScope_ && size_ == 1);
    size_ = std::clamp(workers, 1, maxWorkers);
    if (size_ == 1) return;
    mxcsr_ = _mm_getcsr();
    arrived_ = 0;
    inScope_ = true;
    if (!threads_.start(size_ - 1, this, [](void* pool) { static_cast<TaskPool*>(pool)->workerMain(); }))
        size_ = 1;
}

void TaskPool::end() {
    if (inScope_.exchange(false)) threads_.finish();
    size_ = 1;
}

// The caller never waits for a worker to arrive, only for those that have joined in.
//
// Opening the job publishes the plain members to the workers, and a worker's decrement of `busy_` publishes
// its results. A worker raises `busy_` and then reads `job_`; the caller closes `job_` and then reads
// `busy_`. All four are sequentially consistent (Dekker), so either the caller waits or the worker stays out.
void TaskPool::dispatch(int count, const void* task, Call call) {
    assert(inScope_ && job_ % 2 == 0);
    for (int worker = 0; worker < size_; ++worker) {
        queues_[worker].next.store(count * worker / size_, std::memory_order_relaxed);
        queues_[worker].end = count * (worker + 1) / size_;
    }
    task_ = task;
    call_ = call;
    ++job_;
    work(0);
    ++job_;
    spinUntil([this] { return busy_ == 0; });
    if (failed_) {
        failed_ = false;
        throw std::bad_alloc();
    }
}

void TaskPool::work(int worker) {
    try {
        for (int i = 0; i < size_; ++i) {
            Queue& queue = queues_[(worker + i) % size_];
            while (queue.next.load(std::memory_order_relaxed) < queue.end) {
                const int index = queue.next.fetch_add(1, std::memory_order_relaxed);
                if (index < queue.end) call_(task_, index, worker);
            }
        }
    } catch (...) {
        failed_ = true;
    }
}

void TaskPool::workerMain() {
    const unsigned ownMxcsr = _mm_getcsr();
    _mm_setcsr(mxcsr_);
    const int worker = ++arrived_;
    assert(worker < size_);
    for (unsigned done = 0; inScope_;) {
        unsigned job = 0;
        spinUntil([&] {
            job = job_;
            return (job % 2 == 1 && job != done) || !inScope_;
        });
        ++busy_;
        if (job % 2 == 1 && job == job_) work(worker);
        --busy_;
        done = job;
    }
    _mm_setcsr(ownMxcsr);
}

}  // namespace nwphx
