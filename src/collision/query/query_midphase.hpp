// The midphase of queries: breaks a shape into the sub-shapes that a shape cast or an overlap may hit. Unlike
// those of midphase.hpp they stay in double precision, since a cast may be any number of times as long as its
// shape. All are given in world axes, from where the query's shape starts.
#pragma once

#include "collision/query/query_shape.hpp"
#include "shapes/shape.hpp"

namespace nwphx {

/// A convex shape or a triangle.
struct QuerySubShape {
    const SupportShape& mapping;
    Vec3d origin;                        ///< of the coordinates of `mapping`
    Vec3d facing;                        ///< unit: a triangle's normal, or else roughly toward the start
    const Triangle* triangle = nullptr;  ///< if it is one
    double earliest = 0;                 ///< the shape cannot touch it before it has gone this far

    /// The plane with this normal that has the sub-shape just behind it.
    [[nodiscard]] FacePlane tangentPlane(const Vec3d& normal) const {
        return {normal, normal.dot(origin + mapping.farthest(normal))};
    }
};

class QueryVisitor {
public:
    virtual void visitSubShape(const QuerySubShape& subShape) = 0;

    /// The floor, or a terrain's slope above a centre that is sunk in it.
    virtual void visitHalfSpace(const FacePlane& surface) = 0;

    /// The fraction of the motion that is still of interest. A visit may lower it, or end the search by
    /// making it negative.
    double limit = 1;
    double margin = 0;  ///< a sub-shape this near is visited too

protected:
    ~QueryVisitor() = default;
};

/// Visits at least the sub-shapes of `other` that `shape` overlaps on its way from `start` by `motion`, and
/// triangles from either side.
void visitQuerySubShapes(const QueryShape& shape, const Vec3d& start, const Vec3d& motion, const Shape& other,
                         const WorldPose& pose, QueryVisitor& visitor);

}  // namespace nwphx
