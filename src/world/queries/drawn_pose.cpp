#include "world/queries/drawn_pose.hpp"

namespace nwphx {

WorldPose interpolatedPose(const World& world, const Body& body) {
    const DeltaPose& delta = body.history.deltaPose;
    if (delta.isEmpty()) return body.state.pose;
    const auto behind = static_cast<float>(std::clamp(1 - world.clock.leftOver / world.clock.step, 0.0, 1.0));
    const Vec3 rotation = rotationVectorBetween(Quat::Identity(), delta.rotation);
    return {body.state.pose.position - (delta.position * behind).cast<double>(),
            rotationBy(rotation * -behind) * body.state.pose.rotation};
}

}  // namespace nwphx
