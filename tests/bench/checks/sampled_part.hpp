#pragma once

#include <vector>

#include "shape.hpp"

namespace nwphx::bench {

// A convex solid in world space, for measuring overlaps without any engine's help. It stands for itself by
// balls at sample points, so each depth is a lower bound.
class SampledPart {
public:
    SampledPart(const Convex& convex, const Pose& pose);

    const std::vector<Vector>& samples() const { return samples_; }
    float sampleRadius() const { return sampleRadius_; }

    bool isNear(const SampledPart& other) const {
        return length(pose_.position - other.pose_.position) <= reach_ + other.reach_;
    }

    // How far a ball reaches into the solid: 0 or less if it does not.
    float depthOf(Vector centre, float radius) const;

private:
    struct Plane {
        Vector normal;
        float offset;
    };

    // These work in the solid's own space. A distance is negative inside.
    void sample(const Box& box);
    void sample(const Sphere& sphere);
    void sample(const Capsule& capsule);
    void sample(const Cylinder& cylinder);
    void sample(const Hull& hull);
    void addIfFace(Vector a, Vector b, Vector c);
    float distanceTo(Vector point) const;

    Convex convex_;
    Pose pose_;
    std::vector<Vector> samples_;
    std::vector<Plane> faces_;  // of a hull
    float sampleRadius_ = 0;
    float reach_ = 0;
};

}  // namespace nwphx::bench
