// Dispatch by shape pair. Each takes the cheapest way to its axis: a closed form, a face that proves to be
// the best, SAT, or GJK and EPA.
#include "collision/convex/collide_convex.hpp"

#include <cassert>

#include "collision/convex/build_manifold.hpp"
#include "collision/convex/cylinders.hpp"
#include "collision/convex/epa.hpp"
#include "collision/convex/small_hulls.hpp"
#include "collision/convex/with_support.hpp"
#include "shapes/unit_check.hpp"

namespace nwphx {
namespace {

/// One request for a manifold. The overloads of `collide` choose the method.
class ContactQuery {
public:
    ContactQuery(const ContactReach& reach, Manifold& manifold)
        : reach_(reach), clearance_(reach.margin), manifold_(manifold) {}

    /// After a `collide` that has returned false.
    [[nodiscard]] float clearance() const { return clearance_; }

    bool collide(const SupportShape& a, const SupportShape& b) { return collideByGjk(a, b); }

    bool collide(const CapsuleSupport& a, const CapsuleSupport& b) {
        return accept(a, b, axisBetweenCapsules(a, b));
    }

    bool collide(const FrustumSupport& a, const FrustumSupport& b) {
        if (!a.isCylinder() || !b.isCylinder()) return collideByGjk(a, b);
        const std::optional<ContactAxis> axis =
            axisBetweenCylinders(a.cylinder(), b.cylinder(), Tolerances(a, b), reach_.margin);
        return axis ? acceptNear(a, b, *axis) : collideByGjk(a, b);
    }

    bool collide(const FrustumSupport& a, const CapsuleSupport& b) {
        ContactAxis axis;
        const bool settled = a.isCylinder() && tryNearest(a, b, nearestBetween(a.cylinder(), b.core()), axis);
        return settled ? acceptNear(a, b, axis) : collideByGjk(a, b);
    }

    bool collide(const CapsuleSupport& a, const FrustumSupport& b) {
        ContactAxis axis;
        const bool settled = b.isCylinder() && tryNearest(b, a, nearestBetween(b.cylinder(), a.core()), axis);
        return settled ? acceptNear(a, b, axis.swapped()) : collideByGjk(a, b);
    }

    bool collide(const SupportShape& a, const HullSupport& b) {
        ContactAxis axis;
        return tryHull(a, b, axis) ? accept(a, b, axis) : collideByGjk(a, b);
    }

    bool collide(const HullSupport& a, const SupportShape& b) {
        ContactAxis axis;
        return tryHull(b, a, axis) ? accept(a, b, axis.swapped()) : collideByGjk(a, b);
    }

    bool collide(const HullSupport& a, const HullSupport& b) {
        const Polytope ofA = a.polytope();
        const Polytope ofB = b.polytope();
        if (ofA.isSmall() && ofB.isSmall()) return collidePolytopes(a, b, ofB, b.placement());
        if (ofA.faces.size() < ofB.faces.size()) return collide(a, static_cast<const SupportShape&>(b));
        return collide(static_cast<const SupportShape&>(a), b);
    }

    bool collide(const SupportShape& a, const Corners& corners) {
        const TriangleSupport b(corners, a.centre);
        ContactAxis axis;
        return tryFace(a, b, axis) ? accept(a, b, axis) : collideByGjk(a, b);
    }

    bool collide(const CapsuleSupport& a, const Corners& corners) {
        const TriangleSupport b(corners, a.centre);
        ContactAxis axis;
        if ((a.isSphere() && tryNearest(a, b, {a.centre, b.centre}, axis)) || tryFace(a, b, axis))
            return accept(a, b, axis);
        return tryEdges(a, a.core(), b, axis) ? acceptNear(a, b, axis) : collideByGjk(a, b);
    }

