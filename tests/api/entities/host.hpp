// A stand-in for Blitz3D's entities: the same bytes, lazy matrices and virtual destructor. Windows only.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/math.hpp"

namespace stand_in {

using nwphx::Quat;
using nwphx::Vec3;

enum class Build { Msvc6, Msvc2017 };

/// Blitz's pitch, yaw and roll, in degrees.
Quat turned(float pitch, float yaw, float roll);

/// Each entity has a page, which is unmapped when it is freed and taken by the next one made.
/// The later build is large-address-aware, so its handles are negative.
class Host {
public:
    using Bytes = std::array<std::uint8_t, 128>;

    explicit Host(Build build);
    ~Host();  // NOLINT(bugprone-exception-escape)
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    int create(int parent = 0);
    void freeEntity(int entity);
    void clearWorld();

    /// Unmaps an entity without its destructor, as the end of a process may.
    void unmap(int entity);

    void setParent(int entity, int parent);
    void place(int entity, const Vec3& position, const Quat& rotation = Quat::Identity(),
               const Vec3& scale = Vec3::Ones());

    /// Both are in world space. The position comes from a matrix that is worked out again only when flagged.
    [[nodiscard]] Vec3 position(int entity) const;
    [[nodiscard]] Quat rotation(int entity) const;
    [[nodiscard]] Vec3 localPosition(int entity) const;
    [[nodiscard]] Vec3 scale(int entity) const;

    static Bytes& bytes(int entity);
    [[nodiscard]] int flagsOffset() const { return build_ == Build::Msvc6 ? 44 : 52; }
    [[nodiscard]] static bool hasOwnVtable(int entity);

    /// Whether a virtual call, and the type information before the vtable, give what they should.
    [[nodiscard]] static bool behavesAsItsClass(int entity);
    [[nodiscard]] int living() const { return living_; }

private:
    struct Node;
    struct Placement;
    struct Vtable;

    static Node* node(int entity);
    Placement& placement(Node* entity) const;
    const Eigen::Affine3f& worldMatrix(Node* entity) const;
    void invalidate(Node* entity) const;
    void attach(Node* entity, Node* parent);
    void detach(Node* entity);
    void destroy(Node* entity);

    static const Vtable vtable;
    Build build_;
    char* pages_;
    std::vector<char*> freePages_;
    Node* firstOrphan_ = nullptr;
    Node* lastOrphan_ = nullptr;
    int living_ = 0;
};

}  // namespace stand_in
