#include "collision/clipping.hpp"

namespace nwphx {
namespace {

/// A stretch of a segment, as shares of its length.
struct Stretch {
    double from = 0;
    double to = 1;

    [[nodiscard]] bool empty() const { return !(from <= to); }
};

constexpr Stretch noStretch{1, 0};

/// A polygon or disc, drawn out without end along the direction `outward` that it faces.
class FeaturePrism {
public:
    FeaturePrism(const Feature& feature, const Vec3d& outward, double slack)
        : feature_(feature),
          outward_(outward),
          stretch_(1 / feature.plane.normal.dot(outward)),
          slack_(slack) {
        if (feature.kind == Feature::Kind::Disc) return;
        const Vec3d* from = &feature.corners.back();
        for (const Vec3d& to : feature.corners) {
            const Vec3d normal = (to - *from).cross(outward);
            walls_.push_back({normal, normal.dot(to), slack * normal.lpNorm<1>()});
            from = &to;
        }
    }

    /// How far `point` lies over the feature, along the prism.
    [[nodiscard]] double heightOf(const Vec3d& point) const {
        return feature_.plane.heightOf(point) * stretch_;
    }

    [[nodiscard]] bool contains(const Vec3d& point) const {
        if (walls_.empty()) return fromCentre(point).squaredNorm() <= square(feature_.radius + slack_);
        for (const Wall& wall : walls_) {
            if (wall.normal.dot(point) - wall.offset > wall.slack) return false;
        }
        return true;
    }

    [[nodiscard]] Stretch clip(const Vec3d& start, const Vec3d& end) const {
        if (walls_.empty()) return clipToRim(fromCentre(start), fromCentre(end));
        Stretch inside;
        for (const Wall& wall : walls_) {
            const double startOut = wall.normal.dot(start) - wall.offset;
            const double endOut = wall.normal.dot(end) - wall.offset;
            if (std::max(startOut, endOut) <= wall.slack) continue;
            if (std::min(startOut, endOut) > wall.slack) return noStretch;
            const double crossing = std::clamp(startOut / (startOut - endOut), 0.0, 1.0);
            if (startOut > endOut) {
                inside.from = std::max(inside.from, crossing);
            } else {
                inside.to = std::min(inside.to, crossing);
            }
        }
        return inside;
    }

private:
    struct Wall {
        Vec3d normal;  ///< outward, of any length; the offset and slack are scaled to suit
        double offset;
        double slack;
    };

    [[nodiscard]] Vec3d fromCentre(const Vec3d& point) const {
        return point - heightOf(point) * outward_ - feature_.centre;
    }

    [[nodiscard]] Stretch clipToRim(const Vec3d& start, const Vec3d& end) const {
        const Vec3d along = end - start;
        const double squaredLength = along.squaredNorm();
        if (!(squaredLength > 0)) return noStretch;
        const double middle = -start.dot(along) / squaredLength;
        const double room = square(feature_.radius) - (start + middle * along).squaredNorm();
        if (room < 0) return noStretch;
        const double half = std::sqrt(room / squaredLength);
        return {std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
    }

    const Feature& feature_;
    Vec3d outward_;
    double stretch_;
    double slack_;
    InplaceVector<Wall, Feature::maxCorners> walls_;  ///< none for a disc
};

/// Finds the patch between a `base` feature, which faces `up`, and the `top` one over it.
class FeatureClipper {
public:
    FeatureClipper(const Feature& base, const Feature& top, bool topIsA, const Vec3d& up,
                   const ClipLimits& limits, PatchPoints& points)
        : base_(base), top_(top), topIsA_(topIsA), up_(up), limits_(limits), points_(points) {}

    /// For a base with area. The top may be a disc only if the base is one.
    void clipToArea() {
        const FeaturePrism prism(base_, up_, limits_.slack);
        if (top_.kind == Feature::Kind::Point || top_.kind == Feature::Kind::Disc) {
            for (const Vec3d& corner : top_.corners) addIfInside(prism, corner);
        } else if (top_.kind == Feature::Kind::Line) {
            addEdge(prism, top_.corners[0], top_.corners[1], true);
        } else {
            const Vec3d* from = &top_.corners.back();
            for (const Vec3d& to : top_.corners) {
                addEdge(prism, *from, to, false);
                from = &to;
            }
        }
        if (top_.hasArea()) addBaseCorners();
    }

    /// For two lines. They share more than a point only if they are nearly parallel.
    void clipToLine() {
        const Vec3d along = base_.corners[1] - base_.corners[0];
        const Vec3d flat = along - along.dot(up_) * up_;
        const Vec3d topAlong = top_.corners[1] - top_.corners[0];
        const double run = flat.dot(topAlong);
        if (!(square(run) > 0.98 * flat.squaredNorm() * topAlong.cross(up_).squaredNorm())) return;

        const double first = flat.dot(base_.corners[0] - top_.corners[0]) / run;
        const double second = first + flat.squaredNorm() / run;
        const Stretch shared{std::max(std::min(first, second), 0.0), std::min(std::max(first, second), 1.0)};
        if (shared.empty()) return;
        for (const double share : {shared.from, shared.to}) {
            const Vec3d onTop = top_.corners[0] + share * topAlong;
            addOverLine(onTop, base_.corners[0] + (share - first) / (second - first) * along);
        }
    }

private:
    void add(const Vec3d& onTop, double separation) {
        if (!(separation <= limits_.margin)) return;
        const Vec3d onA = topIsA_ ? onTop : Vec3d(onTop - separation * up_);
        points_.push_back({onA.cast<float>(), static_cast<float>(std::max(separation, limits_.least))});
    }

