#include "blitz/recognise.hpp"

namespace nwphx {
namespace {

bool isObject(MemoryProbe& memory, Address address) {
    return address % 4 == 0 && memory.has(&MemoryRegion::writable, address, Entity::size);
}

/// The later layout has a string's capacity where the earlier has a quaternion's w, as which it is a
/// denormal.
Layout layoutAt(Address address) {
    const std::uint32_t capacity = Entity(address, Layout::Msvc2017).nameCapacity();
    return capacity >= 15 && capacity < (1U << 20U) ? Layout::Msvc2017 : Layout::Msvc6;
}

bool hasSoundFields(Entity entity) {
    return entity.visible() <= 1 && entity.enabled() <= 1 && entity.staleFlags() <= Entity::BothMatrices &&
           entity.nameLength() <= entity.nameCapacity() &&
           std::abs(entity.rotation().squaredNorm() - 1) < 0.01F && entity.position().allFinite() &&
           entity.scale().allFinite();
}

bool linksPointBack(MemoryProbe& memory, Entity entity) {
    const Entity next = entity.next();
    const Entity previous = entity.previous();
    const Entity parent = entity.parent();
    const Entity first = entity.firstChild();
    const Entity last = entity.lastChild();
    for (const Entity relative : {previous, next, parent, first, last}) {
        if (relative && (relative == entity || !isObject(memory, relative.address()))) return false;
    }

    if (next ? next.previous() != entity : parent && parent.lastChild() != entity) return false;
    if (previous ? previous.next() != entity : parent && parent.firstChild() != entity) return false;
    if (!first || !last) return first == last;
    return first.parent() == entity && last.parent() == entity;
}

bool isVtable(MemoryProbe& memory, Address vtable) {
    return vtable % 4 == 0 && memory.has(&MemoryRegion::inImage, vtable) &&
           memory.has(&MemoryRegion::readable, vtable) &&
           memory.has(&MemoryRegion::executable, peek<Address>(vtable));
}

}  // namespace

Entity recogniseEntity(Address address) {
    MemoryProbe memory;
    if (!isObject(memory, address)) return {};

    const Entity entity(address, layoutAt(address));
    const bool sound =
        hasSoundFields(entity) && linksPointBack(memory, entity) && isVtable(memory, entity.vtable());
    return sound ? entity : Entity();
}

}  // namespace nwphx
