#include "collision/query/shape_cast.hpp"

#include <utility>

#include "collision/facet.hpp"

namespace nwphx {
namespace {

/// An overlap of up to this share of the shape's inner radius counts as resting.
constexpr double deepestRest = 0.1;

bool turnsBackOnStart(const QueryPiece& piece) {
    return piece.triangle != nullptr && piece.facing.dot(piece.triangle->corners[0]) > 0;
}

/// Within the angle that a Facet cannot tell from its face.
bool areAboutParallel(const Vec3d& a, const Vec3d& b) {
    return (a - b).squaredNorm() < square(3e-3);
}

bool isAboutFaceNormal(const QueryPiece& piece, const Vec3d& normal) {
    return piece.triangle != nullptr && areAboutParallel(normal, piece.facing);
}

/// Whether a triangle has this normal only when it is taken out of its surface, at an inner edge.
bool isGhostNormal(const QueryPiece& piece, const Vec3d& normal, bool barelyTouches) {
    if (piece.triangle == nullptr || isAboutFaceNormal(piece, normal)) return false;
    const TriangleCorners& corners = piece.triangle->corners;
    const TriangleCorners fromFirst{Vec3d::Zero(), corners[1] - corners[0], corners[2] - corners[0]};
    Facet facet;
    return facet.set(fromFirst, piece.triangle->bends, piece.facing) &&
           !facet.hasEdgeNormal(normal.cast<float>(), barelyTouches);
}

bool isGhostAtStart(const QueryShape& shape, const QueryPiece& piece, const ContactAxis& axis) {
    return isGhostNormal(piece, axis.normal, -axis.separation <= deepestRest * shape.size);
}

}  // namespace

class ShapeCast::SupportSeeker final : public QueryVisitor {
public:
    explicit SupportSeeker(ShapeCast& cast) : cast_(cast) { margin = cast.slackAlong(Vec3d::Ones()); }

    void visitHalfSpace(const FacePlane& surface) override { cast_.addSupport(surface); }

