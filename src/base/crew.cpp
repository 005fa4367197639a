#include "base/crew.hpp"

#include <xmmintrin.h>

#include <utility>

namespace nwphx {
namespace {

/// Jobs follow each other within microseconds, far sooner than a sleeping thread wakes.
template <class Condition>
void spinUntil(Condition condition) {
    constexpr int spinsBeforeYielding = 2000;
    for (int spins = 0; !condition(); spins = std::min(spins + 1, spinsBeforeYielding)) {
        spins < spinsBeforeYielding ? _mm_pause() : HelperThreads::yield();
    }
}

}  // namespace

void Crew::begin(int members) {
    size_ = std::clamp(members, 1, mostMembers);
    if (size_ == 1) return;
    floatMode_ = _mm_getcsr();
    arrived_ = 0;
    onShift_ = true;
    if (!helpers_.start(size_ - 1, this, [](void* crew) { static_cast<Crew*>(crew)->help(); })) size_ = 1;
}

void Crew::end() {
    if (onShift_.exchange(false)) helpers_.finish();
    size_ = 1;
}

// The caller never waits for a helper to arrive, only for those that have joined in.
void Crew::share(int count, const void* task, Call call) {
    for (int member = 0; member < size_; ++member) {
        runs_[member].next.store(count * member / size_, std::memory_order_relaxed);
        runs_[member].end = count * (member + 1) / size_;
    }
    task_ = task;
    call_ = call;
    ++job_;
    work(0);
    ++job_;
    spinUntil([this] { return busy_ == 0; });
    if (failed_) {
        failed_ = false;
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void Crew::work(int member) {
    try {
        for (int i = 0; i < size_; ++i) {
            Run& run = runs_[(member + i) % size_];
            while (run.next.load(std::memory_order_relaxed) < run.end) {
                const int index = run.next.fetch_add(1, std::memory_order_relaxed);
                if (index < run.end) call_(task_, index, member);
            }
        }
    } catch (...) {
        if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
}

void Crew::help() {
    const unsigned ownFloatMode = _mm_getcsr();
    _mm_setcsr(floatMode_);
    const int member = ++arrived_;
    for (unsigned done = 0; onShift_;) {
        unsigned job = 0;
        spinUntil([&] {
            job = job_;
            return (job % 2 == 1 && job != done) || !onShift_;
        });
        ++busy_;
        if (job % 2 == 1 && job == job_) work(member);
        --busy_;
        done = job;
    }
    _mm_setcsr(ownFloatMode);
}

}  // namespace nwphx
