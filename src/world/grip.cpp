#include "world/grip.hpp"

namespace nwphx {
namespace {

/// Newton's: static friction holds below this slip, in units a second.
constexpr float holdingSlip = 0.3F;

/// Newton's: a tire's grip over its material's friction, lengthwise and sideways.
constexpr std::array<float, 2> treadGain{3, 2};

void choosePlainGrip(const Friction& friction, ContactConstraint& constraint) {
    const ContactPatch& patch = *constraint.patch;
    const Vec3 slip = patch.slipOf(patch.approach);
    const bool holds =
        slip.head<2>().squaredNorm() + square(slip.z()) * patch.points[0].offset.squaredNorm() <
        square(holdingSlip);
    constraint.friction = Vec2::Constant(holds ? friction.holding : friction.sliding);
    constraint.creep = Vec2::Zero();
}

/// A tire that lies on its side rolls no way, and any tangent serves.
Vec3 rollingDirection(const Body& tire, const ContactPatch& patch) {
    const Vec3 along = (tire.pose.rotation * Vec3::UnitY()).cross(patch.normal);
    return along.squaredNorm() > 1e-4F ? along.normalized() : patch.tangent;
}

/// Lengthwise and sideways.
std::array<bool, 2> treadHolds(const Body& tire, const ContactPatch& patch) {
    const Vec3 along = rollingDirection(tire, patch);
    const Vec3& slip = patch.approach.linear;
    return {std::abs(slip.dot(along)) < tire.tread->slidingSpeed.x(),
            std::abs(slip.dot(patch.normal.cross(along))) < tire.tread->slidingSpeed.y()};
}

/// The patch stays the same, in other axes.
void turnTangent(ContactPatch& patch, const Vec3& tangent) {
    const float cosine = tangent.dot(patch.tangent);
    const float sine = tangent.dot(patch.bitangent());
    const auto turned = [&](const Vec2& was) {
        return Vec2(cosine * was.x() + sine * was.y(), cosine * was.y() - sine * was.x());
    };
    for (ContactPoint& point : patch.points) point.offset = turned(point.offset);
    patch.frictionForce.head<2>() = turned(patch.frictionForce.head<2>());
    patch.tangent = tangent;
}

/// Whether the patch is a line across the tread of a wheel that turns. A roller, wider than it is high, is
/// none.
bool rollsOnTread(const Body& tire, const ContactPatch& patch) {
    constexpr float leastSpin = 0.25F;
    const Vec3 axle = tire.pose.rotation * Vec3::UnitY();
    const float radius = tire.shape->bounds.max().x();
    const auto isAcross = [&](const ContactPoint& point) {
        return std::abs(point.offset.x()) < 0.2F * radius;
    };
    return std::abs(axle.dot(tire.omega)) > leastSpin && std::abs(axle.dot(patch.normal)) < 0.5F &&
           tire.shape->bounds.max().y() < radius && std::ranges::all_of(patch.points, isAcross);
}

// Rubber spreads its load, and rolls through a bend freely. A rigid line would scrub, which stops a coasting
// car, and would throw its load to one edge at the slightest lean, which steers a car whose tires spin.
void bearOnMiddle(ContactPatch& patch, const Body& tire, Vec3& tireLever) {
    ContactPoint middle{Vec2::Zero(), infinity, infinity, patch.force()};
    Vec3 shift = Vec3::Zero();
    for (const ContactPoint& point : patch.points) {
        middle.compression = std::max(middle.compression, point.compression);
        middle.found = std::min(middle.found, point.found);
        middle.separation = std::min(middle.separation, point.separation);
        shift += patch.bitangent() * (point.offset.y() / static_cast<float>(patch.points.size()));
    }
    patch.points.clear();
    patch.points.push_back(middle);
    for (Vec3* lever : {&patch.leverA, &patch.leverB, &patch.place}) *lever += shift;

    // The lever stays put for a step while the axle turns, so wheelspin would lift a tire whose lever leans.
    const Vec3 axle = tire.pose.rotation * Vec3::UnitY();
    const Vec3 spoke = treadHolds(tire, patch)[0] ? patch.tangent.cross(axle).normalized() : patch.normal;
    tireLever = spoke * spoke.dot(tireLever);
}

// A soft tread slips in proportion to the share of its grip that it uses, as rubber does. Like rubber, it
// does so only while it rolls: a parked car stays put.
void chooseTreadGrip(const Friction& friction, const Body& tire, ContactConstraint& constraint) {
    const ContactPatch& patch = *constraint.patch;
    const std::array<bool, 2> holds = treadHolds(tire, patch);
    const float rolling = std::min(tire.velocity.norm() / Tread::leastSlidingSpeed, 1.0F);
    for (int i = 0; i < 2; ++i) {
        constraint.friction[i] = treadGain[i] * (holds[i] ? friction.holding : friction.sliding);
        const float grip = constraint.friction[i] * patch.force();
        const float slip = rolling * tire.tread->softness[i] * tire.tread->slidingSpeed[i];
        constraint.creep[i] = grip > 1e-12F ? slip / grip : 0;
    }
    // The suspension does the bouncing. An impact would fling the tire as if no chassis held it.
    constraint.elasticity = 0;
}

/// Enough to stand still where the patch is underfoot, and none elsewhere.
float footFriction(const World& world, BodyId id, float upness) {
    if (!world.bodies[id].character) return 0;
    const Character& character = world.characters.at(id);
    const bool steep = character.foothold.upness < character.slopeCosine;
    if (upness < (steep ? 0.5F * character.foothold.upness : character.slopeCosine)) return 0;
    return 1 + 1.2F * std::sqrt(std::max(1 - square(upness), 0.0F)) / std::max(upness, 0.01F);
}

void chooseCharacterGrip(const World& world, const Contact& contact, ContactConstraint& constraint) {
    const float upness = constraint.patch->normal.y();
    constraint.friction =
        Vec2::Constant(footFriction(world, upness > 0 ? contact.a : contact.b, std::abs(upness)));
    constraint.creep = Vec2::Zero();
    constraint.elasticity = 0;
    constraint.removal = 1;
}

}  // namespace

void chooseGrip(const World& world, const Contact& contact, const Friction& friction,
                ContactConstraint& constraint) {
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    ContactPatch& patch = *constraint.patch;
    if (a.character || b.character) {
        chooseCharacterGrip(world, contact, constraint);
    } else if (a.tread || b.tread) {
        const Body& tire = a.tread ? a : b;
        turnTangent(patch, rollingDirection(tire, patch));
        if (rollsOnTread(tire, patch)) bearOnMiddle(patch, tire, a.tread ? patch.leverA : patch.leverB);
        constraint.pointCount = static_cast<std::uint8_t>(patch.points.size());
        chooseTreadGrip(friction, tire, constraint);
    } else {
        choosePlainGrip(friction, constraint);
    }

    const Twist belt{b.velocity, b.omega};
    constraint.surfaceSlip =
        b.isStatic() && !b.kinematic ? patch.slipOf({belt.at(patch.leverB), belt.angular}) : Vec3::Zero();
}

Footing footingOf(const World& world, const Body& tire) {
    Footing footing;
    float hardest = -1;
    for (const ContactId id : tire.contacts) {
        const Contact& contact = world.contacts[id];
        for (const ContactPatch& patch : contact.patches) {
            float impulse = 0;
            for (const ContactPoint& point : patch.points) impulse += point.impulse;
            if (impulse <= hardest || (impulse == 0 && patch.leastSeparation() > contact.touch)) continue;
            hardest = impulse;
            const std::array<bool, 2> holds = treadHolds(tire, patch);
            footing = {true, holds[0], holds[1]};
        }
    }
    return footing;
}

}  // namespace nwphx
