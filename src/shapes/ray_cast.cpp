// Ray casts against each kind of shape, in closed form and in double precision.
#include <cassert>

#include "shapes/shape.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

/// The fractions between which an endless line is inside a convex shape.
struct Chord {
    double entry = -infinity;
    double exit = infinity;
    Vec3d normal = Vec3d::UnitY();  ///< at the entry, of any length

    static Chord none() { return {infinity, -infinity}; }
    [[nodiscard]] bool exists() const { return entry <= exit; }
    [[nodiscard]] bool holdsStart() const { return entry < 0 && exit > 0; }

    /// Keeps what lies behind a plane. The line starts `height` above it, and rises by `rate`.
    void clip(double height, double rate, const Vec3d& planeNormal) {
        if (rate > 0) {
            exit = std::min(exit, -height / rate);
        } else if (rate == 0) {
            if (height > 0) *this = none();
        } else if (const double crossing = -height / rate; crossing > entry) {
            entry = crossing;
            normal = planeNormal;
        }
    }
};

/// The roots of a t^2 + 2 b t + c, in order and without cancellation. Callers find the discriminant
/// b^2 - a c from a cross product, which is more exact.
Chord betweenRoots(double a, double b, double c, double discriminant) {
    if (discriminant < 0) return Chord::none();
    const double root = std::sqrt(discriminant);
    const double q = b > 0 ? -b - root : root - b;
    if (q == 0) return a != 0 ? Chord{0, 0} : c <= 0 ? Chord() : Chord::none();
    const double far = a != 0 ? q / a : q * infinity;
    return {std::min(far, c / q), std::max(far, c / q)};
}

Chord chordOfBall(const Vec3d& start, const Vec3d& delta, double radius) {
    const double a = delta.squaredNorm();
    Chord chord = betweenRoots(a, start.dot(delta), start.squaredNorm() - square(radius),
                               a * square(radius) - start.cross(delta).squaredNorm());
    if (std::isfinite(chord.entry)) chord.normal = start + chord.entry * delta;
    return chord;
}

struct ChordFinder {
    Vec3d start;
    Vec3d delta;
    double padding;  ///< how far rounding may have moved the shape from where it was meant to be

    Chord operator()(const Sphere& sphere) const { return chordOfBall(start, delta, sphere.radius); }

    Chord operator()(const Ellipsoid& ellipsoid) const {
        const Vec3d axes = ellipsoid.semiAxes.cast<double>();
        Chord chord = chordOfBall(start.cwiseQuotient(axes), delta.cwiseQuotient(axes), 1);
        chord.normal = chord.normal.cwiseQuotient(axes);
        return chord;
    }

    Chord operator()(const Cylinder& cylinder) const {
        const Chord tube = chordOfBall({start.x(), 0, start.z()}, {delta.x(), 0, delta.z()}, cylinder.radius);
        return betweenEnds(tube, cylinder.halfHeight);
    }

    Chord operator()(const Capsule& capsule) const {
        Chord whole = (*this)(Cylinder{capsule.radius, capsule.halfLength});
        if (!whole.exists()) whole = Chord::none();
        for (const double y : {-capsule.halfLength, capsule.halfLength}) {
            const Chord cap = chordOfBall(start - Vec3d(0, y, 0), delta, capsule.radius);
            const double exit = std::max(whole.exit, cap.exit);
            if (cap.entry <= whole.entry) whole = cap;
            whole.exit = exit;
        }
        return whole;
    }

    // Measured from the tip and scaled, the surface is x^2 + z^2 = y^2, which has a mirror image above.
    Chord operator()(const Cone& cone) const {
        const Vec3d scale(1, 0.5 * cone.radius / cone.halfHeight, 1);
        const Vec3d from = (start - Vec3d(0, cone.halfHeight, 0)).cwiseProduct(scale);
        const Vec3d along = delta.cwiseProduct(scale);
        const auto form = [](const Vec3d& u, const Vec3d& v) {
            return u.x() * v.x() + u.z() * v.z() - u.y() * v.y();
        };
        const double a = form(along, along);
        const double discriminant = form(from.cross(along), from.cross(along));
        Chord chord = betweenRoots(a, form(from, along), form(from, from),
                                   a > 0 ? discriminant : std::max(discriminant, 0.0));
        // A steep line is inside beyond the roots, and goes down into the real cone.
        if (a < 0) chord = along.y() < 0 ? Chord{chord.exit, infinity} : Chord{-infinity, chord.entry};
        if (std::isfinite(chord.entry)) {
            Vec3d point = from + chord.entry * along;
            // A rising line through the tip hits the side that faces it.
            if (point.x() == 0 && point.z() == 0 && along.y() > 0) point = -along;
            const double radius = std::sqrt(square(point.x()) + square(point.z()));
            if (radius > 0) chord.normal = Vec3d(point.x(), radius * scale.y(), point.z());
        }
        return betweenEnds(chord, cone.halfHeight);
    }

