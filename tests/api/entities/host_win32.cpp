#include "api/entities/host.hpp"

#include <windows.h>

#include <new>
#include <stdexcept>

namespace stand_in {
namespace {

constexpr int pageSize = 4096;
constexpr int pageCount = 4096;
constexpr std::uint32_t staleLocal = 1;
constexpr std::uint32_t staleWorld = 2;
constexpr int classMark = 0x600D;

}  // namespace

struct Host::Placement {
    std::uint32_t stale = staleLocal | staleWorld;
    std::array<float, 4> conjugate{1, 0, 0, 0};
    Vec3 position = Vec3::Zero();
    Vec3 scale = Vec3::Ones();

    [[nodiscard]] Quat rotation() const {
        return Quat(conjugate[0], conjugate[1], conjugate[2], conjugate[3]).conjugate();
    }
};

struct Host::Node {
    struct Slots {
        void*(__thiscall* destroy)(Node*, int);
        int(__thiscall* mark)(Node*);
    };

    const Slots* slots = nullptr;
    Node* next = nullptr;
    Node* previous = nullptr;
    Node* parent = nullptr;
    Node* first = nullptr;
    Node* last = nullptr;
    bool visible = true;
    bool enabled = true;
    std::array<std::uint32_t, 25> nameAndPlacement{};
    Host* host = nullptr;
    Eigen::Affine3f local;
    Eigen::Affine3f world;

