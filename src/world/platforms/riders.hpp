#pragma once

#include "world/bodies/journal.hpp"

namespace nwphx {

/// Games start and stop platforms within one step, as no machine could, and still expect them to keep their
/// load. So what rests on nothing but the platform takes its sudden change of velocity too.
class Riders {
public:
    void carry(World& world, BodyId platform, const Twist& deltaVelocity, Journal& journal);

private:
    bool gather(const World& world, BodyId platform, BodyId first);

    IdSet<BodyId> visited_;
    std::vector<BodyId> riders_;
};

}  // namespace nwphx
