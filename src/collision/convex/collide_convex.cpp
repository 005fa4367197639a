// Dispatch by shape pair. Each takes the cheapest way to its axis: a closed form, a face that proves to be
// the best, SAT, or GJK and EPA.
#include "collision/convex/collide_convex.hpp"

#include <cassert>

#include "collision/convex/build_manifold.hpp"
#include "collision/convex/epa.hpp"
#include "collision/convex/with_support.hpp"
#include "shapes/unit_check.hpp"

namespace nwphx {
namespace {

/// One request for a manifold. The overloads of `collide` choose the method.
class ContactQuery {
public:
    ContactQuery(float margin, Manifold& manifold) : margin_(margin), manifold_(manifold) {}

    bool collide(const SupportShape& a, const SupportShape& b) { return collideByGjk(a, b); }

    bool collide(const CapsuleSupport& a, const CapsuleSupport& b) {
        return accept(a, b, axisBetweenCapsules(a, b));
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
        const bool settled = (a.isSphere() && tryNearest(a, b, b.centre, axis)) || tryFace(a, b, axis);
        return settled ? accept(a, b, axis) : collideByGjk(a, b);
    }

    bool collide(const HullSupport& a, const Corners& corners) {
        const TriangleSupport b(corners, a.centre);
        ContactAxis axis;
        if (tryFace(a, b, axis)) return accept(a, b, axis);
        if (!a.polytope().isSmall() || !b.hasArea()) return collideByGjk(a, b);
        std::array<Hull::Face, 2> faces;
        return collidePolytopes(a, b, b.polytope(corners, faces), a.placement());
    }

private:
    bool accept(const SupportShape& a, const SupportShape& b, const ContactAxis& axis) {
        if (!(axis.separation <= margin_)) return false;
        buildManifold(a, b, axis, margin_, manifold_);
        return true;
    }

    /// Tries the face of `flat` that looks toward `other`. True if that settles the matter, since it is the
    /// best axis or shows them too far apart.
    template <class Flat>
    bool tryFace(const SupportShape& other, const Flat& flat, ContactAxis& axis) const {
        const FacePlane face = flat.faceToward(other.centre);
        const Vec3d lowest = other.support(-face.normal);
        axis = ContactAxis{face.normal, face.heightOf(lowest), lowest}.inflated(other, flat);
        return axis.separation > margin_ || flat.isBestAxis(face, other, lowest);
    }

    /// The same for a guess at the point of `other` that is nearest a sphere.
    bool tryNearest(const SupportShape& sphere, const SupportShape& other, const Vec3d& guess,
                    ContactAxis& axis) const {
        const double distance = (sphere.centre - guess).norm();
        const Tolerances tolerances(sphere, other);
        if (!(distance > tolerances.noise)) return false;
        const Vec3d normal = (sphere.centre - guess) * (1 / distance);
        const double separation = normal.dot(sphere.centre - other.support(normal));
        axis = ContactAxis{normal, separation, sphere.centre}.inflated(sphere, other);
        return axis.separation > margin_ || distance - separation <= tolerances.convergence;
    }

    bool tryHull(const SupportShape& other, const HullSupport& hull, ContactAxis& axis) const {
        if (tryFace(other, hull, axis)) return true;
        return other.isSphere() && tryNearest(other, hull, hull.nearestOnOutline(other.centre), axis);
    }

    template <class Flat>
    bool collidePolytopes(const HullSupport& a, const Flat& b, const Polytope& ofB,
                          const Placement& placementOfB) {
        const Tolerances tolerances(a, b);
        PolytopeAxis axis;
        if (!findPolytopeAxis(a.polytope(), ofB, placementOfB, tolerances, margin_, axis)) return false;
        SupportFeature featureOfA;
        SupportFeature featureOfB;
        a.findFeature(-axis.normal, axis.ofA, featureOfA);
        b.findFeature(axis.normal, axis.ofB, featureOfB);
        return buildManifoldIfClose(a, featureOfA, b, featureOfB, axis.normal, axis.separation, margin_,
                                    manifold_) ||
               collideByGjk(a, b);
    }

    bool collideByGjk(const SupportShape& a, const SupportShape& b) {
        const MinkowskiDifference difference{a, b, Tolerances(a, b).convergence};
        const Vec3d between = a.centre - b.centre;
        const double distance = between.norm();
        ContactAxis axis{distance > 0 ? Vec3d(between * (1 / distance)) : Vec3d::UnitY(), 0, a.centre};
        Simplex simplex;
        const Proximity proximity =
            findDistance(difference, margin_ + a.convexRadius + b.convexRadius, axis, simplex);
        if (proximity == Proximity::Beyond) return false;
        if (proximity == Proximity::Overlapping) axis = findPenetration(difference, axis, simplex);
        return buildManifoldNear(a, b, axis.inflated(a, b), margin_, manifold_);
    }

    float margin_;
    Manifold& manifold_;
};

}  // namespace

bool collideConvex(const Convex& a, const Convex& b, const Pose& poseOfB, float margin, Manifold& manifold) {
    const Placement placementOfB(poseOfB);
    ContactQuery query(margin, manifold);
    return withSupport(a, {}, [&](const auto& supportA) {
        return withSupport(b, placementOfB,
                           [&](const auto& supportB) { return query.collide(supportA, supportB); });
    });
}

bool collideTriangle(const Convex& a, const Corners& triangle, float margin, Manifold& manifold) {
    return withSupport(a, {}, [&](const auto& support) {
        return ContactQuery(margin, manifold).collide(support, triangle);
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