    static void* __thiscall destroy(Node* self, int flags) {
        if (flags == 1 && self->slots == &ownSlots()) self->host->destroy(self);
        return self;
    }
    static int __thiscall mark(Node* /*self*/) { return classMark; }
    static const Slots& ownSlots();
};

struct Host::Vtable {
    int typeInfo;
    Node::Slots slots;
};

const Host::Vtable Host::vtable{classMark, {Node::destroy, Node::mark}};

const Host::Node::Slots& Host::Node::ownSlots() {
    return vtable.slots;
}

Quat turned(float pitch, float yaw, float roll) {
    const auto about = [](float degrees, const Vec3& axis) {
        return Quat(Eigen::AngleAxisf(degrees * nwphx::pi / 180, axis));
    };
    return about(-yaw, Vec3::UnitY()) * about(pitch, Vec3::UnitX()) * about(roll, Vec3::UnitZ());
}

Host::Host(Build build)
    : build_(build),
      pages_(static_cast<char*>(VirtualAlloc(nullptr, pageSize * pageCount,
                                             MEM_RESERVE | (build == Build::Msvc6 ? 0 : MEM_TOP_DOWN),
                                             PAGE_NOACCESS))) {
    if (pages_ == nullptr) throw std::bad_alloc();
    for (int page = pageCount - 1; page >= 0; --page) freePages_.push_back(pages_ + page * pageSize);
}

// NOLINTNEXTLINE(bugprone-exception-escape): a broken destructor chain must end the tests
Host::~Host() {
    clearWorld();
    VirtualFree(pages_, 0, MEM_RELEASE);
}

int Host::create(int parent) {
    if (freePages_.empty()) throw std::length_error("too many entities");
    auto* entity = new (VirtualAlloc(freePages_.back(), pageSize, MEM_COMMIT, PAGE_READWRITE)) Node;
    freePages_.pop_back();
    entity->slots = &vtable.slots;
    entity->host = this;
    if (build_ == Build::Msvc2017) entity->nameAndPlacement[5] = 15;  // the capacity of an empty string
    new (&placement(entity)) Placement;
    attach(entity, node(parent));
    ++living_;
    return reinterpret_cast<int>(entity);
}

// NOLINTNEXTLINE(readability-make-member-function-const): the entity's destructor changes the host
void Host::freeEntity(int entity) {
    const int before = living_;
    node(entity)->slots->destroy(node(entity), 1);
    if (living_ == before) throw std::logic_error("the destructor was not reached as Blitz would reach it");
}

void Host::clearWorld() {
    while (firstOrphan_ != nullptr) freeEntity(reinterpret_cast<int>(firstOrphan_));
}

void Host::unmap(int entity) {
    destroy(node(entity));
}

void Host::setParent(int entity, int parent) {
    detach(node(entity));
    attach(node(entity), node(parent));
    invalidate(node(entity));
}

void Host::place(int entity, const Vec3& position, const Quat& rotation, const Vec3& scale) {
    Placement& local = placement(node(entity));
    local = {local.stale | staleLocal,
             {rotation.w(), -rotation.x(), -rotation.y(), -rotation.z()},
             position,
             scale};
    invalidate(node(entity));
}

Vec3 Host::position(int entity) const {
    return worldMatrix(node(entity)).translation();
}

Quat Host::rotation(int entity) const {
    Quat rotation = Quat::Identity();
    for (Node* at = node(entity); at != nullptr; at = at->parent)
        rotation = placement(at).rotation() * rotation;
    return rotation;
}

Vec3 Host::localPosition(int entity) const {
    return placement(node(entity)).position;
}

Vec3 Host::scale(int entity) const {
    return placement(node(entity)).scale;
}

Host::Bytes& Host::bytes(int entity) {
    return *reinterpret_cast<Bytes*>(node(entity));
}

bool Host::hasOwnVtable(int entity) {
    return node(entity)->slots == &vtable.slots;
}

bool Host::behavesAsItsClass(int entity) {
    const Node::Slots* slots = node(entity)->slots;
    return slots->mark(node(entity)) == classMark && reinterpret_cast<const int*>(slots)[-1] == classMark;
}

Host::Node* Host::node(int entity) {
    return reinterpret_cast<Node*>(entity);  // NOLINT(performance-no-int-to-ptr)
}

Host::Placement& Host::placement(Node* entity) const {
    return *reinterpret_cast<Placement*>(reinterpret_cast<char*>(entity) + flagsOffset());
}

// NOLINTNEXTLINE(misc-no-recursion): as Blitz does it
const Eigen::Affine3f& Host::worldMatrix(Node* entity) const {
    Placement& local = placement(entity);
    if ((local.stale & staleLocal) != 0) {
        entity->local.fromPositionOrientationScale(local.position, local.rotation(), local.scale);
    }
    if ((local.stale & staleWorld) != 0) {
        entity->world =
            entity->parent == nullptr ? entity->local : worldMatrix(entity->parent) * entity->local;
    }
    local.stale = 0;
    return entity->world;
}

// NOLINTNEXTLINE(misc-no-recursion): as Blitz does it
void Host::invalidate(Node* entity) const {
    if ((placement(entity).stale & staleWorld) != 0) return;
    placement(entity).stale |= staleWorld;
    for (Node* child = entity->first; child != nullptr; child = child->next) invalidate(child);
}

void Host::attach(Node* entity, Node* parent) {
    Node*& first = parent != nullptr ? parent->first : firstOrphan_;
    Node*& last = parent != nullptr ? parent->last : lastOrphan_;
    entity->parent = parent;
    entity->next = nullptr;
    entity->previous = last;
    (last != nullptr ? last->next : first) = entity;
    last = entity;
}

void Host::detach(Node* entity) {
    Node*& first = entity->parent != nullptr ? entity->parent->first : firstOrphan_;
    Node*& last = entity->parent != nullptr ? entity->parent->last : lastOrphan_;
    (entity->previous != nullptr ? entity->previous->next : first) = entity->next;
    (entity->next != nullptr ? entity->next->previous : last) = entity->previous;
}

void Host::destroy(Node* entity) {
    while (entity->first != nullptr) freeEntity(reinterpret_cast<int>(entity->first));
    detach(entity);
    --living_;
    freePages_.push_back(reinterpret_cast<char*>(entity));
    VirtualFree(entity, pageSize, MEM_DECOMMIT);
}

}  // namespace stand_in
