// Each pair takes the cheapest way to its axis: a closed form, a face that proves to be the best, or a
// search.
#include "collision/convex_contact.hpp"

#include "collision/flat_solids.hpp"
#include "collision/patch.hpp"
#include "collision/penetration.hpp"
#include "collision/round_solids.hpp"

namespace nwphx {
namespace {

CapsuleSolid solidOf(const Sphere& sphere, const Placement& at) {
    return {{sphere.radius, 0}, at};
}
CapsuleSolid solidOf(const Capsule& capsule, const Placement& at) {
    return {capsule, at};
}
FrustumSolid solidOf(const Cylinder& cylinder, const Placement& at) {
    return {cylinder.radius, cylinder.radius, cylinder.halfHeight, at};
}
FrustumSolid solidOf(const Cone& cone, const Placement& at) {
    return {cone.radius, 0, cone.halfHeight, at};
}
EllipsoidSolid solidOf(const Ellipsoid& ellipsoid, const Placement& at) {
    return {ellipsoid, at};
}
HullSolid solidOf(const Hull& hull, const Placement& at) {
    return {hull, at};
}

template <class Use>
bool withSolid(const Convex& convex, const Placement& placement, const Use& use) {
    return std::visit([&](const auto& shape) { return use(solidOf(shape, placement)); }, convex);
}

/// One request for a patch. The overloads of `collide` choose the method.
class ContactQuery {
public:
    ContactQuery(float margin, Manifold& manifold) : margin_(margin), manifold_(manifold) {}

    bool collide(const Solid& a, const Solid& b) { return search(a, b); }

    bool collide(const CapsuleSolid& a, const CapsuleSolid& b) {
        return accept(a, b, axisBetweenCapsules(a, b));
    }

    bool collide(const Solid& a, const HullSolid& b) { return collideWithFaceOfB(a, b); }
    bool collide(const Solid& a, const TriangleSolid& b) { return collideWithFaceOfB(a, b); }
    bool collide(const HullSolid& a, const TriangleSolid& b) { return collideWithFaceOfB(a, b); }

    bool collide(const HullSolid& a, const Solid& b) {
        ContactAxis axis;
        return tryFace(b, a, axis) ? accept(a, b, axis.swapped()) : search(a, b);
    }

    bool collide(const HullSolid& a, const HullSolid& b) {
        const bool facesOfA = a.hull().faces.size() < b.hull().faces.size();
        return facesOfA ? collide(a, static_cast<const Solid&>(b)) : collideWithFaceOfB(a, b);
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

    template <class Other, class Flat>
    bool collideWithFaceOfB(const Other& a, const Flat& b) {
        ContactAxis axis;
        return tryFace(a, b, axis) ? accept(a, b, axis) : search(a, b);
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

    double margin_;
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
    return withSolid(a, {}, [&](const auto& solid) {
        return ContactQuery(margin, manifold).collide(solid, TriangleSolid(triangle, solid.centre));
    });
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
