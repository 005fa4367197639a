#include "shapes/submerged.hpp"

#include <cassert>

#include "shapes/unit_check.hpp"
#include "shapes/volume_sum.hpp"

namespace nwphx {
namespace {

/// The angle, up to a right one, that has this sine and cosine. It is halved three times, and then a series.
double angleOf(double sine, double cosine) {
    double tangent = sine / (1 + cosine);
    for (int i = 0; i < 2; ++i) tangent /= 1 + std::sqrt(1 + square(tangent));
    const double x = square(tangent);
    double series = 0;
    for (const double factor : {1.0 / 15, 1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0}) {
        series = factor - x * series;
    }
    return 8 * tangent * series;
}

struct QuadratureNode {
    double position;
    double weight;
};

/// A node of Gauss-Legendre quadrature on -1..1, after the substitution x = (3u - u^3) / 2. A submerged area
/// starts as the power 3/2 of the distance, and this makes it smooth.
constexpr QuadratureNode easedNode(double u, double weight) {
    return {(3 * u - u * u * u) / 2, weight * 1.5 * (1 - u * u)};
}

/// The positive half of the ten-point rule.
constexpr std::array<QuadratureNode, 5> quadratureNodes = {
    easedNode(0.1488743389816312, 0.2955242247147529), easedNode(0.4333953941292472, 0.2692667193099963),
    easedNode(0.6794095682990244, 0.2190863625159820), easedNode(0.8650633666889845, 0.1494513491505806),
    easedNode(0.9739065285171717, 0.0666713443086881)};

/// Integrates the submerged discs of a solid of revolution about Y. Its centroid stays in the plane of Y and
/// `up` by construction, so water never turns such a solid about its axis.
class SubmergedDiscs {
public:
    SubmergedDiscs(const Vec3d& up, double level)
        : upY_(up.y()), tilt_(std::sqrt(square(up.x()) + square(up.z()))), level_(level) {
        if (tilt_ > 0) uphill_ = Vec3d(up.x(), 0, up.z()) / tilt_;
    }

    /// Adds the part from y = -halfHeight to halfHeight, whose radius is `middleRadius + slope * y`.
    void addFrustum(double halfHeight, double middleRadius, double slope) {
        const auto tangentAt = [&](double side) {
            const double rate = upY_ + side * tilt_ * slope;
            return rate == 0 ? halfHeight : (level_ - side * tilt_ * middleRadius) / rate;
        };
        addPart(-halfHeight, halfHeight, tangentAt(-1), tangentAt(1),
                [&](double y) { return middleRadius + slope * y; });
    }

    /// Adds the half of a ball that extends from y = `centre` to its pole at `centre + signedRadius`.
    void addCap(double centre, double signedRadius) {
        const double depth = level_ - upY_ * centre;
        const double middle = centre + upY_ * depth;
        const double half = tilt_ * std::sqrt(std::max(square(signedRadius) - square(depth), 0.0));
        addPart(std::min(centre, centre + signedRadius), std::max(centre, centre + signedRadius),
                middle - half, middle + half, [&](double y) {
                    return std::sqrt(std::max(square(signedRadius) - square(y - centre), 0.0));
                });
    }

    [[nodiscard]] VolumeSum sum() const {
        return {volume_, uphillMoment_ * uphill_ + Vec3d(0, axialMoment_, 0)};
    }

private:
    /// The cuts are where the water plane is tangent to a disc. Between them the integrand is smooth.
    template <class Radius>
    void addPart(double low, double high, double cutA, double cutB, Radius radiusAt) {
        const std::array<double, 4> ends = {low, std::clamp(std::min(cutA, cutB), low, high),
                                            std::clamp(std::max(cutA, cutB), low, high), high};
        for (std::size_t i = 0; i < 3; ++i) {
            const double middle = (ends[i] + ends[i + 1]) / 2;
            const double half = (ends[i + 1] - ends[i]) / 2;
            if (half <= 0 || level_ - upY_ * middle <= -tilt_ * radiusAt(middle)) continue;
            for (const QuadratureNode& node : quadratureNodes) {
                for (const double y : {middle - half * node.position, middle + half * node.position}) {
                    addDisc(y, radiusAt(y), half * node.weight);
                }
            }
        }
    }

    void addDisc(double y, double radius, double thickness) {
        const double depth = level_ - upY_ * y;
        const double wholeVolume = thickness * square(radius) * std::numbers::pi;
        double segmentVolume = 0;  // the smaller of the two pieces that the surface cuts the disc into
        if (std::abs(depth) < tilt_ * radius) {
            const double cosine = std::abs(depth) / (tilt_ * radius);
            const double sine = std::sqrt(1 - square(cosine));
            segmentVolume = thickness * square(radius) * std::max(angleOf(sine, cosine) - sine * cosine, 0.0);
            uphillMoment_ -= thickness * (2.0 / 3) * square(radius * sine) * radius * sine;
        }
        const double submergedVolume = depth > 0 ? wholeVolume - segmentVolume : segmentVolume;
        volume_ += submergedVolume;
        axialMoment_ += submergedVolume * y;
    }

    double upY_;
    double tilt_;
    double level_;
    Vec3d uphill_ = Vec3d::Zero();  ///< the unit vector in a disc that rises fastest
    double volume_ = 0;
    double axialMoment_ = 0;
    double uphillMoment_ = 0;
};

struct SubmergedVolume {
    Vec3d up;
    double level;