    bool collide(const FrustumSupport& a, const Corners& corners) {
        const TriangleSupport b(corners, a.centre);
        ContactAxis axis;
        if (tryFace(a, b, axis)) return accept(a, b, axis);
        const bool settled = a.isCylinder() && tryEdges(a, a.cylinder(), b, axis);
        return settled ? acceptNear(a, b, axis) : collideByGjk(a, b);
    }

    bool collide(const HullSupport& a, const Corners& corners) {
        const TriangleSupport b(corners, a.centre);
        ContactAxis axis;
        if (tryFace(a, b, axis)) return accept(a, b, axis);
        if (!a.polytope().isSmall() || !b.hasArea()) return collideByGjk(a, b);
        std::array<Hull::Face, 2> faces;
        return collidePolytopes(a, b, b.polytope(corners, faces), a.placement());
    }

    bool collideByGjk(const SupportShape& a, const SupportShape& b) {
        const MinkowskiDifference difference{a, b, Tolerances(a, b).convergence};
        const Vec3d between = a.centre - b.centre;
        const double distance = between.norm();
        ContactAxis axis{distance > 0 ? Vec3d(between * (1 / distance)) : Vec3d::UnitY(), 0, a.centre};
        Simplex simplex;
        const Proximity proximity =
            findDistance(difference, reach_.margin + a.convexRadius + b.convexRadius, axis, simplex);
        if (proximity == Proximity::Beyond) return false;
        if (proximity == Proximity::Overlapping) axis = findPenetration(difference, axis, simplex);
        return acceptNear(a, b, axis.inflated(a, b));
    }

private:
    bool isOutOfReach(const ContactAxis& axis) {
        if (axis.separation <= reach_.along(axis.normal.cast<float>())) return false;
        clearance_ = static_cast<float>(axis.separation);
        return true;
    }

    bool accept(const SupportShape& a, const SupportShape& b, const ContactAxis& axis) {
        if (isOutOfReach(axis)) return false;
        buildManifold(a, b, axis, reach_.margin, manifold_);
        return true;
    }

    /// For an axis that a flat face about as good should replace.
    bool acceptNear(const SupportShape& a, const SupportShape& b, const ContactAxis& axis) {
        return !isOutOfReach(axis) && buildManifoldNear(a, b, axis, reach_.margin, manifold_);
    }

    /// Tries the face of `flat` that looks toward `other`. True if that settles the matter, since it is the
    /// best axis or shows them too far apart.
    template <class Flat>
    bool tryFace(const SupportShape& other, const Flat& flat, ContactAxis& axis) const {
        const FacePlane face = flat.faceToward(other.centre);
        const Vec3d lowest = other.support(-face.normal);
        axis = ContactAxis{face.normal, face.heightOf(lowest), lowest}.inflated(other, flat);
        return axis.separation > reach_.margin || flat.isBestAxis(face, other, lowest);
    }

    /// The same for a guess at the closest points of two cores.
    bool tryNearest(const SupportShape& a, const SupportShape& b, const NearestPair& guess,
                    ContactAxis& axis) const {
        const double distance = (guess.onFirst - guess.onSecond).norm();
        const Tolerances tolerances(a, b);
        if (!(distance > tolerances.noise)) return false;
        const Vec3d normal = (guess.onFirst - guess.onSecond) * (1 / distance);
        const double separation = normal.dot(a.support(-normal) - b.support(normal));
        axis = ContactAxis{normal, separation, guess.onFirst}.inflated(a, b);
        return axis.separation > reach_.margin || distance - separation <= tolerances.convergence;
    }

    /// The same for the edges that a round shape's lowest point lies beyond. `axis` comes from `tryFace`.
    template <class Core>
    bool tryEdges(const SupportShape& round, const Core& core, const TriangleSupport& triangle,
                  ContactAxis& axis) const {
        const Vec3d lowest = axis.pointOnA;
        for (std::size_t i = 0; i < 3; ++i) {
            if (!triangle.isBeyondEdge(i, lowest)) continue;
            const Vec3d half = 0.5 * (triangle.corners()[(i + 1) % 3] - triangle.corners()[i]);
            if (tryNearest(round, triangle, nearestBetween(core, {triangle.corners()[i] + half, half}), axis))
                return true;
        }
        return false;
    }

