// What a scene needs of a physics engine. Each runs on one thread, at its own defaults but for the Settings.
#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>

#include "shape.hpp"

namespace nwphx::bench {

constexpr float stepSeconds = 1.0F / 60;

struct Settings {
    float gravity = 9.81F;
    float friction = 0.5F;
    float bounce = 0;
    float damping = 0;    // a second, linear and angular
    bool sleeps = false;  // at the engine's own thresholds
};

struct Body {
    Shape shape;
    Pose pose{};
    float mass = 0;  // 0 is static, or kinematic
    bool kinematic = false;
    bool ghost = false;  // passes through other ghosts
    Vector velocity{};
    Vector spin{};
};

// In world space, at the bodies' first poses. The joined bodies do not collide with each other.
struct Joint {
    enum class Kind { Ball, LimitedBall, Hinge };

    int parent;
    int child;
    Vector anchor;
    Kind kind = Kind::Ball;
    Vector axis{};
    float maxSwing = 0;  // of the child's axis from the parent's, in radians
    float minTwist = 0;  // of the child about the axis. A ball's two limits are opposites.
    float maxTwist = 0;
};

// An engine throws this at what its adapter cannot express, and is then left out of the scene.
struct Unsupported : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Engine {
public:
    virtual ~Engine() = default;

    // Gives the engine's own number for the body.
    virtual int addBody(const Body& body) = 0;
    virtual void addLevel(std::span<const Triangle> triangles) = 0;
    virtual void addJoint(const Joint& joint) = 0;

    // Comes before the first step, and is not timed.
    virtual void finishLoading() {}
    virtual void step() = 0;

    virtual Pose pose(int body) = 0;
    virtual Vector velocity(int /*body*/) { throw Unsupported("velocities"); }
    virtual void setVelocity(int /*body*/, Vector /*velocity*/) { throw Unsupported("velocities"); }

    // Takes a kinematic body to a pose in the next step.
    virtual void drive(int /*body*/, const Pose& /*goal*/) { throw Unsupported("kinematic bodies"); }

    // Finds the nearest hit, and tells whether there was one.
    virtual bool castRay(Vector from, Vector to) = 0;

    // Gives the share of the way to the nearest hit.
    virtual std::optional<float> sweep(Sphere /*probe*/, Vector /*from*/, Vector /*to*/) {
        throw Unsupported("sweeps");
    }

    // Counts bodies, of which the level is one.
    virtual int countOverlaps(Sphere /*probe*/, Vector /*centre*/) { throw Unsupported("overlaps"); }

    // Where the engine times its stages: adds up the last step's, and gives each one's share of the sum.
    virtual void recordStages() {}
    virtual std::string stageShares() { return {}; }
};

}  // namespace nwphx::bench
