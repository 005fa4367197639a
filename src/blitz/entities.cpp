#include "blitz/entities.hpp"

#include <utility>

#include "blitz/recognise.hpp"
#include "world/bodies.hpp"

namespace nwphx {
namespace {

std::size_t slotOf(BodyId id) {
    return static_cast<std::size_t>(id);
}

}  // namespace

Entities::Entities() : watch_([this](Address address) { disown(address); }) {}

Entities::~Entities() {
    MemoryProbe memory;
    for (const Binding& binding : bindings_) {
        if (binding.entity) watch_.release(binding.entity, memory);
    }
}

bool Entities::bind(const World& world, BodyId id, std::int32_t value) {
    Binding& binding = bindingOf(id);
    if (!binding.entity || binding.value != value) {
        const Entity entity = value == 0 ? Entity() : adopt(static_cast<Address>(value), id);
        unbind(binding);
        binding.value = value;
        binding.entity = entity;
    }
    writePlaced(world, id, binding.known);
    return value == 0 || binding.entity;
}

std::int32_t Entities::valueOf(BodyId id) const noexcept {
    return slotOf(id) < bindings_.size() ? bindings_[slotOf(id)].value : 0;
}

void Entities::setPosition(World& world, BodyId id, const Vec3d& position) {
    Binding& binding = bindingOf(id);
    placeBody(world, id, {position, world.bodies[id].pose.rotation});
    binding.known.position = true;
    writePlaced(world, id, {.position = true});
}

void Entities::setRotation(World& world, BodyId id, const Quat& rotation) {
    Binding& binding = bindingOf(id);
    placeBody(world, id, {world.bodies[id].pose.position, rotation});
    binding.known.rotation = true;
    writePlaced(world, id, {.rotation = true});
}

void Entities::follow(const World& world) {
    ++steps_;
    for (const BodyId id : world.moved) {
        Binding& binding = bindingOf(id);
        binding.known = wholePose;
        binding.movedIn = steps_;
    }

    // An entity under another that moved is written with that one's family, and so after it.
    EntityWriter writer;
    for (const BodyId id : world.moved) {
        const Entity entity = bindings_[slotOf(id)].entity;
        if (entity && !hasMovedAncestor(entity)) writeFamily(world, id, wholePose, Cause::Step, writer);
    }
}

void Entities::forget(BodyId id) noexcept {
    if (slotOf(id) >= bindings_.size()) return;
    unbind(bindings_[slotOf(id)]);
    bindings_[slotOf(id)] = {};
}

Entities::Binding& Entities::bindingOf(BodyId id) {
    if (slotOf(id) >= bindings_.size()) bindings_.resize(slotOf(id) + 1);
    return bindings_[slotOf(id)];
}

/// Makes `id` the owner of the entity at `address`, if there is one.
Entity Entities::adopt(Address address, BodyId id) {
    if (const auto owner = owners_.find(address); owner != owners_.end()) {
        Binding& former = bindings_[slotOf(std::exchange(owner->second, id))];
        former.value = 0;
        return std::exchange(former.entity, {});
    }

    const Entity entity = recogniseEntity(address);
    if (!entity) return {};
    owners_.emplace(address, id);
    try {
        watch_.watch(entity);
    } catch (...) {
        owners_.erase(address);
        throw;
    }
    return entity;
}

void Entities::unbind(Binding& binding) noexcept {
    if (!binding.entity) return;
    MemoryProbe memory;
    watch_.release(binding.entity, memory);
    disown(binding.entity.address());
}

void Entities::disown(Address address) noexcept {
    const auto owner = owners_.extract(address);
    if (owner.empty()) return;
    Binding& binding = bindings_[slotOf(owner.mapped())];
    binding.value = 0;
    binding.entity = {};
}

bool Entities::hasMovedAncestor(Entity entity) const {
    for (int depth = 0; depth < deepestHierarchy; ++depth) {
        entity = entity.parent();
        if (!entity) break;
        const auto owner = owners_.find(entity.address());
        if (owner != owners_.end() && bindings_[slotOf(owner->second)].movedIn == steps_) return true;
    }
    return false;
}

void Entities::writeFamily(const World& world, BodyId id, PoseParts parts, Cause cause,
                           EntityWriter& writer) {
    const Entity root = bindings_[slotOf(id)].entity;
    writer.write(root, world.bodies[id].pose, parts);

    // The walk comes back to the root only in a ring of parents.
    for (Entity entity = root.firstChild(); entity && entity != root; entity = entity.nextUnder(root)) {
        entity.markStale(Entity::WorldMatrix);
        const auto owner = owners_.find(entity.address());
        if (owner == owners_.end()) continue;

        // While a game sets up, it may still mean to read from the entity what it has not set yet.
        const PoseParts known = cause == Cause::Step ? wholePose : bindings_[slotOf(owner->second)].known;
        writer.write(entity, world.bodies[owner->second].pose, known);
    }
}

void Entities::writePlaced(const World& world, BodyId id, PoseParts parts) {
    if (!bindings_[slotOf(id)].entity || !(parts.position || parts.rotation)) return;
    EntityWriter writer;
    writeFamily(world, id, parts, Cause::Placing, writer);
}

}  // namespace nwphx
