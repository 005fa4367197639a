#pragma once

#include "world/state/world.hpp"

namespace nwphx {

/// Now and then, sorts a crowd's awake bodies along its length, and its contacts in memory likewise. What is
/// near in space is then near in the cache, and each thread keeps to its own part of the crowd through a
/// step. Where most contacts have gone, it moves the rest together and gives back their memory.
class SpatialSort {
public:
    void run(World& world);

private:
    void sortAwakeBodies(World& world);
    void sortContacts(World& world);

    std::vector<std::pair<int, BodyId>> slices_;
    std::vector<ContactId> newIds_;
    std::vector<int> starts_;
};

}  // namespace nwphx
