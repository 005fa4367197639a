#pragma once

#include "shapes/ray.hpp"
#include "world/world.hpp"

namespace nwphx {

/// What a character would meet near its present place. Places are those of its feet, from where they are now.
class Surroundings {
public:
    Surroundings(World& world, BodyId id);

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

    /// A gap so small that it counts as a touch.
    [[nodiscard]] float nearness() const { return 0.02F * character_.radius; }

private:
    template <class Visit>
    void forEachNear(const Aabb& box, Visit visit) const;
    template <class Visit>
    void forEachPair(const Vec3& place, const Vec3& motion, Visit visit) const;
    Climb climbToPlane(const Vec3& place, const Vec3& direction, float distance);
    [[nodiscard]] std::optional<RayHit> floorUnder(const Vec3& point, float depth) const;
    [[nodiscard]] Foothold standOn(const Obstacle& obstacle, const Vec3& normal, const Vec3& place) const;
    [[nodiscard]] float graze() const { return 1e-3F * character_.radius; }

    World& world_;
    BodyId id_;
    const Body& body_;
    const Character& character_;
};

}  // namespace nwphx
