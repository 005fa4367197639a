#pragma once

#include <array>
#include <forward_list>
#include <functional>

#include "blitz/entity.hpp"

namespace nwphx {

/// Learns when Blitz frees an entity. Looking cannot tell: its memory may be unmapped, or hold the next
/// entity.
///
/// A watched entity points at a copy of its vtable, in which the destructor is ours. Each one must be
/// released before the watch is destroyed.
class DeathWatch {
public:
    /// The watch's copy of the vtable of one class.
    struct Decoy {
        const DeathWatch* watch;
        Address original;
        Address typeInfo;  ///< dynamic_cast reads the word before the slots
        std::array<Address, 64> slots;
    };

    /// `onDeath` is called from inside Blitz, with the entity still whole and already released. It must not
    /// throw.
    explicit DeathWatch(std::function<void(Address)> onDeath) : onDeath_(std::move(onDeath)) {}
    DeathWatch(const DeathWatch&) = delete;
    DeathWatch& operator=(const DeathWatch&) = delete;

    /// `entity` is not watched yet.
    void watch(Entity entity);

    /// Does nothing if the entity's memory is gone, as it may be when the process ends.
    void release(Entity entity, MemoryProbe& memory) const noexcept;

    /// For the decoys' destructor.
    void report(Address entity) const noexcept { onDeath_(entity); }

private:
    const Decoy& decoyFor(Address vtable);

    std::function<void(Address)> onDeath_;
    std::forward_list<Decoy> decoys_;
};

}  // namespace nwphx
