// Breaks a shape into the simple pieces that a sweep or an overlap may meet. Unlike those of pieces.hpp they
// stay in double precision, since a sweep may be any number of times as long as its shape. All are given in
// world axes, from where the query's shape starts.
#pragma once

#include "collision/query/query_shape.hpp"
#include "shapes/shape.hpp"

namespace nwphx {

/// A convex solid or a triangle.
struct QueryPiece {
    const Solid& solid;
    Vec3d origin;                        ///< of the solid's coordinates
    Vec3d facing;                        ///< unit: a triangle's normal, or else roughly toward the start
    const Triangle* triangle = nullptr;  ///< if it is one

    /// The plane with this normal that has the piece just behind it.
    [[nodiscard]] FacePlane tangentPlane(const Vec3d& normal) const {
        return {normal, normal.dot(origin + solid.farthest(normal))};
    }
};

class QueryVisitor {
public:
    virtual void visitPiece(const QueryPiece& piece) = 0;

    /// The floor, or a terrain's slope above a centre that is sunk in it.
    virtual void visitHalfSpace(const FacePlane& surface) = 0;

    /// The share of the motion that is still of interest. A visit may lower it.
    double limit = 1;
    double margin = 0;  ///< a piece this near counts as touched

protected:
    ~QueryVisitor() = default;
};

/// Visits at least the pieces of `other` that `shape` touches on its way from `start` by `motion`, and
/// triangles from either side.
void visitQueryPieces(const QueryShape& shape, const Vec3d& start, const Vec3d& motion, const Shape& other,
                      const WorldPose& pose, QueryVisitor& visitor);

}  // namespace nwphx
