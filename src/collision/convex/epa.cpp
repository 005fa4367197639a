// EPA, the expanding polytope algorithm: a polytope grows inside the Minkowski difference, always at its face
// closest to the origin, until that face lies on the surface.
#include "collision/convex/epa.hpp"

#include <cassert>
#include <cstdint>

#include "collision/convex/simplex.hpp"
#include "collision/tuning.hpp"

namespace nwphx {
namespace {

class ExpandingPolytope {
public:
    using Index = std::uint8_t;

    struct Facet {
        FacePlane plane;
        std::array<Index, 3> corners;
    };

    ExpandingPolytope(const Simplex& tetrahedron, double tolerance) : tolerance_(tolerance) {
        assert(tetrahedron.full());
        for (const MinkowskiPoint& corner : tetrahedron) points_.push_back(corner);
        if ((at(1) - at(0)).cross(at(2) - at(0)).dot(at(3) - at(0)) > 0) std::swap(points_[0], points_[1]);
        valid_ = addFacet(0, 1, 2) && addFacet(1, 0, 3) && addFacet(2, 1, 3) && addFacet(0, 2, 3);
    }

    /// False once it has run out of room, or rounding has spoilt it.
    [[nodiscard]] bool isValid() const { return valid_; }
    [[nodiscard]] bool full() const { return points_.full(); }

    [[nodiscard]] const Facet& nearestFacet() const {
        assert(!facets_.empty());
        return *std::min_element(facets_.begin(), facets_.end(), [](const Facet& x, const Facet& y) {
            return x.plane.offset < y.plane.offset;
        });
    }

    /// Replaces the facets that `apex` sees with a fan from their horizon.
    void expandTo(const MinkowskiPoint& apex) {
        Horizon horizon;
        for (std::size_t i = facets_.size(); i-- > 0;) {
            if (facets_[i].plane.heightOf(apex.point) <= tuning::epaVisibleHeight * tolerance_) continue;
            const std::array<Index, 3> corners = facets_[i].corners;
            toggle(horizon, {corners[0], corners[1]});
            toggle(horizon, {corners[1], corners[2]});
            toggle(horizon, {corners[2], corners[0]});
            facets_[i] = facets_.back();
            facets_.pop_back();
        }
        const auto tip = static_cast<Index>(points_.size());
        points_.push_back(apex);
        for (const HorizonEdge& edge : horizon) valid_ = valid_ && addFacet(edge.from, edge.to, tip);
        valid_ = valid_ && !horizon.empty();
    }

    /// The point of A that stands for `target`, a point of the polytope's surface.
    [[nodiscard]] Vec3d pointOnA(const Vec3d& target) const {
        double highest = -infinity;
        for (const Facet& facet : facets_) highest = std::max(highest, facet.plane.heightOf(target));
        Vec3d onA = points_[0].onA;
        double minSquaredDistance = infinity;
        for (const Facet& facet : facets_) {
            if (facet.plane.heightOf(target) < highest - tuning::epaWitnessTolerance * tolerance_) continue;
            const auto [i, j, k] = facet.corners;
            const NearestPoint foot = nearestOnTriangle(at(i) - target, at(j) - target, at(k) - target);
            if (foot.point.squaredNorm() >= minSquaredDistance) continue;
            minSquaredDistance = foot.point.squaredNorm();
            onA = foot.weights[0] * points_[i].onA + foot.weights[1] * points_[j].onA +
                  foot.weights[2] * points_[k].onA;
        }
        return onA;
    }

private:
    static constexpr std::size_t maxPoints = tuning::epaMaxVertices;
    static constexpr std::size_t maxFacets = 2 * maxPoints;
    static_assert(maxPoints <= std::numeric_limits<Index>::max());

    struct HorizonEdge {
        Index from;
        Index to;
    };
    using Horizon = InplaceVector<HorizonEdge, 3 * maxFacets>;

