#include "shapes/build/merge_hulls.hpp"

#include <cassert>

#include "shapes/mass_properties.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

bool hasFaceApartFrom(const Hull& hull, const Hull& other, double distance) {
    return std::ranges::any_of(hull.faces, [&](const Hull::Face& face) {
        return face.normal.dot(other.vertices[other.supportVertex(-face.normal)]) - face.offset > distance;
    });
}

std::optional<Hull> convexUnionOf(const Hull& a, const Hull& b, double tolerance) {
    if (a.vertices.size() + b.vertices.size() > tuning::hullUnionMaxVertices) return std::nullopt;
    if (hasFaceApartFrom(a, b, tolerance / tuning::hullUnionGapDivisor) ||
        hasFaceApartFrom(b, a, tolerance / tuning::hullUnionGapDivisor))
        return std::nullopt;
    std::vector<Vec3> points = a.vertices;
    points.insert(points.end(), b.vertices.begin(), b.vertices.end());
    Hull both = buildHull(points);
    const double gained = massPropertiesOf(both).mass - massPropertiesOf(a).mass - massPropertiesOf(b).mass;
    if (gained > tolerance * square(tolerance)) return std::nullopt;
    return both;
}

}  // namespace

// Each hull in turn is tried against those that are done, and a union starts over.
void mergeHulls(std::vector<Hull>& hulls, double tolerance) {
    assert(tolerance > 0);
    std::vector<Hull> done;
    for (Hull& hull : hulls) {
        for (auto other = done.begin(); other != done.end();) {
            if (std::optional<Hull> both = convexUnionOf(hull, *other, tolerance)) {
                hull = std::move(*both);
                done.erase(other);
                other = done.begin();
            } else {
                ++other;
            }
        }
        done.push_back(std::move(hull));
    }
    hulls = std::move(done);
}

}  // namespace nwphx