    void visitPiece(const QueryPiece& piece) override {
        const QueryShape& shape = cast_.shape_;
        if (turnsBackOnStart(piece) || cast_.supports_.full()) return;
        const std::optional<ContactAxis> axis = axisAtStart(shape, piece, margin);
        if (!axis) return;
        cast_.addSupport(
            piece.tangentPlane(isGhostAtStart(shape, piece, *axis) ? piece.facing : axis->normal));
    }

private:
    ShapeCast& cast_;
};

ShapeCast::ShapeCast(const QueryShape& shape, const Vec3d& start, const Vec3d& end)
    : shape_(shape),
      start_(start),
      length_((end - start).norm()),
      direction_((end - start) / length_),
      rank_(length_) {}

void ShapeCast::noteSupport(const Shape& other, const WorldPose& pose) {
    SupportSeeker seeker(*this);
    visitQueryPieces(shape_, start_, Vec3d::Zero(), other, pose, seeker);
}

bool ShapeCast::meet(const Shape& other, const WorldPose& pose) {
    visitQueryPieces(shape_, start_, length_ * direction_, other, pose, *this);
    return std::exchange(improved_, false);
}

void ShapeCast::addSupport(FacePlane plane) {
    const double depth = plane.offset + shape_.reachAlong(plane.normal);
    if (depth < -slackAlong(plane.normal) || depth > deepestRest * shape_.size) return;
    if (movesInto(plane.normal)) {
        pressed_ = plane.normal;
        return;
    }
    plane.offset += slackAlong(plane.normal);
    for (FacePlane& known : supports_) {
        if (known.normal.dot(plane.normal) < 1 - 1e-12) continue;
        known.offset = std::max(known.offset, plane.offset);
        return;
    }
    if (!supports_.full()) supports_.push_back(plane);
}

// The shape without its skin decides what is hit, so that it passes what it only grazes. The whole shape then
// gives the distance.
void ShapeCast::visitPiece(const QueryPiece& piece) {
    const auto hides = [&](const FacePlane& plane) {
        return piece.tangentPlane(plane.normal).offset <= plane.offset;
    };
    if (turnsBackOnStart(piece) || std::any_of(supports_.begin(), supports_.end(), hides)) return;
    const std::optional<Arrival> inner = advanceToDepth(shape_, piece, direction_, rank_, shape_.skin());
    if (!inner) return;
    if (inner->distance == 0) return meetAtStart(piece);

    const bool ghost = isGhostNormal(piece, inner->normal, true);
    if (ghost && !movesInto(piece.facing)) return;
    Arrival arrival = advanceToDepth(shape_, piece, direction_, inner->distance, 0).value_or(*inner);
    const bool onFace = ghost || (isAboutFaceNormal(piece, inner->normal) && movesInto(piece.facing));
    arrival.normal = onFace ? piece.facing : inner->normal;
    // The skin may be pierced only past a seam, though the shape has pressed on that surface from the start.
    if (pressed_ && areAboutParallel(*pressed_, arrival.normal) &&
        -arrival.distance * pressed_->dot(direction_) <= shape_.skin()) {
        arrival.distance = 0;
    }
    // A neighbour that is hit at the same spot knows the normal better.
    offer(inner->distance + (ghost ? shape_.skin() : 0), arrival, piece.triangle);
}

// The separation of convex shapes is a convex function of the travel: if it does not fall now, it never will.
void ShapeCast::meetAtStart(const QueryPiece& piece) {
    const std::optional<ContactAxis> axis = axisAtStart(shape_, piece, infinity);
    if (!axis) return;
    const bool ghost = isGhostAtStart(shape_, piece, *axis);
    const Vec3d normal = ghost ? piece.facing : axis->normal;
    if (movesInto(normal)) offer(ghost ? shape_.skin() : 0, {0, normal, axis->pointOnB()}, piece.triangle);
}

void ShapeCast::visitHalfSpace(const FacePlane& surface) {
    const Vec3d& normal = surface.normal;
    const double gap = -surface.offset - shape_.reachAlong(normal);
    const double closing = -normal.dot(direction_);
    if (!(closing > 0) || (gap <= slackAlong(normal) && !movesInto(normal))) return;
    const double rank = std::max(gap + shape_.skin(), 0.0) / closing;
    if (rank > rank_) return;
    const double distance = std::max(gap, 0.0) / closing;
    const Vec3d lowest = distance * direction_ + shape_.farthest(-normal);
    offer(rank, {distance, normal, lowest - surface.heightOf(lowest) * normal}, nullptr);
}

void ShapeCast::offer(double rank, const Arrival& arrival, const Triangle* triangle) {
    if (hit_ && rank >= rank_) return;
    hit_ = {arrival.distance, start_ + arrival.point, arrival.normal,
            triangle != nullptr ? triangle->materials.own : bodyMaterial};
    rank_ = std::min(rank, length_);
    limit = rank_ / length_;
    improved_ = true;
}

/// How far a path that is meant to follow a plane may leave it, since games give places and angles as floats.
double ShapeCast::slackAlong(const Vec3d& normal) const {
    constexpr double rounding = 2 * std::numeric_limits<float>::epsilon();
    const double ofPlace = rounding * normal.cwiseAbs().dot(start_.cwiseAbs());
    const double ofSlope = std::min(rounding * length_, 1e-3 * shape_.size);
    return std::min(shape_.skin() + ofPlace + ofSlope, deepestRest * shape_.size);
}

/// A steep path does so however short it is, or many short ones would creep through a wall.
bool ShapeCast::movesInto(const Vec3d& normal) const {
    constexpr double steepSine = 0.05;
    const double closing = -normal.dot(direction_);
    return closing > steepSine || closing * length_ > slackAlong(normal);
}

}  // namespace nwphx
