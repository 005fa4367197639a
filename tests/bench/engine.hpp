// What a scene needs of a physics engine. Every engine is set up alike: one thread, gravity 9.81, friction
// 0.5, and no bounce, damping or sleep.
#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace nwphx::bench {

struct Point {
    float x = 0;
    float y = 0;
    float z = 0;
    bool operator==(const Point&) const = default;
};

struct Quaternion {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;
};

struct Box {
    Point size;  // full lengths
    bool operator==(const Box&) const = default;
};

struct Sphere {
    float radius;
    bool operator==(const Sphere&) const = default;
};

struct Capsule {
    float radius;
    float height;  // along Y, caps included
    bool operator==(const Capsule&) const = default;
};

struct Hull {
    std::vector<Point> points;
    bool operator==(const Hull&) const = default;
};

using Shape = std::variant<Box, Sphere, Capsule, Hull>;

// Faces along (b - a) x (c - a).
struct Triangle {
    Point a;
    Point b;
    Point c;
};

class Engine {
public:
    virtual ~Engine() = default;

    // Gives the engine's own number for the body. Mass 0 is static.
    virtual int addBody(const Shape& shape, float mass, Point position, Quaternion rotation) = 0;
    virtual void addLevel(std::span<const Triangle> triangles) = 0;

    // The joined bodies do not collide with each other.
    virtual void addBallJoint(int body1, int body2, Point anchor) = 0;
    virtual void step(float seconds) = 0;
    virtual Point position(int body) = 0;

    // Finds the nearest hit, and tells whether there was one.
    virtual bool castRay(Point from, Point to) = 0;

    // Each stage's share of the steps so far, where the engine tells.
    virtual std::string stageShares() { return {}; }
};

}  // namespace nwphx::bench
