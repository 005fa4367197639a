#include "base/helper_threads.hpp"

#include <thread>
#include <vector>

namespace nwphx {

struct HelperThreads::System {
    std::vector<std::jthread> threads;
};

HelperThreads::~HelperThreads() {
    delete system_;
}

bool HelperThreads::start(int count, void* argument, Function function) noexcept {
    try {
        if (system_ == nullptr) system_ = new System;
        for (int i = 0; i < count; ++i) system_->threads.emplace_back(function, argument);
        return true;
    } catch (const std::exception&) {
        return system_ != nullptr && !system_->threads.empty();
    }
}

void HelperThreads::finish() noexcept {
    if (system_ != nullptr) system_->threads.clear();
}

int HelperThreads::processorCount() noexcept {
    return static_cast<int>(std::thread::hardware_concurrency());
}

void HelperThreads::yield() noexcept {
    std::this_thread::yield();
}

}  // namespace nwphx