    void addIfInside(const FeaturePrism& prism, const Vec3d& onTop) {
        if (prism.contains(onTop)) add(onTop, prism.heightOf(onTop));
    }

    /// A polygon's next edge brings this one's end, so that is added only `withEnd`.
    void addEdge(const FeaturePrism& prism, const Vec3d& start, const Vec3d& end, bool withEnd) {
        const double startHeight = prism.heightOf(start);
        const double endHeight = prism.heightOf(end);
        if (std::min(startHeight, endHeight) > limits_.margin) return;
        const Stretch inside = prism.clip(start, end);
        if (inside.empty()) return;
        const auto addAt = [&](double share) {
            add(start + share * (end - start), startHeight + share * (endHeight - startHeight));
        };
        addAt(inside.from);
        if (withEnd || inside.to < 1) addAt(inside.to);
    }

    /// Where the lines pass beside each other, their surfaces have curved away.
    void addOverLine(const Vec3d& onTop, const Vec3d& onBase) {
        const double height = up_.dot(onTop - onBase);
        const Vec3d aside = onTop - onBase - height * up_;
        const double radius = base_.radius + top_.radius;
        if (aside.squaredNorm() > square(0.1 * radius + limits_.slack)) return;
        const double drop = radius - std::sqrt(std::max(square(radius) - aside.squaredNorm(), 0.0));
        const double shareOfTop = radius > 0 ? top_.radius / radius : 0;
        add(onTop + shareOfTop * (drop * up_ - aside), height + drop);
    }

    void addBaseCorners() {
        const double reach = limits_.margin * -top_.plane.normal.dot(up_);
        const auto isNear = [&](const Vec3d& corner) { return top_.plane.heightOf(corner) <= reach; };
        if (top_.kind != Feature::Kind::Disc &&
            std::none_of(base_.corners.begin(), base_.corners.end(), isNear))
            return;
        const FeaturePrism prism(top_, -up_, limits_.slack);
        for (const Vec3d& corner : base_.corners) {
            const double height = prism.heightOf(corner);
            if (height <= limits_.margin && prism.contains(corner)) add(corner + height * up_, height);
        }
        if (top_.kind == Feature::Kind::Disc) addLens(prism);
    }

    /// The tips and flanks of the lens where two discs overlap in part. Each counts as the largest circle
    /// within its slanted outline.
    void addLens(const FeaturePrism& topPrism) {
        const double baseRadius = base_.radius * base_.plane.normal.dot(up_);
        const double topRadius = top_.radius * -top_.plane.normal.dot(up_);
        const Vec3d offset = up_.cross(top_.centre - base_.centre).cross(up_);
        const double distance = offset.norm();
        const double nested = std::abs(baseRadius - topRadius) + 0.05 * std::min(baseRadius, topRadius);
        if (!(distance > nested && distance < baseRadius + topRadius)) return;

        const Vec3d toward = offset / distance;
        const double chord = (square(distance) + square(baseRadius) - square(topRadius)) / (2 * distance);
        const Vec3d aside = up_.cross(toward) * std::sqrt(std::max(square(baseRadius) - square(chord), 0.0));
        for (const Vec3d& spoke : {Vec3d(chord * toward + aside), Vec3d(chord * toward - aside),
                                   Vec3d(baseRadius * toward), Vec3d((distance - topRadius) * toward)}) {
            const Vec3d onTop = base_.centre + spoke + topPrism.heightOf(base_.centre + spoke) * up_;
            add(onTop, base_.plane.heightOf(onTop) / base_.plane.normal.dot(up_));
        }
    }

    const Feature& base_;
    const Feature& top_;
    bool topIsA_;
    Vec3d up_;
    const ClipLimits& limits_;
    PatchPoints& points_;
};

}  // namespace

void clipFeatures(const Feature& ofA, const Feature& ofB, const Vec3d& normal, const ClipLimits& limits,
                  PatchPoints& points) {
    // The kinds alone choose the base, so that no change of pose swaps the roles.
    const bool topIsA = ofA.kind <= ofB.kind;
    const Feature& base = topIsA ? ofB : ofA;
    const Feature& top = topIsA ? ofA : ofB;
    FeatureClipper clipper(base, top, topIsA, topIsA ? normal : Vec3d(-normal), limits, points);
    if (base.hasArea()) {
        clipper.clipToArea();
    } else if (top.kind == Feature::Kind::Line) {
        clipper.clipToLine();
    }
}

}  // namespace nwphx
