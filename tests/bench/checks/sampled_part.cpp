#include "checks/sampled_part.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "scenery/props.hpp"

namespace nwphx::bench {
namespace {

constexpr std::array sampleStations{-0.5F, -0.25F, 0.0F, 0.25F, 0.5F};

// The distance to a solid, from how far a point lies beyond each of three bounds that meet at right angles.
float distanceBeyond(float a, float b, float c) {
    const float most = std::max({a, b, c});
    return most < 0 ? most : length({std::max(a, 0.0F), std::max(b, 0.0F), std::max(c, 0.0F)});
}

}  // namespace

SampledPart::SampledPart(const Convex& convex, const Pose& pose) : convex_(convex), pose_(pose) {
    std::visit([this](const auto& kind) { this->sample(kind); }, convex);
    for (Vector& point : samples_) {
        reach_ = std::max(reach_, length(point) + sampleRadius_);
        point = pose * point;
    }
}

void SampledPart::sample(const Box& box) {
    for (const float x : sampleStations) {
        for (const float y : sampleStations) {
            for (const float z : sampleStations)
                samples_.push_back({x * box.size.x, y * box.size.y, z * box.size.z});
        }
    }
}

void SampledPart::sample(const Sphere& sphere) {
    samples_.emplace_back();
    sampleRadius_ = sphere.radius;
}

void SampledPart::sample(const Capsule& capsule) {
    constexpr int count = 9;
    const float spacing = (capsule.height - 2 * capsule.radius) / (count - 1);
    for (int i = 0; i < count; ++i) samples_.push_back(centred(i, count, spacing) * unitY);
    sampleRadius_ = capsule.radius;
}

void SampledPart::sample(const Cylinder& cylinder) {
    for (const float y : sampleStations) appendRing(samples_, 16, cylinder.radius, y * cylinder.height);
}

// The hulls are small enough to try every three points, each way round.
void SampledPart::sample(const Hull& hull) {
    samples_ = hull.points;
    for (auto a = samples_.begin(); a != samples_.end(); ++a) {
        for (auto b = a + 1; b != samples_.end(); ++b) {
            for (auto c = b + 1; c != samples_.end(); ++c) {
                addIfFace(*a, *b, *c);
                addIfFace(*a, *c, *b);
            }
        }
    }
}

void SampledPart::addIfFace(Vector a, Vector b, Vector c) {
    constexpr float leastArea = 1e-5F;
    constexpr float flatness = 1e-4F;
    const Vector area = cross(b - a, c - a);
    if (length(area) < leastArea) return;
    const Vector normal = normalised(area);
    for (const Vector point : samples_) {
        if (dot(normal, point - a) >= flatness) return;
    }
    faces_.push_back({normal, dot(normal, a)});
}

float SampledPart::distanceTo(Vector point) const {
    constexpr float unbounded = std::numeric_limits<float>::lowest();
    if (const auto* box = std::get_if<Box>(&convex_)) {
        const Vector beyond =
            Vector{std::abs(point.x), std::abs(point.y), std::abs(point.z)} - 0.5F * box->size;
        return distanceBeyond(beyond.x, beyond.y, beyond.z);
    }
    if (const auto* sphere = std::get_if<Sphere>(&convex_)) return length(point) - sphere->radius;
    if (const auto* capsule = std::get_if<Capsule>(&convex_)) {
        const float end = capsule->height / 2 - capsule->radius;
        return length(point - std::clamp(point.y, -end, end) * unitY) - capsule->radius;
    }
    if (const auto* cylinder = std::get_if<Cylinder>(&convex_)) {
        return distanceBeyond(std::hypot(point.x, point.z) - cylinder->radius,
                              std::abs(point.y) - cylinder->height / 2, unbounded);
    }
    float distance = unbounded;
    for (const Plane& face : faces_) distance = std::max(distance, dot(face.normal, point) - face.offset);
    return distance;
}

float SampledPart::depthOf(Vector centre, float radius) const {
    const float distance = distanceTo(toLocal(pose_, centre));
    // Outside a hull, its planes give too short a distance. The hull's own samples find such an overlap.
    if (!faces_.empty() && distance >= 0) return 0;
    return radius - distance;
}

}  // namespace nwphx::bench
