#include "world/character/walk.hpp"

#include <algorithm>

#include "world/bodies/forces.hpp"
namespace nwphx {
namespace {

Vec3 levelPart(const Vec3& vector) {
    return {vector.x(), 0, vector.z()};
}

class Walker {
public:
    Walker(World& world, BodyId id, Vec3 wanted, float seconds, CharacterScratch& scratch)
        : world_(world),
          scratch_(scratch),
          body_(world.bodies[id]),
          character_(world.characters.at(id)),
          around_(world, id, scratch),
          wanted_(std::move(wanted)),
          seconds_(seconds) {}

    Vec3 walk() {
        scratch_.props.clear();
        Vec3 move = slide(Vec3::Zero(), wanted_);
        const bool stands = character_.foothold.body.id != BodyId::None;
        if (stands && progressOf(move) < tuning::hinderedProgress) {
            if (const std::optional<Vec3> step = stepUp(progressOf(move))) return *step;
        }
        character_.secondsStalled =
            progressOf(move) < tuning::stalledProgress ? character_.secondsStalled + seconds_ : 0;
        for (const Obstacle& prop : scratch_.props) push(prop);
        return stands ? stepDown(move) : move;
    }

private:
    [[nodiscard]] float progressOf(const Vec3& move) const {
        return move.dot(wanted_) / wanted_.squaredNorm();
    }

    /// What is too steep to climb counts as an upright wall.
    [[nodiscard]] CollisionPlane planeOf(const Obstacle& obstacle) const {
        const float gap = std::max(obstacle.separation, 0.0F);
        if (obstacle.normal.y() >= character_.slopeCosine || obstacle.normal.y() <= 0)
            return {obstacle.normal, gap};
        const float level = levelPart(obstacle.normal).norm();
        return {levelPart(obstacle.normal) / level, gap / level};
    }

    void noteProp(const Obstacle& obstacle) {
        std::vector<Obstacle>& props = scratch_.props;
        const bool hinders = std::abs(obstacle.normal.y()) < character_.slopeCosine;
        if (!hinders || !world_.bodies[obstacle.body].isDynamic() ||
            obstacle.body == character_.foothold.body.id)
            return;
        if (std::ranges::find(props, obstacle.body, &Obstacle::body) == props.end())
            props.push_back(obstacle);
    }

    /// The plane that a move runs into first. A later one may be the edge of a seam, which it will never
    /// meet.
    std::optional<CollisionPlane> firstPlane(const Vec3& place, const Vec3& move) {
        std::optional<CollisionPlane> first;
        float earliest = 1;
        for (const Obstacle& obstacle : around_.look(place, move)) {
            const CollisionPlane plane = planeOf(obstacle);
            const float closing = -plane.normal.dot(move);
            if (closing <= plane.gap + tuning::walkTolerance * wanted_.norm()) continue;
            if (place.isZero(0)) noteProp(obstacle);
            if (plane.gap >= earliest * closing) continue;
            earliest = plane.gap / closing;
            first = plane;
        }
        return first;
    }

    Vec3 slide(const Vec3& place, const Vec3& wanted) {
        std::vector<CollisionPlane>& planes = scratch_.planes;
        planes.assign(1, {Vec3::UnitY(), 0});
        for (Vec3 move = wanted; move.norm() > tuning::walkTolerance * wanted.norm();
             move = solvePlanes(wanted, planes, tuning::walkRiseWeight)) {
            const std::optional<CollisionPlane> plane = firstPlane(place, move);
            if (!plane) return around_.safePart(place, move);
            if (planes.size() == tuning::maxWalkPlanes)
                return around_.safePart(place, move * (plane->gap / -plane->normal.dot(move)));
            planes.push_back(*plane);
        }
        return Vec3::Zero();
    }

    [[nodiscard]] bool mayClimb(BodyId id) const {
        const Body& body = world_.bodies[id];
        return !body.isDynamic() || id == character_.foothold.body.id ||
               character_.secondsStalled > tuning::secondsBeforeClimbing ||
               0.5F * body.mass.value * world_.gravity.norm() > character_.pushForce;
    }

    /// Up, forward and down. Nothing if that gets no farther than `progress`, or ends on no step.
    std::optional<Vec3> stepUp(float progress) {
        if (character_.stepHeight == 0) return std::nullopt;
        // Any shorter, and the foot would meet the edge too steeply to rest on it.
        const Vec3 forward = wanted_ * std::max(around_.skin() / wanted_.norm(), 1.0F);
        const float highest =
            std::max(character_.foothold.height, 0.0F) + character_.stepHeight + around_.skin();
        const Vec3 raised = around_.climb(Vec3::Zero(), highest).distance * Vec3::UnitY();
        Vec3 move = raised + slide(raised, forward);
        if (progressOf(move) < progress + tuning::minStepProgress) return std::nullopt;

        const Surroundings::Climb fall = around_.climb(move, -move.y() - around_.skin());
        move.y() -= fall.distance;
        if (!fall.stop || fall.stop->point.y() > highest || !mayClimb(fall.stop->body)) return std::nullopt;
        const std::optional<Foothold> foothold = around_.footholdOn(*fall.stop, move);
        if (!foothold) return std::nullopt;
        character_.foothold = *foothold;
        return move;
    }

    /// Follows the ground down a slope or a step. Where there is none, the character falls.
    Vec3 stepDown(const Vec3& move) {
        const float slope = std::sqrt(1 - square(character_.slopeCosine)) / character_.slopeCosine;
        const float depth =
            move.y() + std::max(character_.stepHeight, slope * levelPart(move).norm()) + around_.skin();
        Vec3 start = move;
        for (int attempt = 0; attempt < 2; ++attempt) {
            const Surroundings::Climb fall = around_.climb(start, -depth);
            if (!fall.stop) break;
            Vec3 lowered = start - fall.distance * Vec3::UnitY();
            if (const std::optional<Foothold> foothold = around_.footholdOn(*fall.stop, lowered)) {
                character_.foothold = *foothold;
                return lowered;
            }
            // It may only have brushed the edge that it has just left.
            start += slide(start, 0.25F * around_.skin() * levelPart(fall.stop->normal));
        }
        return move;
    }

    /// With the force that would bring the prop to walking speed within the step.
    void push(const Obstacle& obstacle) {
        const Body& prop = world_.bodies[obstacle.body];
        const Vec3 direction = -levelPart(obstacle.normal).normalized();
        const Vec3d point = body_.state.pose.position + obstacle.point.cast<double>();
        const Vec3 arm = (point - prop.centre()).cast<float>().cross(direction);
        const float inverseMass = prop.inverseMass() + arm.dot(prop.inverseInertia() * arm);
        const float lag = direction.dot(wanted_ / seconds_ + body_.state.velocity - prop.velocityAt(point));
        const float force = finiteOrZero(lag / (inverseMass * seconds_));
        addForceAt(world_, obstacle.body, direction * std::clamp(force, 0.0F, character_.pushForce), point);
    }

    World& world_;
    CharacterScratch& scratch_;
    const Body& body_;
    Character& character_;
    Surroundings around_;
    Vec3 wanted_;
    float seconds_;
};

}  // namespace

Vec3 walk(World& world, BodyId id, const Vec3& wanted, float seconds, CharacterScratch& scratch) {
    assert(wanted.y() == 0 && !wanted.isZero(0));
    return Walker(world, id, wanted, seconds, scratch).walk();
}

}  // namespace nwphx
