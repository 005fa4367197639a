#pragma once

#include "collision/collider.hpp"
#include "collision/query/plane_solver.hpp"
#include "shapes/ray.hpp"
#include "world/state/world.hpp"

namespace nwphx {

/// A contact plane of a character with a body.
struct Obstacle {
    Vec3 normal;  ///< toward the character
    float separation;
    Vec3 point;  ///< on the body, from the character's feet
    BodyId body;
    MaterialId material;
};

struct CharacterScratch {
    Collider collider;
    std::vector<Manifold> manifolds;
    std::vector<Obstacle> obstacles;
    std::vector<Obstacle> props;  ///< the dynamic bodies in the way of a walk
    std::vector<CollisionPlane> planes;
};

/// What a character would meet near its present place. Places are those of its feet, from where they are now.
class Surroundings {
public:
    Surroundings(const World& world, BodyId id, CharacterScratch& scratch);

    /// The planes that it is near at `place`, or meets along `motion`. They last until the next call.
    std::span<const Obstacle> look(const Vec3& place, const Vec3& motion);

    /// `motion`, cut short where it would go noticeably into anything.
    [[nodiscard]] Vec3 safePart(const Vec3& place, const Vec3& motion) const;

    struct Climb {
        float distance;
        std::optional<Obstacle> stop;
    };

    /// How far it can go straight up, or for a negative `height` down.
    Climb climb(const Vec3& place, float height);

    /// The foothold that an obstacle gives: it is flat enough, or is the edge of a step.
    [[nodiscard]] std::optional<Foothold> footholdOn(const Obstacle& obstacle, const Vec3& place) const;

    /// What it stands on at its present place.
    Foothold findFoothold();

    /// A separation so small that it counts as contact.
    [[nodiscard]] float skin() const { return tuning::characterSkin * character_.radius; }

private:
    template <class Visit>
    void forEachNear(const Aabb& box, Visit visit) const;
    template <class Visit>
    void forEachPair(const Vec3& place, const Vec3& motion, Visit visit) const;
    Climb climbToPlane(const Vec3& place, const Vec3& direction, float distance);
    [[nodiscard]] std::optional<RayHit> floorUnder(const Vec3& point, float depth) const;
    [[nodiscard]] Foothold standOn(const Obstacle& obstacle, const Vec3& normal, const Vec3& place) const;
    [[nodiscard]] float ghostTolerance() const { return tuning::characterGhostTolerance * character_.radius; }

    const World& world_;
    CharacterScratch& scratch_;
    BodyId id_;
    const Body& body_;
    const Character& character_;
};

}  // namespace nwphx
