// The midphase: breaks a pair of shapes into convex parts of A, and the sub-shapes of B that each may hit.
#pragma once

#include "collision/mesh/local_triangle.hpp"
#include "collision/shape_pair.hpp"

namespace nwphx {

/// A convex part of A. The sub-shapes that it may hit are given in its frame.
struct MovingPart {
    const Convex& convex;
    Pose pose;    ///< in world axes, from A's origin
    Vec3 motion;  ///< in its own frame
    float margin;
};

class SubShapeVisitor {
public:
    /// Comes before the first sub-shape of a part, if it has any.
    virtual void beginPart(const MovingPart& part) = 0;
    virtual void endPart() = 0;

    virtual void visitConvex(const Convex& convex, const Pose& pose) = 0;
    virtual void visitHalfSpace(const UnitPlane& surface) = 0;
    virtual void visitTriangle(const LocalTriangle& triangle) = 0;

    /// The fraction of the motion that is still of interest. A visit may lower it.
    double limit = 1;

protected:
    ~SubShapeVisitor() = default;
};

/// Visits at least the sub-shapes that come within `margin` of a part along the pair's motion, but no
/// triangle that has the part's centroid behind it or that the pair's filter refuses. A small part of a large
/// compound has a motion of its own, and less of the margin.
void visitSubShapes(const ShapePair& pair, float margin, SubShapeVisitor& visitor);

}  // namespace nwphx
