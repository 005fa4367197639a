#pragma once

#include <concepts>
#include <utility>
#include <variant>
#include <vector>

#include "geometry.hpp"

namespace nwphx::bench {

struct Box {
    Vector size;  // full lengths
    bool operator==(const Box&) const = default;
};

constexpr Box cube(float side) {
    return {{side, side, side}};
}

struct Sphere {
    float radius;
    bool operator==(const Sphere&) const = default;
};

struct Capsule {
    float radius;
    float height;  // along Y, caps included
    bool operator==(const Capsule&) const = default;
};

struct Cylinder {
    float radius;
    float height;  // along Y
    bool operator==(const Cylinder&) const = default;
};

struct Hull {
    std::vector<Vector> points;
    bool operator==(const Hull&) const = default;
};

using Convex = std::variant<Box, Sphere, Capsule, Cylinder, Hull>;

struct Part {
    Convex convex;
    Pose pose{};
    bool operator==(const Part&) const = default;
};

// One convex solid at the origin, or a compound of several.
struct Shape {
    template <std::convertible_to<Convex> Kind>
    Shape(const Kind& convex) : parts{Part{convex}} {}
    explicit Shape(std::vector<Part> several) : parts(std::move(several)) {}

    bool isCompound() const { return parts.size() > 1; }
    bool operator==(const Shape&) const = default;

    std::vector<Part> parts;
};

// Faces along (b - a) x (c - a).
struct Triangle {
    Vector a;
    Vector b;
    Vector c;
};

}  // namespace nwphx::bench