    /// An edge that two removed facets share is no part of the horizon.
    static void toggle(Horizon& horizon, HorizonEdge edge) {
        for (HorizonEdge& other : horizon) {
            if (other.from != edge.to || other.to != edge.from) continue;
            other = horizon.back();
            return horizon.pop_back();
        }
        horizon.push_back(edge);
    }

    [[nodiscard]] const Vec3d& at(Index index) const { return points_[index].point; }

    bool addFacet(Index i, Index j, Index k) {
        const Vec3d across = (at(j) - at(i)).cross(at(k) - at(i));
        const double length = across.norm();
        if (!(length > 0) || facets_.full()) return false;
        const Vec3d normal = across * (1 / length);
        facets_.push_back({{normal, normal.dot(at(i))}, {i, j, k}});
        return true;
    }

    InplaceVector<MinkowskiPoint, maxPoints> points_;
    InplaceVector<Facet, maxFacets> facets_;
    double tolerance_;
    bool valid_;
};

Vec3d acrossSimplex(const Simplex& simplex) {
    if (simplex.size() == 1) return Vec3d::UnitY();
    const Vec3d first = simplex[1].point - simplex[0].point;
    const Vec3d normal = first.cross(simplex.back().point - simplex[0].point);
    return simplex.size() == 3 && normal.squaredNorm() > 0 ? normal.normalized() : acrossAxis(first);
}

/// Keeps `direction` as the axis if it is the best so far. Returns the difference's farthest point along
/// it.
MinkowskiPoint tryAxis(const MinkowskiDifference& difference, const Vec3d& direction, ContactAxis& best) {
    MinkowskiPoint farthest = difference.support(direction);
    const double separation = -direction.dot(farthest.point);
    if (separation > best.separation) {
        best.normal = -direction;
        best.separation = separation;
    }
    return farthest;
}

/// False where the difference ends at the simplex, so that the penetration is zero.
bool growToTetrahedron(const MinkowskiDifference& difference, Simplex& simplex, ContactAxis& best) {
    while (!simplex.full()) {
        const Vec3d direction = acrossSimplex(simplex);
        const MinkowskiPoint farthest = tryAxis(difference, direction, best);
        if (!(direction.dot(farthest.point - simplex[0].point) >
              tuning::epaMinThickness * difference.tolerance))
            return false;
        simplex.push_back(farthest);
    }
    return true;
}

/// Local descent for when EPA gives out, as it does in deep overlap of round shapes: with A moved just clear
/// along an axis, the axis between the closest points is a better one.
void refineAxis(MinkowskiDifference difference, ContactAxis& best) {
    const double clearance = tuning::epaRefineClearance * difference.tolerance;
    for (int round = 0; round < tuning::epaRefineIterations; ++round) {
        difference.translation = (clearance - best.separation) * best.normal;
        ContactAxis axis = best;
        Simplex simplex;
        if (findDistance(difference, infinity, axis, simplex) != Proximity::Apart) return;
        axis.separation -= axis.normal.dot(difference.translation);
        const double gain = axis.separation - best.separation;
        best = axis;
        if (gain <= difference.tolerance) return;
    }
}

}  // namespace

ContactAxis findPenetration(const MinkowskiDifference& difference, const ContactAxis& start,
                            Simplex simplex) {
    assert(!simplex.empty());
    ContactAxis best = start;
    if (!growToTetrahedron(difference, simplex, best)) return best;

    ExpandingPolytope polytope(simplex, difference.tolerance);
    while (polytope.isValid()) {
        const ExpandingPolytope::Facet& facet = polytope.nearestFacet();
        const MinkowskiPoint farthest = tryAxis(difference, facet.plane.normal, best);
        if (-best.separation - facet.plane.offset <= difference.tolerance) {
            best.pointOnA = polytope.pointOnA(best.separation * best.normal);
            return best;
        }
        if (polytope.full()) break;
        polytope.expandTo(farthest);
    }
    refineAxis(difference, best);
    return best;
}

}  // namespace nwphx
