#include "shapes/mesh/triangle_soup.hpp"

#include <bit>
#include <cassert>
#include <numeric>

#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

using SoupIndices = std::vector<std::uint32_t>;

std::uint32_t hashOfCorner(const Vec3& corner) {
    std::uint32_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) {
        // Adding zero turns -0 into 0.
        hash = (hash ^ std::bit_cast<std::uint32_t>(corner[axis] + 0.0F)) * 0x9E3779B1U;
        hash = (hash ^ (hash >> 15)) * 0x85EBCA6BU;
        hash ^= hash >> 13;
    }
    return hash;
}

/// For each corner a vertex number, the same for corners at the same point, counted in order of appearance.
SoupIndices weldCorners(std::span<const Vec3> corners) {
    constexpr std::uint32_t vacant = UINT32_MAX;
    SoupIndices table(std::bit_ceil(corners.size() + corners.size() / 4 + 1), vacant);
    const std::size_t mask = table.size() - 1;
    SoupIndices vertices(corners.size());
    std::uint32_t count = 0;
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
        if (i + tuning::weldPrefetchDistance < corners.size())
            __builtin_prefetch(&table[hashOfCorner(corners[i + tuning::weldPrefetchDistance]) & mask]);
        std::size_t slot = hashOfCorner(corners[i]) & mask;
        while (table[slot] != vacant && corners[table[slot]] != corners[i]) slot = (slot + 1) & mask;
        if (table[slot] == vacant) table[slot] = i;
        vertices[i] = table[slot] == i ? count++ : vertices[table[slot]];
    }
    return vertices;
}

