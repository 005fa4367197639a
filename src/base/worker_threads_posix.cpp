#include "base/worker_threads.hpp"

#include <thread>
#include <vector>

namespace nwphx {

struct WorkerThreads::System {
    std::vector<std::jthread> threads;
};

WorkerThreads::~WorkerThreads() {
    delete system_;
}

bool WorkerThreads::start(int count, void* argument, Function function) noexcept {
    try {
        if (system_ == nullptr) system_ = new System;
        for (int i = 0; i < count; ++i) system_->threads.emplace_back(function, argument);
        return true;
    } catch (const std::exception&) {
        return system_ != nullptr && !system_->threads.empty();
    }
}

void WorkerThreads::finish() noexcept {
    if (system_ != nullptr) system_->threads.clear();
}

int WorkerThreads::processorCount() noexcept {
    return static_cast<int>(std::thread::hardware_concurrency());
}

void WorkerThreads::yield() noexcept {
    std::this_thread::yield();
}

}  // namespace nwphx
