// Joints with one axis: hinge, slider and cork.
#include "api/joint_calls.hpp"
#include "joints/cork.hpp"
#include "joints/hinge.hpp"
#include "joints/slider.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

// The solver does best with the axes fixed in the heavier body. Swapping the bodies and reversing the axis
// leaves every reading as it was.
template <class Kind>
int createOnAxis(const char* command, float x, float y, float z, float nx, float ny, float nz, int body1,
                 int body2) {
    Call call(command);
    const Vec3d point = call.point(ARG(x), ARG(y), ARG(z));
    const Vec3 axis = call.direction(ARG(nx), ARG(ny), ARG(nz));
    const BodyPair given = pairFrom(call, ARG(body1), ARG(body2));
    return createJoint(call, [&](Scene& scene) {
        const BodyPair bodies = lighterFirst(scene.world, given);
        const WorldPose frame{point, frameAlong(bodies.a == given.a ? axis : -axis)};
        return scene.addJoint(Kind{}, {bodies.a, frame}, {bodies.b, frame});
    });
}

float readAngle(const JointPose& pose) {
    return toJointAngle(twistOf(pose.a.frame, pose.b.frame).value);
}

float readOmega(const JointPose& pose) {
    return angularJacobian(pose.b.frame * Vec3::UnitX()).rate(pose);
}

float readPos(const JointPose& pose) {
    return travelOf(pose).value;
}

float readVel(const JointPose& pose) {
    return travelOf(pose).jacobian.rate(pose);
}

}  // namespace

int NWPHX_CALL phJointHingeCreate(float x, float y, float z, float nx, float ny, float nz, int body1,
                                  int body2) {
    return createOnAxis<HingeJoint>(__func__, x, y, z, nx, ny, nz, body1, body2);
}

void NWPHX_CALL phJointHingeSetLimit(int joint, float min, float max) {
    Call call(__func__);
    const JointId id = jointFrom<HingeJoint>(call, ARG(joint));
    const Interval angles = angleLimitsFrom(call, ARG(min), ARG(max));
    retargetJoint<HingeJoint>(call, id, [&](HingeJoint& hinge) { return update(hinge.angles, angles); });
}

float NWPHX_CALL phJointHingeGetAngle(int joint) {
    return readJointPose<HingeJoint>(__func__, joint, readAngle);
}

float NWPHX_CALL phJointHingeGetOmega(int joint) {
    return readJointPose<HingeJoint>(__func__, joint, readOmega);
}

float NWPHX_CALL phJointHingeGetForce(int joint) {
    return readJointForce<HingeJoint>(__func__, joint);
}

int NWPHX_CALL phJointSliderCreate(float x, float y, float z, float nx, float ny, float nz, int body1,
                                   int body2) {
    return createOnAxis<SliderJoint>(__func__, x, y, z, nx, ny, nz, body1, body2);
}

void NWPHX_CALL phJointSliderSetLimit(int joint, float min, float max) {
    Call call(__func__);
    const JointId id = jointFrom<SliderJoint>(call, ARG(joint));
    const Interval travel = travelLimitsFrom(call, ARG(min), ARG(max));
    retargetJoint<SliderJoint>(call, id, [&](SliderJoint& slider) { return update(slider.travel, travel); });
}

float NWPHX_CALL phJointSliderGetPos(int joint) {
    return readJointPose<SliderJoint>(__func__, joint, readPos);
}

float NWPHX_CALL phJointSliderGetVel(int joint) {
    return readJointPose<SliderJoint>(__func__, joint, readVel);
}

float NWPHX_CALL phJointSliderGetForce(int joint) {
    return readJointForce<SliderJoint>(__func__, joint);
}

int NWPHX_CALL phJointCorkCreate(float x, float y, float z, float nx, float ny, float nz, int body1,
                                 int body2) {
    return createOnAxis<CorkJoint>(__func__, x, y, z, nx, ny, nz, body1, body2);
}

void NWPHX_CALL phJointCorkSetLimit(int joint, float min, float max, float minAngle, float maxAngle) {
    Call call(__func__);
    const JointId id = jointFrom<CorkJoint>(call, ARG(joint));
    const Interval travel = travelLimitsFrom(call, ARG(min), ARG(max));
    const Interval angles = angleLimitsFrom(call, ARG(minAngle), ARG(maxAngle));
    retargetJoint<CorkJoint>(call, id, [&](CorkJoint& cork) {
        const bool turned = update(cork.angles, angles);
        return update(cork.travel, travel) || turned;
    });
}

float NWPHX_CALL phJointCorkGetPos(int joint) {
    return readJointPose<CorkJoint>(__func__, joint, readPos);
}

float NWPHX_CALL phJointCorkGetVel(int joint) {
    return readJointPose<CorkJoint>(__func__, joint, readVel);
}

float NWPHX_CALL phJointCorkGetAngle(int joint) {
    return readJointPose<CorkJoint>(__func__, joint, readAngle);
}

float NWPHX_CALL phJointCorkGetOmega(int joint) {
    return readJointPose<CorkJoint>(__func__, joint, readOmega);
}

float NWPHX_CALL phJointCorkGetForce(int joint) {
    return readJointForce<CorkJoint>(__func__, joint);
}