    // Clips the line by each face plane (Cyrus-Beck). The planes are padded by their rounding error, so that
    // no ray slips past a corner or between flush parts. The entry is then put back on the true plane.
    Chord operator()(const Hull& hull) const {
        constexpr double epsilon = std::numeric_limits<float>::epsilon();
        Chord chord;
        double trueEntry = -infinity;
        for (const Hull::Face& face : hull.faces) {
            const Vec3d normal = face.normal.cast<double>();
            const double height = normal.dot(start) - face.offset;
            const double rate = normal.dot(delta);
            const double entryBefore = chord.entry;
            chord.clip(height - padding - epsilon * std::abs(face.offset), rate, normal);
            if (!chord.exists()) return chord;
            if (chord.entry != entryBefore) trueEntry = -height / rate;
        }
        chord.entry = std::min(trueEntry, chord.exit);
        return chord;
    }

    [[nodiscard]] Chord betweenEnds(Chord chord, double halfHeight) const {
        chord.clip(start.y() - halfHeight, delta.y(), Vec3d::UnitY());
        chord.clip(-start.y() - halfHeight, -delta.y(), -Vec3d::UnitY());
        return chord;
    }
};

/// A distant line is restarted at its closest approach to the shape, which avoids cancellation in the normal.
Chord chordOf(const Convex& convex, const Vec3d& start, const Vec3d& delta, double outerRadius,
              double padding) {
    const double skipped = start.squaredNorm() > square(tuning::rayRecentreDistance * outerRadius)
                               ? -start.dot(delta) / delta.squaredNorm()
                               : 0;
    Chord chord = std::visit(ChordFinder{start + skipped * delta, delta, padding}, convex);
    chord.entry += skipped;
    chord.exit += skipped;
    return chord;
}

std::optional<RayHit> hitAtEntry(const Chord& chord, double limit) {
    if (!chord.exists() || chord.entry < 0 || chord.entry > limit) return std::nullopt;
    return RayHit{chord.entry, chord.normal.normalized().cast<float>()};
}

struct RayCaster {
    const Ray& ray;
    double outerRadius;

    std::optional<RayHit> operator()(const NullShape& /*null*/) const { return std::nullopt; }
    std::optional<RayHit> operator()(const Level& level) const { return level.castRay(ray); }
    std::optional<RayHit> operator()(const Terrain& terrain) const { return terrain.castRay(ray); }

    std::optional<RayHit> operator()(const Floor& /*floor*/) const {
        Chord chord;
        chord.clip(ray.start.y(), ray.delta.y(), Vec3d::UnitY());
        return hitAtEntry(chord, ray.limit);
    }

    std::optional<RayHit> operator()(const Convex& convex) const {
        return hitAtEntry(chordOf(convex, ray.start, ray.delta, outerRadius, 0), ray.limit);
    }

    // However short the ray gets, it still hits the box of each part that it starts inside.
    std::optional<RayHit> operator()(const Compound& compound) const {
        const double padding = 2 * outerRadius * std::numeric_limits<float>::epsilon();
        std::optional<RayHit> nearest;
        bool startsInside = false;
        Ray rest = ray;
        compound.tree().castRay(rest, [&](std::uint32_t index) {
            const Part& part = compound.parts()[index];
            const Eigen::Quaterniond toPart = part.pose.rotation.cast<double>().normalized().conjugate();
            const Vec3d start = toPart * (ray.start - part.pose.position.cast<double>());
            Chord chord = chordOf(*part.convex, start, toPart * ray.delta, outerRadius, padding);
            chord.normal = toPart.conjugate() * chord.normal;
            startsInside = startsInside || chord.holdsStart();
            if (const std::optional<RayHit> hit = hitAtEntry(chord, rest.limit)) {
                nearest = hit;
                rest.limit = hit->fraction;
            }
        });
        return startsInside ? std::nullopt : nearest;
    }
};

}  // namespace

std::optional<RayHit> castRay(const Shape& shape, const Ray& ray) {
    assert(!(ray.limit < 0));
    return std::visit(RayCaster{ray, shape.outerRadius}, shape.geometry);
}

}  // namespace nwphx
