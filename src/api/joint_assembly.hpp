#pragma once

#include "world/world.hpp"

namespace nwphx {

/// What a game sees as one joint and the world does not, such as a vehicle. It takes the commands that all
/// joints share.
class JointAssembly {
public:
    JointAssembly() = default;
    JointAssembly(const JointAssembly&) = default;
    JointAssembly& operator=(const JointAssembly&) = delete;
    virtual ~JointAssembly() = default;

    /// For errors: "a vehicle".
    [[nodiscard]] virtual const char* name() const = 0;
    [[nodiscard]] virtual std::unique_ptr<JointAssembly> clone() const = 0;

    /// Takes its parts out of the world, while its body still lives. Not called where the whole world ends.
    virtual void destroy(World& world) = 0;

    virtual void setCollides(World& world, bool collide) = 0;
    virtual void setStiffness(World& world, float stiffness) = 0;
};

}  // namespace nwphx
