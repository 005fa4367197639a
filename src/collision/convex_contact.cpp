// Each pair takes the cheapest way to its axis: a closed form, a face that proves to be the best, or a
// search.
#include "collision/convex_contact.hpp"

#include "collision/convex_solids.hpp"
#include "collision/patch.hpp"
#include "collision/penetration.hpp"

namespace nwphx {
namespace {

/// One request for a patch. The overloads of `collide` choose the method.
class ContactQuery {
public:
    ContactQuery(float margin, Manifold& manifold) : margin_(margin), manifold_(manifold) {}

    bool collide(const Solid& a, const Solid& b) { return search(a, b); }

    bool collide(const CapsuleSolid& a, const CapsuleSolid& b) {
        return accept(a, b, axisBetweenCapsules(a, b));
    }

    bool collide(const Solid& a, const HullSolid& b) {
        ContactAxis axis;
        return tryHull(a, b, axis) ? accept(a, b, axis) : search(a, b);
    }

    bool collide(const HullSolid& a, const Solid& b) {
        ContactAxis axis;
        return tryHull(b, a, axis) ? accept(a, b, axis.swapped()) : search(a, b);
    }

    bool collide(const HullSolid& a, const HullSolid& b) {
        const Polytope ofA = a.polytope();
        const Polytope ofB = b.polytope();
        if (ofA.isSmall() && ofB.isSmall()) return collidePolytopes(a, b, ofB, b.placement());
        if (ofA.faces.size() < ofB.faces.size()) return collide(a, static_cast<const Solid&>(b));
        return collide(static_cast<const Solid&>(a), b);
    }

    bool collide(const Solid& a, const Corners& corners) {
        const TriangleSolid b(corners, a.centre);
        ContactAxis axis;
        const bool settled = (a.isBall() && tryNearest(a, b, b.centre, axis)) || tryFace(a, b, axis);
        return settled ? accept(a, b, axis) : search(a, b);
    }

    bool collide(const HullSolid& a, const Corners& corners) {
        const TriangleSolid b(corners, a.centre);
        ContactAxis axis;
        if (tryFace(a, b, axis)) return accept(a, b, axis);
        if (!a.polytope().isSmall() || !b.hasArea()) return search(a, b);
        std::array<Hull::Face, 2> faces;
        return collidePolytopes(a, b, b.polytope(corners, faces), a.placement());
    }

private:
    bool accept(const Solid& a, const Solid& b, const ContactAxis& axis) {
        if (!(axis.separation <= margin_)) return false;
        buildPatch(a, b, axis, margin_, manifold_);
        return true;
    }

    /// Tries the face of `flat` that looks toward `other`. True if that settles the matter, since it is the
    /// best axis or shows them too far apart.
    template <class Flat>
    bool tryFace(const Solid& other, const Flat& flat, ContactAxis& axis) const {
        const FacePlane face = flat.faceToward(other.centre);
        const Vec3d lowest = other.support(-face.normal);
        axis = ContactAxis{face.normal, face.heightOf(lowest), lowest}.rounded(other, flat);
        return axis.separation > margin_ || flat.isBestAxis(face, other, lowest);
    }

    /// The same for a guess at the point of `other` that is nearest a ball.
    bool tryNearest(const Solid& ball, const Solid& other, const Vec3d& guess, ContactAxis& axis) const {
        const double distance = (ball.centre - guess).norm();
        const Tolerances tolerances(ball, other);
        if (!(distance > tolerances.noise)) return false;
        const Vec3d normal = (ball.centre - guess) * (1 / distance);
        const double separation = normal.dot(ball.centre - other.support(normal));
        axis = ContactAxis{normal, separation, ball.centre}.rounded(ball, other);
        return axis.separation > margin_ || distance - separation <= tolerances.convergence;
    }

    bool tryHull(const Solid& other, const HullSolid& hull, ContactAxis& axis) const {
        if (tryFace(other, hull, axis)) return true;
        return other.isBall() && tryNearest(other, hull, hull.nearestOnOutline(other.centre), axis);
    }

    template <class Flat>
    bool collidePolytopes(const HullSolid& a, const Flat& b, const Polytope& ofB,
                          const Placement& placementOfB) {
        const Tolerances tolerances(a, b);
        PolytopeAxis axis;
        if (!findPolytopeAxis(a.polytope(), ofB, placementOfB, tolerances, margin_, axis)) return false;
        Feature featureOfA;
        Feature featureOfB;
        a.findFeature(-axis.normal, axis.ofA, featureOfA);
        b.findFeature(axis.normal, axis.ofB, featureOfB);
        return buildPatchIfMet(featureOfA, featureOfB, axis.normal, axis.separation, tolerances, margin_,
                               manifold_) ||
               search(a, b);
    }

    bool search(const Solid& a, const Solid& b) {
        const Difference difference{a, b, Tolerances(a, b).convergence};
        const Vec3d between = a.centre - b.centre;
        const double distance = between.norm();
        ContactAxis axis{distance > 0 ? Vec3d(between * (1 / distance)) : Vec3d::UnitY(), 0, a.centre};
        Simplex simplex;
        const Proximity proximity =
            findDistance(difference, margin_ + a.rounding + b.rounding, axis, simplex);
        if (proximity == Proximity::Beyond) return false;
        if (proximity == Proximity::Overlapping) axis = findPenetration(difference, axis, simplex);
        return buildPatchNear(a, b, axis.rounded(a, b), margin_, manifold_);
    }

    float margin_;
    Manifold& manifold_;
};

}  // namespace

bool collideConvex(const Convex& a, const Convex& b, const Pose& poseOfB, float margin, Manifold& manifold) {
    const Placement placementOfB(poseOfB);
    ContactQuery query(margin, manifold);
    return withSolid(a, {}, [&](const auto& solidA) {
        return withSolid(b, placementOfB, [&](const auto& solidB) { return query.collide(solidA, solidB); });
    });
}

bool collideTriangle(const Convex& a, const Corners& triangle, float margin, Manifold& manifold) {
    return withSolid(
        a, {}, [&](const auto& solid) { return ContactQuery(margin, manifold).collide(solid, triangle); });
}

bool collideTriangleFace(const Convex& a, const Corners& triangle, const Vec3& normal, float margin,
                         Manifold& manifold) {
    const Vec3d up = normal.cast<double>();
    return withSolid(a, {}, [&](const Solid& solid) {
        const TriangleSolid face(triangle, solid.centre);
        return buildPatchOnFace(solid, &face, {up, up.dot(face.centre)}, margin, manifold);
    });
}

bool collideHalfSpace(const Convex& a, const Vec3& normal, float offset, float margin, Manifold& manifold) {
    return withSolid(a, {}, [&](const Solid& solid) {
        return buildPatchOnFace(solid, nullptr, {normal.cast<double>(), offset}, margin, manifold);
    });
}

}  // namespace nwphx
