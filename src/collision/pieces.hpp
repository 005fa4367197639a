// Breaks a pair of shapes into convex parts of A and the simple pieces of B that each may meet.
#pragma once

#include "collision/facet.hpp"
#include "collision/shape_pair.hpp"

namespace nwphx {

/// A convex part of A. The pieces that it may meet are given in its frame.
struct MovingPart {
    const Convex& convex;
    Pose pose;    ///< in world axes, from A's origin
    Vec3 motion;  ///< in its own frame
};

class PieceVisitor {
public:
    /// Comes before the first piece of a part, if it has any.
    virtual void beginPart(const MovingPart& part) = 0;
    virtual void endPart() = 0;

    virtual void visitConvex(const Convex& convex, const Pose& pose) = 0;
    virtual void visitHalfSpace(const UnitPlane& surface) = 0;
    virtual void visitFacet(const Facet& facet) = 0;

    /// The share of the motion that is still of interest. A visit may lower it.
    double limit = 1;

protected:
    ~PieceVisitor() = default;
};

/// Visits at least the pieces that come within `margin` of a part along the pair's motion, but no triangle
/// that has the part's centroid behind it or that the pair's filter refuses.
void visitPieces(const ShapePair& pair, float margin, PieceVisitor& visitor);

}  // namespace nwphx
