#include "blitz/death_watch.hpp"

#include <cstddef>

#if defined(__i386__)
#define NWPHX_THISCALL __attribute__((thiscall))
#else
#define NWPHX_THISCALL
#endif

namespace nwphx {
namespace {

/// Slot 0 of a vtable that Microsoft's compiler made.
using DeletingDestructor = void*(NWPHX_THISCALL*)(void* self, int flags);

/// Runs under Blitz's floating-point state, so it does no arithmetic.
NWPHX_THISCALL void* destroyWatchedEntity(void* self, int flags) {
    const Address entity = addressOf(self);
    const Address decoyAddress = peek<Address>(entity) - offsetof(DeathWatch::Decoy, slots);
    const auto& decoy = *static_cast<const DeathWatch::Decoy*>(pointerTo(decoyAddress));

    poke(entity, decoy.original);
    decoy.watch->report(entity);
    return reinterpret_cast<DeletingDestructor>(pointerTo(peek<Address>(decoy.original)))(self, flags);
}

}  // namespace

void DeathWatch::watch(Entity entity) {
    entity.setVtable(addressOf(decoyFor(entity.vtable()).slots.data()));
}

void DeathWatch::release(Entity entity, MemoryProbe& memory) const noexcept {
    if (!memory.has(&MemoryRegion::writable, entity.address())) return;
    for (const Decoy& decoy : decoys_) {
        if (entity.vtable() == addressOf(decoy.slots.data())) entity.setVtable(decoy.original);
    }
}

const DeathWatch::Decoy& DeathWatch::decoyFor(Address vtable) {
    for (const Decoy& decoy : decoys_) {
        if (decoy.original == vtable) return decoy;
    }

    // A vtable does not say how long it is, and may end near the end of its section.
    MemoryProbe memory;
    const auto wordAt = [&](Address address) {
        return memory.has(&MemoryRegion::readable, address) ? peek<Address>(address) : 0;
    };
    Decoy decoy{this, vtable, wordAt(vtable - 4), {}};
    for (Address slot = 1; slot < decoy.slots.size(); ++slot) decoy.slots[slot] = wordAt(vtable + 4 * slot);
    decoy.slots[0] = addressOf(reinterpret_cast<const void*>(&destroyWatchedEntity));
    return decoys_.emplace_front(decoy);
}

}  // namespace nwphx