    VolumeSum operator()(const Sphere& sphere) const { return stretchedBall(Vec3d::Constant(sphere.radius)); }
    VolumeSum operator()(const Ellipsoid& ellipsoid) const {
        return stretchedBall(ellipsoid.semiAxes.cast<double>());
    }

    VolumeSum operator()(const Cylinder& cylinder) const {
        SubmergedDiscs discs(up, level);
        discs.addFrustum(cylinder.halfHeight, cylinder.radius, 0);
        return discs.sum();
    }

    VolumeSum operator()(const Cone& cone) const {
        SubmergedDiscs discs(up, level);
        discs.addFrustum(cone.halfHeight, 0.5 * cone.radius, -0.5 * cone.radius / cone.halfHeight);
        return discs.sum();
    }

    VolumeSum operator()(const Capsule& capsule) const {
        SubmergedDiscs discs(up, level);
        discs.addFrustum(capsule.halfLength, capsule.radius, 0);
        discs.addCap(capsule.halfLength, capsule.radius);
        discs.addCap(-capsule.halfLength, -capsule.radius);
        return discs.sum();
    }

    VolumeSum operator()(const Hull& hull) const {
        const Vec3d top = hull.vertices[hull.supportVertex(up.cast<float>())].cast<double>();
        return ofPolyhedron(hull, hull.centroid.cast<double>(), up.dot(top) + hull.innerRadius);
    }

    // Tetrahedra from a point of the water's surface, so that the cut itself adds nothing. Deep water is
    // lowered to `clearLevel`, just above the solid, to keep them small.
    template <class Polyhedron>
    [[nodiscard]] VolumeSum ofPolyhedron(const Polyhedron& polyhedron, const Vec3d& middle,
                                         double clearLevel) const {
        const Vec3d origin = middle + (std::min(level, clearLevel) - up.dot(middle)) * up;
        VolumeSum sum;
        forEachTriangle(polyhedron, origin, [&](const Vec3d& a, const Vec3d& b, const Vec3d& c) {
            addSubmergedTriangle(sum, {a, b, c});
        });
        sum.moment += sum.volume * origin;
        return sum;
    }

    void addSubmergedTriangle(VolumeSum& sum, const std::array<Vec3d, 3>& corners) const {
        const std::array<double, 3> heights = {up.dot(corners[0]), up.dot(corners[1]), up.dot(corners[2])};
        std::array<Vec3d, 4> clipped;
        std::size_t count = 0;
        for (std::size_t from = 2, to = 0; to < 3; from = to++) {
            if ((heights[from] < 0) != (heights[to] < 0)) {
                clipped[count++] = corners[from] + heights[from] / (heights[from] - heights[to]) *
                                                       (corners[to] - corners[from]);
            }
            if (heights[to] < 0) clipped[count++] = corners[to];
        }
        for (std::size_t i = 2; i < count; ++i) sum.addTetrahedron(clipped[0], clipped[i - 1], clipped[i]);
    }

    // A cap of the unit ball, h deep, has the volume pi h^2 (3 - h) / 3 and the moment pi (h (2 - h))^2 / 4.
    [[nodiscard]] VolumeSum stretchedBall(const Vec3d& semiAxes) const {
        const Vec3d ballUp = up.cwiseProduct(semiAxes);
        const double topHeight = ballUp.norm();
        const double h = std::clamp(1 + level / topHeight, 0.0, 2.0);
        const double scale = std::numbers::pi * semiAxes.prod();
        return {scale * h * h * (3 - h) / 3,
                -scale * square(h * (2 - h)) / (4 * topHeight) * ballUp.cwiseProduct(semiAxes)};
    }
};

VolumeSum submergedVolumeOf(const Compound& compound, const Vec3d& up, double level) {
    if (compound.mesh() != nullptr) {
        const Eigen::AlignedBox3d bounds = compound.bounds().cast<double>();
        return SubmergedVolume{up, level}.ofPolyhedron(*compound.mesh(), bounds.center(),
                                                       up.dot(bounds.center()) + bounds.sizes().norm());
    }
    VolumeSum sum;
    for (const Part& part : compound.parts()) {
        const Eigen::Quaterniond rotation = part.pose.rotation.cast<double>().normalized();
        const Vec3d position = part.pose.position.cast<double>();
        const VolumeSum piece =
            std::visit(SubmergedVolume{rotation.conjugate() * up, level - up.dot(position)}, *part.convex);
        sum.add(piece.volume, position + rotation * piece.centroid());
    }
    return sum;
}

}  // namespace

Submerged submergedPart(const Shape& shape, const Vec3& up, float level) {
    assert(isUnitOrNonFinite(up));
    if (!shape.isSolid() || level <= -shape.outerRadius) return {};
    const Vec3d unitUp = up.cast<double>().normalized();
    const auto* convex = std::get_if<Convex>(&shape.geometry);
    const VolumeSum sum = convex != nullptr
                              ? std::visit(SubmergedVolume{unitUp, level}, *convex)
                              : submergedVolumeOf(std::get<Compound>(shape.geometry), unitUp, level);
    if (sum.volume <= 0) return {};
    // Rounding can put the centroid of a barely submerged sliver anywhere.
    return {sum.volume,
            sum.centroid().cast<float>().cwiseMax(shape.bounds.min()).cwiseMin(shape.bounds.max())};
}

}  // namespace nwphx
