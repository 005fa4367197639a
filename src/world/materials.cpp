#include "world/materials.hpp"

#include <algorithm>

namespace nwphx {
namespace {

SurfaceValues clamped(SurfaceValues values) {
    if (values.friction) {
        const float sliding = std::clamp(values.friction->sliding, 0.0F, 2.0F);
        values.friction = {std::clamp(values.friction->holding, sliding, 2.0F), sliding};
    }
    if (values.elasticity) values.elasticity = std::clamp(*values.elasticity, 0.0F, 2.0F);
    if (values.softness) values.softness = std::clamp(*values.softness, 0.01F, 1.0F);
    return values;
}

Surface overridden(const Surface& surface, const SurfaceValues& values) {
    return {values.collidable.value_or(surface.collidable), surface.mixed,
            values.friction.value_or(surface.friction), values.elasticity.value_or(surface.elasticity),
            values.softness.value_or(surface.softness)};
}

}  // namespace

Surface Materials::between(MaterialId a, MaterialId b) const {
    const auto pair = pairs_.find(std::minmax(a, b));
    return pair == pairs_.end() ? defaults_ : overridden(defaults_, pair->second);
}

void Materials::set(MaterialId a, MaterialId b, const SurfaceValues& values) {
    const SurfaceValues given = clamped(values);
    SurfaceValues& own = pairs_[std::minmax(a, b)];
    if (given.collidable) own.collidable = given.collidable;
    if (given.friction) own.friction = given.friction;
    if (given.elasticity) own.elasticity = given.elasticity;
    if (given.softness) own.softness = given.softness;
}

void Materials::setDefaults(const SurfaceValues& values) {
    defaults_ = overridden(defaults_, clamped(values));
}

}  // namespace nwphx
