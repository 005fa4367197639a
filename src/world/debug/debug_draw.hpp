#pragma once

#include <cstdint>
#include <vector>

#include "base/pose.hpp"

namespace nwphx {

/// Games know them by these numbers.
enum class LineKind : std::uint8_t { Static = 1, Awake, Asleep, Trigger, Kinematic, Contact, Joint };

struct DebugLine {
    Vec3 from;
    Vec3 to;
    LineKind kind;
};

/// Collects the lines that pass within `radius` of `centre`, until it has `room` of them.
struct DebugDraw {
    Vec3d centre;
    float radius;
    std::size_t room;
    std::vector<DebugLine> lines{};

    [[nodiscard]] bool isFull() const { return lines.size() >= room; }

    /// The box around what it shows, in the axes of `pose`.
    [[nodiscard]] Aabb boxIn(const WorldPose& pose) const {
        return placed(grown(Aabb(Vec3::Zero()), radius), pose.toLocal(centre));
    }

    [[nodiscard]] double distanceTo(const Vec3d& from, const Vec3d& to) const {
        const Vec3d along = to - from;
        const double share =
            from == to ? 0 : std::clamp(along.dot(centre - from) / along.squaredNorm(), 0.0, 1.0);
        return (from - centre + share * along).norm();
    }

    void add(const Vec3d& from, const Vec3d& to, LineKind kind) {
        if (!isFull() && distanceTo(from, to) <= radius)
            lines.push_back({from.cast<float>(), to.cast<float>(), kind});
    }
};

}  // namespace nwphx
