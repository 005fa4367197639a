// Projection on to an intersection of half-spaces, incrementally as in Seidel's linear programming. Where the
// best move so far violates the next plane, the new best lies on that plane, which leaves the same problem in
// one dimension less. So the answer is exact, however sharp a corner is.
#include "collision/query/plane_solver.hpp"

#include <algorithm>
#include <cassert>

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

/// Works in a space that is scaled so that the weighted distance is Euclidean.
class PlaneSolver {
public:
    PlaneSolver(const Vec3& wanted, std::span<const CollisionPlane> planes, double weightOfY)
        : planes_(planes),
          metric_(1, weightOfY, 1),
          wanted_(wanted.cast<double>().cwiseProduct(metric_)),
          noise_(tuning::planeSolverNoiseRatio * wanted.norm()) {}

    [[nodiscard]] Vec3 best() const {
        Vec3d move = wanted_;
        for (std::size_t i = 0; i < planes_.size(); ++i) {
            if (separationAt(i, move) < -noise_) move = bestOnPlane(i);
        }
        // Planes that are all but parallel can defeat the search. A shorter move is always allowed.
        double fraction = 1;
        for (std::size_t i = 0; i < planes_.size(); ++i) {
            if (separationAt(i, move) < -tuning::planeSolverFailureFactor * noise_)
                fraction = std::min(fraction, planes_[i].gap / -normalOf(i).dot(move));
        }
        return finiteOrZero((move.cwiseQuotient(metric_) * fraction).cast<float>());
    }

private:
    [[nodiscard]] Vec3d normalOf(std::size_t i) const {
        return planes_[i].normal.cast<double>().cwiseQuotient(metric_);
    }
    [[nodiscard]] double separationAt(std::size_t i, const Vec3d& move) const {
        return normalOf(i).dot(move) + planes_[i].gap;
    }

    [[nodiscard]] Vec3d bestOnPlane(std::size_t i) const {
        const Vec3d normal = normalOf(i);
        const Vec3d nearest = wanted_ - normal * (separationAt(i, wanted_) / normal.squaredNorm());
        Vec3d move = nearest;
        for (std::size_t j = 0; j < i; ++j) {
            const Vec3d along = normal.cross(normalOf(j));
            if (separationAt(j, move) >= -noise_ ||
                along.squaredNorm() < tuning::planeSolverParallelSquaredSine)
                continue;
            const Vec3d across = along.cross(normal);
            move = bestOnLine(nearest - across * (separationAt(j, nearest) / across.dot(normalOf(j))),
                              along.normalized(), j);
        }
        return move;
    }

    /// `nearest` is the best of the whole line.
    [[nodiscard]] Vec3d bestOnLine(const Vec3d& nearest, const Vec3d& along, std::size_t planeCount) const {
        Vec3d move = nearest;
        for (std::size_t k = 0; k < planeCount; ++k) {
            const double slope = normalOf(k).dot(along);
            if (separationAt(k, move) < -noise_ && std::abs(slope) > tuning::planeSolverParallelSine)
                move -= along * (separationAt(k, move) / slope);
        }
        return move;
    }

    std::span<const CollisionPlane> planes_;
    Vec3d metric_;
    Vec3d wanted_;
    double noise_;
};

}  // namespace

Vec3 solvePlanes(const Vec3& wanted, std::span<const CollisionPlane> planes, double weightOfY) {
    assert(weightOfY > 0);
    assert(std::ranges::none_of(planes, [](const CollisionPlane& plane) { return plane.gap < 0; }));
    return PlaneSolver(wanted, planes, weightOfY).best();
}

}  // namespace nwphx