    bool tryHull(const SupportShape& other, const HullSupport& hull, ContactAxis& axis) const {
        if (tryFace(other, hull, axis)) return true;
        return other.isSphere() &&
               tryNearest(other, hull, {other.centre, hull.nearestOnOutline(other.centre)}, axis);
    }

    template <class Flat>
    bool collidePolytopes(const HullSupport& a, const Flat& b, const Polytope& ofB,
                          const Placement& placementOfB) {
        const Tolerances tolerances(a, b);
        PolytopeAxis axis;
        if (!findPolytopeAxis(a.polytope(), ofB, placementOfB.axes().cast<float>(),
                              placementOfB.origin().cast<float>(), tolerances, reach_.margin, axis)) {
            clearance_ = axis.separation;
            return false;
        }
        const bool onFaceOfB = axis.ofA.face == nullptr;
        const Vec3d normal = onFaceOfB ? placementOfB.rotate(axis.ofB.face->normal.cast<double>())
                                       : axis.normal.cast<double>();
        SupportFeature featureOfA;
        SupportFeature featureOfB;
        a.findFeature(-normal, axis.ofA, featureOfA);
        b.findFeature(normal, axis.ofB, featureOfB);
        return buildManifoldIfClose(a, featureOfA, b, featureOfB, normal, axis.separation, reach_.margin,
                                    manifold_) ||
               collideByGjk(a, b);
    }

    ContactReach reach_;
    float clearance_;
    Manifold& manifold_;
};

}  // namespace

bool collideConvex(const Convex& a, const Convex& b, const Pose& poseOfB, float margin, Manifold& manifold) {
    float clearance = 0;
    return collideConvex(a, b, poseOfB, {margin}, manifold, clearance);
}

bool collideConvex(const Convex& a, const Convex& b, const Pose& poseOfB, const ContactReach& reach,
                   Manifold& manifold, float& clearance) {
    using enum SmallHullsOutcome;
    const SmallHullsOutcome outcome =
        std::holds_alternative<Hull>(a) && std::holds_alternative<Hull>(b)
            ? collideSmallHulls(std::get<Hull>(a), std::get<Hull>(b), poseOfB, reach, manifold, clearance)
            : Unsuited;
    if (outcome == Near || outcome == Apart) return outcome == Near;

    const Placement placementOfB(poseOfB);
    ContactQuery query(reach, manifold);
    const bool found = withSupport(a, {}, [&](const auto& supportA) {
        return withSupport(b, placementOfB, [&](const auto& supportB) {
            return outcome == Beside ? query.collideByGjk(supportA, supportB)
                                     : query.collide(supportA, supportB);
        });
    });
    clearance = query.clearance();
    return found;
}

bool collideTriangle(const Convex& a, const Corners& triangle, float margin, Manifold& manifold) {
    return withSupport(a, {}, [&](const auto& support) {
        return ContactQuery({margin}, manifold).collide(support, triangle);
    });
}

bool collideTriangleFace(const Convex& a, const Corners& triangle, const Vec3& normal, float margin,
                         Manifold& manifold) {
    assert(isUnitOrNonFinite(normal));
    const Vec3d up = normal.cast<double>();
    return withSupport(a, {}, [&](const SupportShape& support) {
        const TriangleSupport face(triangle, support.centre);
        return buildManifoldOnFace(support, &face, {up, up.dot(face.centre)}, margin, manifold);
    });
}

bool collideHalfSpace(const Convex& a, const Vec3& normal, float offset, float margin, Manifold& manifold) {
    assert(isUnitOrNonFinite(normal));
    return withSupport(a, {}, [&](const SupportShape& support) {
        return buildManifoldOnFace(support, nullptr, {normal.cast<double>(), offset}, margin, manifold);
    });
}

}  // namespace nwphx
