#pragma once

#include <variant>

#include "joints/axis_lock.hpp"
#include "joints/ball.hpp"
#include "joints/cork.hpp"
#include "joints/drive_input.hpp"
#include "joints/dry_rolling.hpp"
#include "joints/fixed.hpp"
#include "joints/grab.hpp"
#include "joints/hinge.hpp"
#include "joints/plane.hpp"
#include "joints/rope.hpp"
#include "joints/slider.hpp"
#include "joints/spring.hpp"
#include "joints/suspension.hpp"
#include "joints/tire.hpp"
#include "joints/universal.hpp"
#include "joints/up_vector.hpp"

namespace nwphx {

/// The rule that relates a frame in body A to a frame in body B. The world keeps the frames and the bodies.
///
/// Each kind is a plain struct with a `kindName`, an `enum class Row` and `describe`. It may also have
/// `resistsFall`, `endStep` and a DriveInput named `input`.
///
/// Not an alias: GCC's -Wshadow would then refuse every enumerator named Joint.
struct Joint : std::variant<BallJoint, HingeJoint, SliderJoint, CorkJoint, UniversalJoint, FixedJoint,
                            SpringJoint, RopeJoint, GrabJoint, SuspensionJoint, TireJoint, PlaneJoint,
                            UpVectorJoint, DryRollingJoint, AxisLockJoint> {
    using variant::variant;
};

/// For errors, such as "a hinge".
const char* kindNameOf(const Joint& joint);

/// For the solver. Valid while the joint keeps its address and its kind.
RowSource rowSourceOf(Joint& joint);

/// Whether it may keep its bodies from falling along `gravity`, where one of them is held still.
bool resistsFall(const Joint& joint, const JointPose& pose, const Vec3& gravity);

/// After each step in which the joint was solved: drops what acts for one step.
void endStep(Joint& joint);

/// Null for a kind that takes none.
DriveInput* driveInputOf(Joint& joint);

}  // namespace nwphx
