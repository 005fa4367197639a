#include "api/handles.hpp"

namespace nwphx {

void Handles::reserve() {
    if (2 * (count_ + 1) <= slots_.size()) return;
    // Handles that differ in their low bits still differ with one bit more.
    std::vector<Entry> larger(2 * slots_.size());
    for (const Entry& entry : slots_) {
        if (entry.kind != HandleKind::None) larger[slotOf(entry.handle, larger.size())] = entry;
    }
    slots_ = std::move(larger);
}

int Handles::add(HandleKind kind, std::uint32_t index) noexcept {
    assert(2 * (count_ + 1) <= slots_.size());
    int handle = counter_->next();
    while (slots_[slotOf(handle, slots_.size())].kind != HandleKind::None) handle = counter_->next();
    slots_[slotOf(handle, slots_.size())] = {handle, kind, index};
    ++count_;
    return handle;
}

void Handles::remove(int handle) noexcept {
    slots_[slotOf(handle, slots_.size())] = {};
    --count_;
}

}  // namespace nwphx
