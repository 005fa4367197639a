#pragma once

#include "world/body.hpp"

namespace nwphx {

/// The bodies that a ray, a sweep or an overlap looks for. Triggers and tires are never among them.
struct QueryFilter {
    std::uint32_t mask = UINT32_MAX;  ///< of groups
    BodyId skipped = BodyId::None;

    [[nodiscard]] bool finds(BodyId id, const Body& body) const {
        return (body.groups.group & mask) != 0 && id != skipped && !body.trigger &&
               body.carrier == BodyId::None;
    }
};

}  // namespace nwphx
