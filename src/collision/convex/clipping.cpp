#include "collision/convex/clipping.hpp"

#include <cassert>

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

/// A part of a segment, as fractions of its length.
struct SegmentRange {
    double from = 0;
    double to = 1;

    [[nodiscard]] bool empty() const { return !(from <= to); }
};

constexpr SegmentRange emptyRange{1, 0};

/// The clipping volume of a polygon or disc: its extrusion along the direction `outward` that it faces.
class FeaturePrism {
public:
    FeaturePrism(const SupportFeature& feature, const Vec3d& outward, double tolerance)
        : feature_(feature),
          outward_(outward),
          heightScale_(1 / feature.plane.normal.dot(outward)),
          tolerance_(tolerance) {
        assert(feature.hasArea());
        if (feature.kind == SupportFeature::Kind::Disc) return;
        const Vec3d* from = &feature.corners.back();
        for (const Vec3d& to : feature.corners) {
            const Vec3d normal = (to - *from).cross(outward);
            sidePlanes_.push_back({normal, normal.dot(to), tolerance * normal.lpNorm<1>()});
            from = &to;
        }
    }

    /// How far `point` lies over the feature, along the prism.
    [[nodiscard]] double heightOf(const Vec3d& point) const {
        return feature_.plane.heightOf(point) * heightScale_;
    }

    [[nodiscard]] bool contains(const Vec3d& point) const {
        if (sidePlanes_.empty())
            return fromCentre(point).squaredNorm() <= square(feature_.radius + tolerance_);
        for (const SidePlane& side : sidePlanes_) {
            if (side.normal.dot(point) - side.offset > side.tolerance) return false;
        }
        return true;
    }

