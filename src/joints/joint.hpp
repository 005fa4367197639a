#pragma once

#include <memory>

#include "joints/urge.hpp"
#include "solver/joint_rows.hpp"

namespace nwphx {

/// The rule that relates a frame in body A to a frame in body B. The world keeps the frames and the bodies.
class Joint : public JointDescriber {
public:
    Joint() = default;
    Joint(const Joint&) = default;
    Joint& operator=(const Joint&) = default;
    virtual ~Joint() = default;

    /// For errors. Each kind that a game can name hides this with its own, such as "a hinge".
    static constexpr const char* kindName = "a joint";

    [[nodiscard]] virtual const char* name() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Joint> clone() const = 0;

    /// Whether it may keep its bodies from falling along `gravity`, where one of them is held still.
    [[nodiscard]] virtual bool resistsFall(const JointPose& /*pose*/, const Vec3& /*gravity*/) const {
        return true;
    }

    /// After each step in which the joint was solved: drops what acts for one step.
    virtual void endStep() {}

    /// Null for a kind that takes none.
    virtual Urge* urge() { return nullptr; }
};

/// The base of each kind of joint.
template <class Kind>
class JointOf : public Joint {
public:
    [[nodiscard]] const char* name() const override { return Kind::kindName; }
    [[nodiscard]] std::unique_ptr<Joint> clone() const override {
        return std::make_unique<Kind>(static_cast<const Kind&>(*this));
    }
};

}  // namespace nwphx
