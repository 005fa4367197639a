#pragma once

#include <array>

#include "base/math.hpp"
#include "blitz/host_memory.hpp"

namespace nwphx {

/// The compiler that built the runtime. Its std::string, the entity's name, moves every field after it.
enum class Layout : std::uint8_t { Msvc6, Msvc2017 };

/// A view of a Blitz3D entity in the host's memory, or of none. Forks differ past the scale, so it ends
/// there.
class Entity {
public:
    static constexpr std::uint32_t size = 96;

    Entity() = default;
    Entity(Address address, Layout layout) : address_(address), layout_(layout) {}

    explicit operator bool() const { return address_ != 0; }
    bool operator==(const Entity& other) const { return address_ == other.address_; }
    [[nodiscard]] Address address() const { return address_; }

    [[nodiscard]] Address vtable() const { return peek<Address>(address_); }
    void setVtable(Address vtable) const { poke(address_, vtable); }

    [[nodiscard]] Entity next() const { return relative(4); }
    [[nodiscard]] Entity previous() const { return relative(8); }
    [[nodiscard]] Entity parent() const { return relative(12); }
    [[nodiscard]] Entity firstChild() const { return relative(16); }
    [[nodiscard]] Entity lastChild() const { return relative(20); }
    [[nodiscard]] std::uint8_t visible() const { return peek<std::uint8_t>(address_ + 24); }
    [[nodiscard]] std::uint8_t enabled() const { return peek<std::uint8_t>(address_ + 25); }
    [[nodiscard]] std::uint32_t nameLength() const { return peek<std::uint32_t>(at(NameLength)); }
    [[nodiscard]] std::uint32_t nameCapacity() const { return peek<std::uint32_t>(at(NameCapacity)); }

    /// Blitz works out a matrix again when its flag is set.
    enum Stale : std::uint32_t { LocalMatrix = 1, WorldMatrix = 2, BothMatrices = 3 };
    [[nodiscard]] std::uint32_t staleFlags() const { return peek<std::uint32_t>(at(StaleFlags)); }
    void markStale(Stale flags) const { poke(at(StaleFlags), staleFlags() | flags); }

    // All three are relative to the parent. Blitz stores the conjugate of the usual quaternion.
    [[nodiscard]] Vec3 position() const { return vectorAt(Position); }
    [[nodiscard]] Vec3 scale() const { return vectorAt(Scale); }
    [[nodiscard]] Quat rotation() const {
        const auto [w, x, y, z] = peek<std::array<float, 4>>(at(Rotation));
        return {w, -x, -y, -z};
    }

    void setPosition(const Vec3& p) const { poke(at(Position), std::array{p.x(), p.y(), p.z()}); }
    void setRotation(const Quat& q) const { poke(at(Rotation), std::array{q.w(), -q.x(), -q.y(), -q.z()}); }

    /// The next descendant of `root`, parents before their children; none after the last.
    [[nodiscard]] Entity nextUnder(Entity root) const {
        if (const Entity child = firstChild()) return child;
        for (Entity entity = *this; entity != root; entity = entity.parent()) {
            if (const Entity sibling = entity.next()) return sibling;
        }
        return {};
    }

private:
    /// Offsets in the MSVC6 layout.
    enum Field : std::uint32_t {
        NameLength = 36,
        NameCapacity = 40,
        StaleFlags = 44,
        Rotation = 48,
        Position = 64,
        Scale = 76
    };

    [[nodiscard]] Address at(Field field) const {
        return address_ + field + (layout_ == Layout::Msvc6 ? 0 : 8);
    }
    [[nodiscard]] Entity relative(std::uint32_t offset) const {
        return {peek<Address>(address_ + offset), layout_};
    }
    [[nodiscard]] Vec3 vectorAt(Field field) const {
        return Vec3(peek<std::array<float, 3>>(at(field)).data());
    }

    Address address_ = 0;
    Layout layout_ = Layout::Msvc6;
};

/// Ends every climb to the root, since EntityParent lets a game make a ring. Blitz's own stack gives out
/// sooner.
inline constexpr int deepestHierarchy = 1 << 16;

}  // namespace nwphx
