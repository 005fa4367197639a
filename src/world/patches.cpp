#include "world/patches.hpp"

#include "world/flight.hpp"
#include "world/surfaces.hpp"

namespace nwphx {
namespace {

/// The cosine within which a new patch takes over the forces of a former one.
constexpr float samePatchCosine = 0.9F;

/// The rotation vector from `before` to `now`, where that is small; never much less than the true angle.
Vec3 smallTurn(const Quat& before, const Quat& now) {
    const Quat turn = now * before.conjugate();
    return turn.vec() * (turn.w() < 0 ? -2.0F : 2.0F);
}

bool rocks(const Body& body) {
    return body.extent.rocks && body.supported && body.isMoving();
}

/// A body as its patches are found.
///
/// A patch stays put for a whole step. On a body that rocks, one found at the start would lag behind the
/// rocking and feed it. One found half way through the turn makes the step a leapfrog, which keeps energy.
struct Stance {
    Stance(const Body& body, float seconds) : pose(body.pose) {
        constexpr float largestTurn = 0.1F;
        if (rocks(body)) {
            turn = clampedLength(visibleSpin(body, body.flight.velocity.angular) * (0.5F * seconds),
                                 largestTurn);
            pose.rotation = rotationBy(turn) * body.pose.rotation;
        }
        centre = pose.rotation * body.massCentre;
        pose.position += (body.pose.rotation * body.massCentre - centre).cast<double>();
    }