    [[nodiscard]] SegmentRange clip(const Vec3d& start, const Vec3d& end) const {
        if (sidePlanes_.empty()) return clipToCircle(fromCentre(start), fromCentre(end));
        SegmentRange inside;
        for (const SidePlane& side : sidePlanes_) {
            const double startOut = side.normal.dot(start) - side.offset;
            const double endOut = side.normal.dot(end) - side.offset;
            if (std::max(startOut, endOut) <= side.tolerance) continue;
            if (std::min(startOut, endOut) > side.tolerance) return emptyRange;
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
    struct SidePlane {
        Vec3d normal;  ///< outward, of any length; the offset and tolerance are scaled to suit
        double offset;
        double tolerance;
    };

    [[nodiscard]] Vec3d fromCentre(const Vec3d& point) const {
        return point - heightOf(point) * outward_ - feature_.centre;
    }

    [[nodiscard]] SegmentRange clipToCircle(const Vec3d& start, const Vec3d& end) const {
        const Vec3d along = end - start;
        const double squaredLength = along.squaredNorm();
        if (!(squaredLength > 0)) return emptyRange;
        const double middle = -start.dot(along) / squaredLength;
        const double room = square(feature_.radius) - (start + middle * along).squaredNorm();
        if (room < 0) return emptyRange;
        const double half = std::sqrt(room / squaredLength);
        return {std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
    }

    const SupportFeature& feature_;
    Vec3d outward_;
    double heightScale_;
    double tolerance_;
    InplaceVector<SidePlane, SupportFeature::maxCorners> sidePlanes_;  ///< none for a disc
};

/// Clips an incident feature against a reference feature, which faces `up`.
class FeatureClipper {
public:
    FeatureClipper(const SupportFeature& reference, const SupportFeature& incident, bool incidentIsA,
                   const Vec3d& up, const ClipLimits& limits, ClippedPoints& points)
        : reference_(reference),
          incident_(incident),
          incidentIsA_(incidentIsA),
          up_(up),
          limits_(limits),
          points_(points) {}

    /// For a reference with area. The incident feature may be a disc only if the reference is one.
    void clipToArea() {
        assert(incident_.kind != SupportFeature::Kind::Disc || reference_.kind == SupportFeature::Kind::Disc);
        const FeaturePrism prism(reference_, up_, limits_.tolerance);
        if (incident_.kind == SupportFeature::Kind::Point || incident_.kind == SupportFeature::Kind::Disc) {
            for (const Vec3d& corner : incident_.corners) addIfInside(prism, corner);
        } else if (incident_.kind == SupportFeature::Kind::Line) {
            addEdge(prism, incident_.corners[0], incident_.corners[1], true);
        } else {
            const Vec3d* from = &incident_.corners.back();
            for (const Vec3d& to : incident_.corners) {
                addEdge(prism, *from, to, false);
                from = &to;
            }
        }
        if (incident_.hasArea()) addReferenceCorners();
    }

    /// For two lines. They share more than a point only if they are nearly parallel.
    void clipToLine() {
        assert(reference_.corners.size() == 2 && incident_.corners.size() == 2);
        const Vec3d along = reference_.corners[1] - reference_.corners[0];
        const Vec3d flat = along - along.dot(up_) * up_;
        const Vec3d incidentAlong = incident_.corners[1] - incident_.corners[0];
        const double run = flat.dot(incidentAlong);
        if (!(square(run) > tuning::clipParallelSquaredCosine * flat.squaredNorm() *
                                incidentAlong.cross(up_).squaredNorm()))
            return;

        const double first = flat.dot(reference_.corners[0] - incident_.corners[0]) / run;
        const double second = first + flat.squaredNorm() / run;
        const SegmentRange shared{std::max(std::min(first, second), 0.0),
                                  std::min(std::max(first, second), 1.0)};
        if (shared.empty()) return;
        for (const double fraction : {shared.from, shared.to}) {
            const Vec3d onIncident = incident_.corners[0] + fraction * incidentAlong;
            addOverLine(onIncident, reference_.corners[0] + (fraction - first) / (second - first) * along);
        }
    }

private:
    void add(const Vec3d& onIncident, double separation) {
        if (!(separation <= limits_.margin)) return;
        const Vec3d onA = incidentIsA_ ? onIncident : Vec3d(onIncident - separation * up_);
        points_.push_back(
            {onA.cast<float>(), static_cast<float>(std::max(separation, limits_.minSeparation))});
    }

    void addIfInside(const FeaturePrism& prism, const Vec3d& onIncident) {
        if (prism.contains(onIncident)) add(onIncident, prism.heightOf(onIncident));
    }

    /// A polygon's next edge brings this one's end, so that is added only `withEnd`.
    void addEdge(const FeaturePrism& prism, const Vec3d& start, const Vec3d& end, bool withEnd) {
        const double startHeight = prism.heightOf(start);
        const double endHeight = prism.heightOf(end);
        if (std::min(startHeight, endHeight) > limits_.margin) return;
        const SegmentRange inside = prism.clip(start, end);
        if (inside.empty()) return;
        const auto addAt = [&](double fraction) {
            add(start + fraction * (end - start), startHeight + fraction * (endHeight - startHeight));
        };
        addAt(inside.from);
        if (withEnd || inside.to < 1) addAt(inside.to);
    }

    /// Where the lines pass beside each other, their surfaces have curved away.
    void addOverLine(const Vec3d& onIncident, const Vec3d& onReference) {
        const double height = up_.dot(onIncident - onReference);
        const Vec3d aside = onIncident - onReference - height * up_;
        const double radius = reference_.radius + incident_.radius;
        if (aside.squaredNorm() > square(tuning::clipLineOffsetRatio * radius + limits_.tolerance)) return;
        const double drop = radius - std::sqrt(std::max(square(radius) - aside.squaredNorm(), 0.0));
        const double incidentWeight = radius > 0 ? incident_.radius / radius : 0;
        add(onIncident + incidentWeight * (drop * up_ - aside), height + drop);
    }

    void addReferenceCorners() {
        const double maxHeight = limits_.margin * -incident_.plane.normal.dot(up_);
        const auto isNear = [&](const Vec3d& corner) {
            return incident_.plane.heightOf(corner) <= maxHeight;
        };
        if (incident_.kind != SupportFeature::Kind::Disc &&
            std::none_of(reference_.corners.begin(), reference_.corners.end(), isNear))
            return;
        const FeaturePrism prism(incident_, -up_, limits_.tolerance);
        for (const Vec3d& corner : reference_.corners) {
            const double height = prism.heightOf(corner);
            if (height <= limits_.margin && prism.contains(corner)) add(corner + height * up_, height);
        }
        if (incident_.kind == SupportFeature::Kind::Disc) addLens(prism);
    }

    /// The tips and flanks of the lens where two discs overlap in part. Each counts as the largest circle
    /// within its slanted outline.
    void addLens(const FeaturePrism& incidentPrism) {
        const double referenceRadius = reference_.radius * reference_.plane.normal.dot(up_);
        const double incidentRadius = incident_.radius * -incident_.plane.normal.dot(up_);
        const Vec3d offset = up_.cross(incident_.centre - reference_.centre).cross(up_);
        const double distance = offset.norm();
        const double nested = std::abs(referenceRadius - incidentRadius) +
                              tuning::clipNestedDiscRatio * std::min(referenceRadius, incidentRadius);
        if (!(distance > nested && distance < referenceRadius + incidentRadius)) return;

        const Vec3d toward = offset / distance;
        const double chord =
            (square(distance) + square(referenceRadius) - square(incidentRadius)) / (2 * distance);
        const Vec3d aside =
            up_.cross(toward) * std::sqrt(std::max(square(referenceRadius) - square(chord), 0.0));
        for (const Vec3d& spoke :
             {Vec3d(chord * toward + aside), Vec3d(chord * toward - aside), Vec3d(referenceRadius * toward),
              Vec3d((distance - incidentRadius) * toward)}) {
            const Vec3d onIncident =
                reference_.centre + spoke + incidentPrism.heightOf(reference_.centre + spoke) * up_;
            add(onIncident, reference_.plane.heightOf(onIncident) / reference_.plane.normal.dot(up_));
        }
    }

    const SupportFeature& reference_;
    const SupportFeature& incident_;
    bool incidentIsA_;
    Vec3d up_;
    const ClipLimits& limits_;
    ClippedPoints& points_;
};

}  // namespace

void clipFeatures(const SupportFeature& ofA, const SupportFeature& ofB, const Vec3d& normal,
                  const ClipLimits& limits, ClippedPoints& points) {
    assert(!ofA.corners.empty() && !ofB.corners.empty());
    // The kinds alone choose the reference, so that no change of pose swaps the roles.
    const bool incidentIsA = ofA.kind <= ofB.kind;
    const SupportFeature& reference = incidentIsA ? ofB : ofA;
    const SupportFeature& incident = incidentIsA ? ofA : ofB;
    FeatureClipper clipper(reference, incident, incidentIsA, incidentIsA ? normal : Vec3d(-normal), limits,
                           points);
    if (reference.hasArea()) {
        clipper.clipToArea();
    } else if (incident.kind == SupportFeature::Kind::Line) {
        clipper.clipToLine();
    }
}

}  // namespace nwphx
