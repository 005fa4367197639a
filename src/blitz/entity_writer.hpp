#pragma once

#include <optional>

#include "base/pose.hpp"
#include "blitz/entity.hpp"

namespace nwphx {

struct PoseParts {
    bool position = false;
    bool rotation = false;
};

inline constexpr PoseParts wholePose{true, true};

/// Gives entities poses in world space, whatever their parents.
///
/// It remembers the last parent's space, so that a row of siblings or a chain of bones costs the same for
/// each entity. Hence ancestors are written before their descendants, and it is not kept while the host runs.
class EntityWriter {
public:
    /// Leaves the descendants' flags to the caller, and leaves alone what no float could express.
    void write(Entity entity, const WorldPose& pose, PoseParts parts);

private:
    /// Takes points and rotations into the space of an entity's children. As in Blitz, rotations ignore
    /// scale.
    struct Inward {
        Mat3d linear = Mat3d::Identity();
        Vec3d offset = Vec3d::Zero();
        Eigen::Quaterniond rotation = Eigen::Quaterniond::Identity();

        static Inward fromParentOf(Entity entity);
        [[nodiscard]] Inward after(const Inward& first) const;
    };

    std::optional<Inward> fromWorld(Entity parent);

    Entity lastParent_;
    Inward lastInward_;
};

}  // namespace nwphx
