#include "shapes/build/merge_hulls.hpp"

#include "shapes/mass_properties.hpp"

namespace nwphx {
namespace {

/// Larger hulls are curved, so they seldom join, and are slow to try.
constexpr std::size_t mostMergedVertices = 256;

bool hasFaceApartFrom(const Hull& hull, const Hull& other, double gap) {
    return std::ranges::any_of(hull.faces, [&](const Hull::Face& face) {
        return face.normal.dot(other.vertices[other.supportVertex(-face.normal)]) - face.offset > gap;
    });
}

std::optional<Hull> convexUnionOf(const Hull& a, const Hull& b, double tolerance) {
    if (a.vertices.size() + b.vertices.size() > mostMergedVertices) return std::nullopt;
    if (hasFaceApartFrom(a, b, tolerance / 8) || hasFaceApartFrom(b, a, tolerance / 8)) return std::nullopt;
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
