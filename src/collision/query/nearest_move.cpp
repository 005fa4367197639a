// Bounds are taken one by one. Where the best move so far breaks the next, the new best lies on that plane,
// which leaves the same problem in one dimension less. So the answer is exact, however sharp a corner is.
#include "collision/query/nearest_move.hpp"

#include <algorithm>

namespace nwphx {
namespace {

/// In a space that is stretched so that distance is plain.
class MoveSearch {
public:
    MoveSearch(const Vec3& wanted, std::span<const MoveBound> bounds, double weightOfY)
        : bounds_(bounds),
          stretch_(1, weightOfY, 1),
          wanted_(wanted.cast<double>().cwiseProduct(stretch_)),
          noise_(1e-6 * wanted.norm()) {}

    [[nodiscard]] Vec3 best() const {
        Vec3d move = wanted_;
        for (std::size_t i = 0; i < bounds_.size(); ++i) {
            if (roomAt(i, move) < -noise_) move = bestOnPlane(i);
        }
        // Planes that are all but parallel can defeat the search. A shorter move is always allowed.
        double share = 1;
        for (std::size_t i = 0; i < bounds_.size(); ++i) {
            if (roomAt(i, move) < -100 * noise_)
                share = std::min(share, bounds_[i].gap / -normalOf(i).dot(move));
        }
        return finiteOrZero((move.cwiseQuotient(stretch_) * share).cast<float>());
    }

private:
    [[nodiscard]] Vec3d normalOf(std::size_t i) const {
        return bounds_[i].normal.cast<double>().cwiseQuotient(stretch_);
    }
    [[nodiscard]] double roomAt(std::size_t i, const Vec3d& move) const {
        return normalOf(i).dot(move) + bounds_[i].gap;
    }

    [[nodiscard]] Vec3d bestOnPlane(std::size_t i) const {
        const Vec3d normal = normalOf(i);
        const Vec3d nearest = wanted_ - normal * (roomAt(i, wanted_) / normal.squaredNorm());
        Vec3d move = nearest;
        for (std::size_t j = 0; j < i; ++j) {
            const Vec3d along = normal.cross(normalOf(j));
            if (roomAt(j, move) >= -noise_ || along.squaredNorm() < 1e-18) continue;
            const Vec3d across = along.cross(normal);
            move = bestOnLine(nearest - across * (roomAt(j, nearest) / across.dot(normalOf(j))),
                              along.normalized(), j);
        }
        return move;
    }

    /// `nearest` is the best of the whole line.
    [[nodiscard]] Vec3d bestOnLine(const Vec3d& nearest, const Vec3d& along, std::size_t boundCount) const {
        Vec3d move = nearest;
        for (std::size_t k = 0; k < boundCount; ++k) {
            const double slope = normalOf(k).dot(along);
            if (roomAt(k, move) < -noise_ && std::abs(slope) > 1e-9)
                move -= along * (roomAt(k, move) / slope);
        }
        return move;
    }

    std::span<const MoveBound> bounds_;
    Vec3d stretch_;
    Vec3d wanted_;
    double noise_;
};

}  // namespace

Vec3 nearestMove(const Vec3& wanted, std::span<const MoveBound> bounds, double weightOfY) {
    return MoveSearch(wanted, bounds, weightOfY).best();
}

}  // namespace nwphx
