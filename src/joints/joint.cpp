#include "joints/joint.hpp"

#include <type_traits>

namespace nwphx {

static_assert(std::is_trivially_destructible_v<Joint>, "a joint owns no memory");

const char* kindNameOf(const Joint& joint) {
    return std::visit([]<class Kind>(const Kind&) { return Kind::kindName; }, joint);
}

RowSource rowSourceOf(Joint& joint) {
    return std::visit([](auto& kind) { return RowSource::of(kind); }, joint);
}

bool resistsFall(const Joint& joint, const JointPose& pose, const Vec3& gravity) {
    return std::visit(
        [&]<class Kind>(const Kind&) {
            if constexpr (requires { &Kind::resistsFall; }) {
                return Kind::resistsFall(pose, gravity);
            } else {
                return true;
            }
        },
        joint);
}

void endStep(Joint& joint) {
    std::visit(
        []<class Kind>(Kind& kind) {
            if constexpr (requires { &Kind::endStep; }) kind.endStep();
        },
        joint);
}

DriveInput* driveInputOf(Joint& joint) {
    return std::visit(
        []<class Kind>(Kind& kind) -> DriveInput* {
            if constexpr (requires { &Kind::input; }) {
                return &kind.input;
            } else {
                return nullptr;
            }
        },
        joint);
}

}  // namespace nwphx