    WorldPose pose;
    Vec3 centre;  ///< of mass, from the origin
    Vec3 turn = Vec3::Zero();
};

bool isAboutToMeet(const Contact& contact, const ContactPatch& patch, const Body& a) {
    const float closing = -patch.normal.dot(a.flight.motion);
    return closing > 0.01F * contact.touch && closing > patch.leastSeparation() && patch.force() == 0;
}

// While a pair has barely moved, its patches stay and only their depths follow: Erin Catto's "contact
// recycling". The levers do not turn with the bodies, so the depth of a round shape stays right too.
bool reusePatches(Contact& contact, const Body& a, const Body& b, const Vec3d& offset) {
    if (!contact.reusable || a.isPlaced() || b.isPlaced()) return false;
    const Twist movedA{(offset - contact.offset).cast<float>(),
                       smallTurn(contact.rotationA, a.pose.rotation)};
    float wear = movedA.linear.norm() + relativeMotion(a, b).norm() + a.flight.swing + b.flight.swing;
    if (a.extent.bulge > 0) wear += movedA.angular.norm() * a.extent.reach;
    Twist movedB;
    if (!b.isStatic()) {
        movedB.angular = smallTurn(contact.rotationB, b.pose.rotation);
        if (b.extent.bulge > 0) wear += movedB.angular.norm() * b.extent.reach;
    }

    if (contact.patches.empty()) return wear + std::max(a.flight.sag, b.flight.sag) < 0.5F * contact.margin;
    if (wear > PairScale(a, b).wear()) return false;
    const auto isFlat = [](const ContactPatch& patch) { return patch.points.size() > 2; };
    if ((rocks(a) || rocks(b)) && !std::ranges::all_of(contact.patches, isFlat)) return false;
    for (ContactPatch& patch : contact.patches) {
        const Vec3 lift = patch.liftOf(patch.relative(movedA, movedB));
        for (ContactPoint& point : patch.points) point.separation = point.found + liftAt(lift, point);
        if (b.isStatic() && isAboutToMeet(contact, patch, a)) return false;
    }
    return true;
}

// The collider tells a wall from the seam between two flush pieces by following A's motion into it. Where A
// starts from rest there, or creeps up to it on patches that were kept, it has had no motion to follow.
Vec3 probeOf(const Contact& contact, const Body& a) {
    const bool slow = a.supported && a.flight.motion.squaredNorm() < square(contact.touch);
    if (!slow || contact.patches.size() != 1) return Vec3::Zero();
    const ContactPatch& patch = contact.patches.front();
    const bool isGround = -patch.normal.dot(a.flight.gravity) > 0.5F * a.flight.gravity.norm();
    if (isGround) return Vec3::Zero();
    const bool pressed = patch.force() > 2 * patch.earlierForce;
    return pressed || isAboutToMeet(contact, patch, a) ? Vec3(-contact.touch * patch.normal) : Vec3::Zero();
}

/// Friction acts here: amid the points that are nearest to touching.
Vec3 centreOf(const Manifold& manifold, float touch) {
    float least = infinity;
    for (const ManifoldPoint& point : manifold.points) least = std::min(least, point.separation);
    Vec3 sum = Vec3::Zero();
    float weights = 0;
    for (const ManifoldPoint& point : manifold.points) {
        const float weight = std::clamp(2 - (point.separation - least) / touch, 0.0F, 1.0F);
        sum += weight * point.position;
        weights += weight;
    }
    return sum / weights;
}

ContactPatch makePatch(const Manifold& manifold, const Contact& contact, const Stance& a, const Stance& b,
                       const Vec3& shove) {
    ContactPatch patch;
    const Vec3 centre = centreOf(manifold, contact.touch);
    patch.normal = manifold.normal;
    patch.material = manifold.material;
    patch.tangent = perpendicular(manifold.normal);
    const Vec3 bitangent = patch.bitangent();

    const ManifoldPoint& first = manifold.points[0];
    const float gap = first.separation + patch.normal.dot(centre - first.position + manifold.travel);
    patch.leverA = centre - a.centre;
    patch.place = patch.leverA + manifold.travel - patch.normal * gap;
    patch.leverB = contact.offset.cast<float>() + patch.place;

    // A shove toward A is overlap, and gives it no velocity. One away from A takes the whole step, so that a
    // load can ride a sinking lift without rattling.
    const float advance = patch.normal.dot(shove);
    patch.recession = std::max(-advance, 0.0F) / contact.seconds;
    const Vec3 ahead = patch.liftOf(
        patch.relative({patch.normal * std::max(advance, 0.0F), a.turn}, {Vec3::Zero(), b.turn}));
    for (const ManifoldPoint& found : manifold.points) {
        const Vec3 offset = found.position - centre;
        ContactPoint point{{offset.dot(patch.tangent), offset.dot(bitangent)}};
        point.found = point.separation = found.separation - liftAt(ahead, point);
        patch.points.push_back(point);
    }
    return patch;
}

/// Each former point gives its force to the nearest new one, so the patch starts with the load that it bore.
void inheritForces(ContactPatch& patch, const ContactPatch& former) {
    const Vec3 bitangent = patch.bitangent();
    for (const ContactPoint& old : former.points) {
        const Vec3 place = former.leverA + former.offsetOf(old) - patch.leverA;
        const Vec2 offset(place.dot(patch.tangent), place.dot(bitangent));
        const auto distance = [&](const ContactPoint& point) {
            return (point.offset - offset).squaredNorm();
        };
        ContactPoint& heir = *std::ranges::min_element(patch.points, {}, distance);
        heir.force += old.force;
        heir.compression = std::max(heir.compression, old.compression);
    }
    const Vec3& friction = former.frictionForce;
    const Vec3 sliding = former.tangent * friction.x() + former.bitangent() * friction.y();
    patch.frictionForce += Vec3(sliding.dot(patch.tangent), sliding.dot(bitangent), friction.z());
    patch.earlierForce += former.earlierForce;
}

bool areNear(const Body& a, const Body& b) {
    if (b.isStatic()) return a.proxy.reach.intersects(b.proxy.reach) || (b.isPlaced() && b.steppedPose);
    if (!a.proxy.reach.intersects(b.proxy.reach)) return false;
    const float reach = a.extent.reach + b.extent.reach + PairScale(a, b).margin() + a.flight.sag +
                        b.flight.sag + relativeMotion(a, b).lpNorm<1>();
    return (a.centre() - b.centre()).squaredNorm() <= square<double>(reach);
}

void findPatches(Contact& contact, const Body& a, const Body& b, const Vec3& probe,
                 const TriangleFilter* filter, PatchWorkspace& workspace) {
    const Vec3 shove = shoveOf(a, b);
    contact.shoved = !shove.isZero(0);
    contact.reusable = false;
    contact.margin =
        PairScale(a, b).margin() + a.flight.swing + b.flight.swing + std::max(a.flight.sag, b.flight.sag);
    if (b.flight.driven) contact.margin += std::min(b.flight.turn.norm(), 1.0F) * a.extent.reach;

    // A shove is met from where B was, so that it pushes A out on the side where A was.
    const Stance stanceA(a, contact.seconds);
    Stance stanceB(b, contact.seconds);
    stanceB.pose.position -= shove.cast<double>();
    workspace.collider.collide(
        {*a.shape, stanceA.pose, *b.shape, stanceB.pose, relativeMotion(a, b) + probe - shove, filter},
        contact.margin, contact.touch, workspace.manifolds);

    workspace.former = contact.patches;
    contact.patches.reserve(workspace.manifolds.size());
    contact.patches.clear();
    for (const Manifold& manifold : workspace.manifolds) {
        contact.patches.push_back(makePatch(manifold, contact, stanceA, stanceB, shove));
    }
    for (const ContactPatch& former : workspace.former) {
        const auto likeness = [&](const ContactPatch& patch) {
            return patch.normal.dot(former.normal) + (patch.material == former.material ? 0 : -0.01F);
        };
        const auto heir = std::ranges::max_element(contact.patches, {}, likeness);
        if (heir != contact.patches.end() && likeness(*heir) > samePatchCosine) inheritForces(*heir, former);
    }

    contact.rotationA = a.pose.rotation;
    contact.rotationB = b.pose.rotation;
    contact.reusable = !contact.shoved && !b.flight.driven;
}

}  // namespace

Vec3 shoveOf(const Body& a, const Body& b) {
    if (!b.isPlaced() || !b.steppedPose || a.isPlaced()) return Vec3::Zero();
    const Vec3d& centre = a.centre();
    const Vec3d carried =
        b.pose.position + b.pose.rotation.cast<double>().normalized() * b.steppedPose->toLocal(centre);
    const Vec3 shove = (carried - centre).cast<float>();
    return shove.norm() < 2 * a.extent.reach ? shove : Vec3::Zero();
}

void updatePatches(const World& world, Contact& contact, float seconds, PatchWorkspace& workspace) {
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    if (!contact.surfaceKnown) contact.surface = surfaceOf(world, contact.a, contact.b);
    contact.surfaceKnown = true;
    contact.shoved = false;
    if (!contact.surface.collidable || !areNear(a, b)) {
        contact.patches.clear();
        contact.reusable = false;
        return;
    }

    contact.origin = a.centre();
    contact.seconds = seconds;
    contact.touch = PairScale(a, b).touch();
    const Vec3d offset = contact.origin - b.centre();
    const Vec3 probe = b.isStatic() && !b.flight.driven ? probeOf(contact, a) : Vec3::Zero();
    if (!probe.isZero(0) || !reusePatches(contact, a, b, offset)) {
        contact.offset = offset;
        const CollidableTriangles triangles(world, a, b);
        findPatches(contact, a, b, probe, triangles.where(contact.surface), workspace);
    }
}

}  // namespace nwphx
