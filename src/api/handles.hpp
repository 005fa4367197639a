#pragma once

#include <cstdint>
#include <vector>

#include "api/refusal.hpp"

namespace nwphx {

enum class HandleKind : std::uint8_t { None, Body, Joint };

/// Gives positive odd numbers, which no handle repeats until a thousand million have gone by.
class HandleCounter {
public:
    /// Above every material and tire, so that one of those in a handle's place is an error.
    static constexpr int first = 10'001;

    int next() {
        const int handle = next_;
        next_ = handle == INT32_MAX ? first : handle + 2;
        return handle;
    }

    [[nodiscard]] bool hasGiven(int handle) const {
        return handle >= first && handle < next_ && handle % 2 == 1;
    }

private:
    int next_ = first;
};

/// The handles of one world's bodies and joints.
///
/// A handle's low bits are its slot, and `add` passes over numbers whose slot is taken: so a look-up reads
/// one slot. At most half are taken, which bounds the numbers passed over to one for each that is used.
class Handles {
public:
    struct Entry {
        int handle = 0;
        HandleKind kind = HandleKind::None;
        std::uint32_t index = 0;  ///< the object's id in the world
        int data = 0;             ///< the game's own value
        std::uint32_t place = 0;  ///< of a body, in the roster
    };

    explicit Handles(HandleCounter& counter) : counter_(&counter) {}

    /// Makes room, so that the next `add` cannot fail. Call it before making the object.
    void reserve();
    int add(HandleKind kind, std::uint32_t index) noexcept;
    void remove(int handle) noexcept;

    [[nodiscard]] bool has(int handle, HandleKind kind) const {
        const Entry& entry = slots_[slotOf(handle, slots_.size())];
        return entry.handle == handle && entry.kind == kind;
    }

    /// Refuses a handle that is not of a live object of that kind.
    Entry& at(Argument<int> handle, HandleKind kind) {
        Entry& entry = slots_[slotOf(handle.value, slots_.size())];
        if (entry.handle != handle.value || entry.kind != kind) refuseHandle(handle, kind);
        return entry;
    }

private:
    static std::size_t slotOf(int handle, std::size_t slotCount) {
        return (static_cast<std::uint32_t>(handle) / 2) & (slotCount - 1);
    }

    [[noreturn]] void refuseHandle(Argument<int> handle, HandleKind wanted) const;

    HandleCounter* counter_;
    std::vector<Entry> slots_{64};  ///< a power of two
    std::size_t count_ = 0;
};

}  // namespace nwphx
