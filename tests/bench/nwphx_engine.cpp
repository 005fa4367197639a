#include "nwphx_engine.hpp"

#include <sstream>
#include <stdexcept>

#include "commands.hpp"

namespace nwphx::bench {
namespace {

int create(const Box& box, float mass) {
    return phBodyCreateBox(box.size.x, box.size.y, box.size.z, mass);
}

int create(const Sphere& sphere, float mass) {
    return phBodyCreateSphere(sphere.radius, sphere.radius, sphere.radius, mass);
}

int create(const Capsule& capsule, float mass) {
    return phBodyCreateCapsule(capsule.radius, capsule.height, mass);
}

int create(const Cylinder& cylinder, float mass) {
    return phBodyCreateCyl(cylinder.radius, cylinder.height, mass);
}

int create(const Hull& hull, float mass) {
    return phBodyCreateHull(&hull.points.front().x, static_cast<int>(hull.points.size()), mass);
}

int createConvex(const Convex& convex, float mass) {
    return std::visit([mass](const auto& kind) { return create(kind, mass); }, convex);
}

// Pitch and yaw aim the body's Z axis. Roll follows from how far its X and Y axes rise. With Z upright, yaw
// and roll are one turn, which is read from the X axis.
void setPose(int body, const Pose& pose) {
    const Vector right = pose.rotation * unitX;
    const Vector up = pose.rotation * unitY;
    const Vector forward = pose.rotation * unitZ;
    const float level = std::hypot(forward.x, forward.z);
    const bool upright = level < 1e-4F;
    const float pitch = -std::atan2(forward.y, level);
    const float yaw = upright ? std::atan2(right.z, right.x) : -std::atan2(forward.x, forward.z);
    const float roll = upright ? 0 : std::atan2(right.y, up.y);
    phBodySetRot(body, pitch / degree, yaw / degree, roll / degree);
    phBodySetPos(body, pose.position.x, pose.position.y, pose.position.z);
}

int createBody(const Shape& shape, float mass) {
    if (!shape.isCompound()) return createConvex(shape.parts.front().convex, mass);
    phBodyCompoundBegin();
    for (const Part& part : shape.parts) {
        const int model = createConvex(part.convex, 1);
        setPose(model, part.pose);
        phBodyCompoundAddBody(model);
        phBodyDestroy(model);
    }
    return phBodyCompoundEnd(mass);
}

class NwphxEngine final : public Engine {
public:
    NwphxEngine(const NwphxSetup& setup, const Settings& settings) : settings_(settings) {
        phSetOption("simd", setup.simd.c_str());
        phSetOption("threads", setup.threads.c_str());
        phWorldCreate(0);
        phWorldSetGravity(0, -settings.gravity, 0);
        if (!setup.defaultMaterials) {
            phMatSetDefFriction(settings.friction, settings.friction);
            phMatSetDefElasticity(settings.bounce);
        }
        throwOnError();
    }

    ~NwphxEngine() override { phWorldDestroy(); }

    int addBody(const Body& body) override {
        constexpr int ghostGroup = 2;
        constexpr float lossAtFullDamping = 0.02F;  // of the velocity, in a step
        const int handle = createBody(body.shape, body.mass);
        setPose(handle, body.pose);
        if (body.kinematic) phBodySetKinematic(handle, 1);
        if (body.ghost) phBodySetGroup(handle, ghostGroup, ~ghostGroup);
        if (body.mass > 0) {
            const float damping = settings_.damping * stepSeconds / lossAtFullDamping;
            setVelocity(handle, body.velocity);
            phBodySetOmega(handle, body.spin.x, body.spin.y, body.spin.z);
            phBodySetDamping(handle, damping, damping);
            phBodySetAutoSleep(handle, settings_.sleeps ? 1 : 0);
        }
        throwOnError();
        return handle;
    }

    void addLevel(std::span<const Triangle> triangles) override {
        phLevelBuildBegin();
        for (const auto& [a, b, c] : triangles) phLevelAddFace(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z);
        phLevelBuildEnd();
        throwOnError();
    }

    void addJoint(const Joint& joint) override {
        const auto [x, y, z] = joint.anchor;
        const Vector axis = joint.axis;
        if (joint.kind == Joint::Kind::Hinge) {
            const int hinge = phJointHingeCreate(x, y, z, axis.x, axis.y, axis.z, joint.child, joint.parent);
            phJointHingeSetLimit(hinge, joint.minTwist / degree, joint.maxTwist / degree);
        } else {
            const int ball = phJointBallCreate(x, y, z, joint.child, joint.parent);
            if (joint.kind == Joint::Kind::LimitedBall)
                phJointBallSetLimit(ball, axis.x, axis.y, axis.z, joint.maxSwing / degree,
                                    joint.maxTwist / degree);
        }
        throwOnError();
    }

    void step() override {
        phWorldStep(stepSeconds);
        throwOnError();
    }

    Pose pose(int body) override {
        return {{phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body)},
                rotationAbout(unitY, -phBodyGetYaw(body) * degree) *
                    rotationAbout(unitX, phBodyGetPitch(body) * degree) *
                    rotationAbout(unitZ, phBodyGetRoll(body) * degree)};
    }

    Vector velocity(int body) override {
        return {phBodyGetVelX(body), phBodyGetVelY(body), phBodyGetVelZ(body)};
    }

    void setVelocity(int body, Vector velocity) override {
        phBodySetVel(body, velocity.x, velocity.y, velocity.z);
    }

    void drive(int body, const Pose& goal) override { setPose(body, goal); }

    bool castRay(Vector from, Vector to) override {
        return phRayCast(from.x, from.y, from.z, to.x, to.y, to.z) != 0;
    }

    std::optional<float> sweep(Sphere probe, Vector from, Vector to) override {
        if (phSweepSphere(probe.radius, from.x, from.y, from.z, to.x, to.y, to.z, allGroups, 0) == 0)
            return {};
        return phSweepGetDistance() / length(to - from);
    }

    int countOverlaps(Sphere probe, Vector centre) override {
        return phOverlapSphere(probe.radius, centre.x, centre.y, centre.z, allGroups, 0);
    }

    void recordStages() override {
        std::istringstream text(phDebugGetProfile());
        std::string name;
        double time = 0;
        for (std::size_t i = 0; text >> name >> time; ++i) {
            if (i == stages_.size()) stages_.emplace_back(name, 0);
            stages_[i].second += time;
        }
    }

    std::string stageShares() override {
        double total = 0;
        for (const auto& [name, time] : stages_) total += time;
        std::string text;
        for (const auto& [name, time] : stages_)
            text += (text.empty() ? "" : ", ") + name + ' ' +
                    std::to_string(std::lround(100 * time / total)) + '%';
        return text;
    }

private:
    static constexpr int allGroups = -1;

    Settings settings_;
    std::vector<std::pair<std::string, double>> stages_;
};

}  // namespace

void throwOnError() {
    const std::string error = phGetError();
    if (!error.empty()) throw std::runtime_error(error);
}

std::unique_ptr<Engine> makeNwphxEngine(const NwphxSetup& setup, const Settings& settings) {
#ifdef _WIN32
    static const bool loaded = nwphxLoad(nullptr) != 0;
    if (!loaded) throw std::runtime_error(nwphxLoadError());
#endif
    return std::make_unique<NwphxEngine>(setup, settings);
}

}  // namespace nwphx::bench