/// Calls `visit(items)` for each set of the items below `count` that have the same `keyOf(item)`, an array
/// that begins with a vertex number. A counting sort on that number leaves only a few items to compare.
template <class KeyOf, class Visit>
void forEachAlike(std::size_t count, std::size_t vertexCount, KeyOf keyOf, Visit visit) {
    SoupIndices ends(vertexCount + 1, 0);
    for (std::uint32_t item = 0; item < count; ++item) ++ends[keyOf(item)[0] + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    SoupIndices sorted(count);
    for (std::uint32_t item = 0; item < count; ++item) sorted[ends[keyOf(item)[0]]++] = item;

    std::vector<std::pair<std::uint64_t, std::uint32_t>> bucket;
    for (std::size_t vertex = 0, first = 0; vertex < vertexCount; first = ends[vertex++]) {
        bucket.clear();
        for (std::size_t i = first; i < ends[vertex]; ++i) {
            const std::array<std::uint32_t, 3> key = keyOf(sorted[i]);
            bucket.emplace_back(std::uint64_t{key[1]} << 32 | key[2], sorted[i]);
        }
        std::sort(bucket.begin(), bucket.end());
        for (std::size_t i = 0, alikeFrom = 0; i < bucket.size(); ++i) {
            sorted[first + i] = bucket[i].second;
            if (i + 1 < bucket.size() && bucket[i + 1].first == bucket[i].first) continue;
            visit(std::span<const std::uint32_t>(&sorted[first + alikeFrom], i + 1 - alikeFrom));
            alikeFrom = i + 1;
        }
    }
}

class SoupConnector {
public:
    SoupConnector(std::span<const Vec3> corners, std::span<const MaterialId> materials)
        : corners_(corners), materials_(materials), vertices_(weldCorners(corners)) {
        if (!corners.empty()) vertexCount_ = *std::max_element(vertices_.begin(), vertices_.end()) + 1;
    }

    std::vector<SoupTriangle> connect() {
        keepThoseWithArea();
        dropRepeats();
        findEdgeCosines();
        return std::move(triangles_);
    }

private:
    [[nodiscard]] Vec3d point(std::uint32_t corner) const { return corners_[corner].cast<double>(); }

    /// A half-edge is numbered 3 * triangle + edge. Its corner 0 is where it starts, 1 its end, 2 the third.
    [[nodiscard]] std::uint32_t cornerOf(std::uint32_t halfEdge, std::uint32_t which) const {
        return triangles_[halfEdge / 3].corners[(halfEdge + which) % 3];
    }

    void keepThoseWithArea() {
        triangles_.reserve(corners_.size() / 3);
        for (std::uint32_t first = 0; first + 2 < corners_.size(); first += 3) {
            if (areaVector({point(first), point(first + 1), point(first + 2)}) == Vec3d::Zero()) continue;
            const std::uint32_t* const own = &vertices_[first];
            const auto lowest = static_cast<std::uint32_t>(std::min_element(own, own + 3) - own);
            const MaterialId material = materials_.empty() ? bodyMaterial : materials_[first / 3];
            triangles_.push_back({{first + lowest, first + (lowest + 1) % 3, first + (lowest + 2) % 3},
                                  {boundaryEdge, boundaryEdge, boundaryEdge},
                                  {material, {material, material, material}}});
        }
    }

    void dropRepeats() {
        constexpr float dropped = 2;
        const auto keyOf = [this](std::uint32_t triangle) {
            const std::array<std::uint32_t, 3>& own = triangles_[triangle].corners;
            return std::array{vertices_[own[0]], vertices_[own[1]], vertices_[own[2]]};
        };
        forEachAlike(triangles_.size(), vertexCount_, keyOf, [this](std::span<const std::uint32_t> same) {
            for (const std::uint32_t repeat : same.subspan(1)) triangles_[repeat].edgeCosines[0] = dropped;
        });
        std::erase_if(triangles_,
                      [](const SoupTriangle& triangle) { return triangle.edgeCosines[0] == dropped; });
    }

    void findEdgeCosines() {
        const auto keyOf = [this](std::uint32_t halfEdge) {
            const std::uint32_t from = vertices_[cornerOf(halfEdge, 0)];
            const std::uint32_t to = vertices_[cornerOf(halfEdge, 1)];
            return std::array<std::uint32_t, 3>{std::min(from, to), std::max(from, to), 0};
        };
        forEachAlike(3 * triangles_.size(), vertexCount_, keyOf,
                     [this](std::span<const std::uint32_t> halfEdges) { joinHalfEdges(halfEdges); });
    }

    /// Where several triangles share an edge, the neighbour is the one with the largest cosine: a body in
    /// front hits that one first.
    void joinHalfEdges(std::span<const std::uint32_t> halfEdges) {
        for (std::size_t i = 1; i < halfEdges.size(); ++i) {
            const std::uint32_t halfEdge = halfEdges[i];
            for (const std::uint32_t other :
                 halfEdges.first(std::min(i, tuning::maxTrianglesComparedAtEdge))) {
                if (vertices_[cornerOf(halfEdge, 0)] == vertices_[cornerOf(other, 0)]) continue;
                const float cosine =
                    edgeCosineBetween(point(cornerOf(halfEdge, 0)), point(cornerOf(halfEdge, 1)),
                                      point(cornerOf(halfEdge, 2)), point(cornerOf(other, 2)));
                offerNeighbour(halfEdge, other, cosine);
                offerNeighbour(other, halfEdge, cosine);
            }
        }
    }

    /// In a tie the neighbour of the same material wins, since no filter can take it away.
    void offerNeighbour(std::uint32_t halfEdge, std::uint32_t other, float cosine) {
        assert(cosine >= boundaryEdge && cosine <= internalEdge);
        SoupTriangle& triangle = triangles_[halfEdge / 3];
        const MaterialId material = triangles_[other / 3].materials.own;
        float& best = triangle.edgeCosines[halfEdge % 3];
        if (cosine < best || (cosine == best && material != triangle.materials.own)) return;
        best = cosine;
        triangle.materials.beyond[halfEdge % 3] = material;
    }

    std::span<const Vec3> corners_;
    std::span<const MaterialId> materials_;
    SoupIndices vertices_;
    std::size_t vertexCount_ = 0;
    std::vector<SoupTriangle> triangles_;
};

}  // namespace

std::vector<SoupTriangle> connectSoup(std::span<const Vec3> corners, std::span<const MaterialId> materials) {
    assert(corners.size() % 3 == 0);
    assert(materials.empty() || 3 * materials.size() == corners.size());
    return SoupConnector(corners, materials).connect();
}

}  // namespace nwphx
