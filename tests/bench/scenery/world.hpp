#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine.hpp"
#include "scenery/land.hpp"
#include "scenery/random.hpp"

namespace nwphx::bench {

// Builds a scene in an engine, and keeps what the checks need to know of it.
struct World {
    explicit World(Engine& target) : engine(target) {}

    int add(const Body& body) {
        const int number = engine.addBody(body);
        bodies.emplace(number, body);
        if (body.mass > 0) moving.push_back(number);
        return number;
    }

    // Adds a body that is turned at random, and shifted a little from `position`.
    int toss(const Shape& shape, Vector position, float mass = 1) {
        const Vector shift{random.within(0.05F), 0, random.within(0.05F)};
        return add({shape, {position + shift, random.rotation()}, mass});
    }

    void join(const Joint& joint) {
        engine.addJoint(joint);
        joints.push_back(joint);
    }

    void addLevel(const Land& level) {
        engine.addLevel(level.triangles());
        land = level;
    }

    // That of the land, or 0 where there is none.
    float groundHeight(float x, float z) const { return land ? land->heightAt(x, z) : 0; }

    Engine& engine;
    Random random{12345};
    std::map<int, Body> bodies;  // as they began, by the engine's numbers
    std::vector<int> moving;     // those with a mass, in the order of their making
    std::vector<Joint> joints;
    std::optional<Land> land;
};

}  // namespace nwphx::bench
