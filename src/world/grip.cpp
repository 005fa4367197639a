#include "world/grip.hpp"

namespace nwphx {
namespace {

/// Newton's: static friction holds below this slip, in units a second.
constexpr float holdingSlip = 0.3F;

}  // namespace

void chooseGrip(const Contact& contact, const Body& /*a*/, const Body& b, ContactConstraint& constraint) {
    const ContactPatch& patch = *constraint.patch;
    const Vec3 slip = patch.slipOf(patch.approach);
    const bool holds =
        slip.head<2>().squaredNorm() + square(slip.z()) * patch.points[0].offset.squaredNorm() <
        square(holdingSlip);
    const Friction& friction = contact.surface.friction;
    constraint.friction = Vec2::Constant(holds ? friction.holding : friction.sliding);
    constraint.creep = Vec2::Zero();

    const Twist belt{b.velocity, b.omega};
    constraint.surfaceSlip =
        b.isStatic() ? patch.slipOf({belt.at(patch.leverB), belt.angular}) : Vec3::Zero();
}

}  // namespace nwphx
