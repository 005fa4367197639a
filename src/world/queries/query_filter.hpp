#pragma once

#include "world/state/body.hpp"

namespace nwphx {

/// The bodies that a ray, a sweep or an overlap looks for. Triggers and tires are never among them.
struct QueryFilter {
    std::uint32_t mask = UINT32_MAX;  ///< of groups
    BodyId skipped = BodyId::None;

    [[nodiscard]] bool finds(BodyId id, const Body& body) const {
        return (body.settings.groups.group & mask) != 0 && id != skipped && !body.settings.trigger &&
               body.links.parent == BodyId::None;
    }
};

}  // namespace nwphx
