#include "collision/convex/sat.hpp"

#include <cassert>
#include <cstring>

#include "shapes/four_points.hpp"

namespace nwphx {
namespace {

using EdgeShortlist = InplaceVector<const Hull::Edge*, Polytope::maxEdges>;

/// The height of each vertex of one polytope over each face of another.
class HeightTable {
public:
    /// `rotation` and then `translation` bring the vertices into the frame of the faces.
    HeightTable(const Polytope& owner, std::span<const Vec3> vertices, const Mat3& rotation,
                const Vec3& translation)
        : owner_(owner), vertexCount_(vertices.size()), batchCount_((owner.faces.size() + 3) / 4) {
        const PackedTransform transform(rotation, translation);
        std::array<Vec3x4, Polytope::maxVertices> points;
        for (std::size_t v = 0; v < vertexCount_; ++v) points[v] = inEveryLane(transform(vertices[v]));
        for (std::size_t batch = 0; batch < batchCount_; ++batch) {
            const auto [x, y, z, offset] = planesOf(batch);
            float4::Value lowest = float4::splat(infinity);
            for (std::size_t v = 0; v < vertexCount_; ++v) {
                const float4::Value height = (x * points[v].x + y * points[v].y) + (z * points[v].z - offset);
                heights_[batch][v] = height;
                lowest = float4::min(lowest, height);
            }
            for (std::size_t lane = 0; lane < 4; ++lane) {
                bestFace_ = lowest[lane] > separation_ ? 4 * batch + lane : bestFace_;
                separation_ = std::max(separation_, lowest[lane]);
            }
        }
    }

    /// Along the best face.
    [[nodiscard]] float separation() const { return separation_; }
    [[nodiscard]] const Hull::Face& bestFace() const { return owner_.faces[bestFace_]; }

    [[nodiscard]] std::size_t lowestVertex() const {
        std::size_t lowest = 0;
        for (std::size_t v = 1; v < vertexCount_; ++v) {
            lowest = heights_[bestFace_ / 4][v][bestFace_ % 4] == separation_ ? v : lowest;
        }
        return lowest;
    }

    /// Lists the edges that might give an axis with more separation than `best`. An edge's axes are blends of
    /// its faces' normals with weights that sum to 1 or more, so a vertex that lies deeper under both faces
    /// is deeper along all of them.
    void shortlistEdges(float best, EdgeShortlist& edges) const {
        const float4::Value limit = float4::splat(std::min(best, 0.0F));
        static_assert(Polytope::maxVertices <= 32);
        using Bits = unsigned __attribute__((vector_size(16)));
        std::array<unsigned, Polytope::maxFaces> deepUnder;  // a bit for each vertex
        for (std::size_t batch = 0; batch < batchCount_; ++batch) {
            Bits bits{};
            for (std::size_t v = 0; v < vertexCount_; ++v) {
                bits = bits + bits - reinterpret_cast<Bits>(heights_[batch][v] < limit);
            }
            std::memcpy(&deepUnder[4 * batch], &bits, sizeof bits);
        }
        for (const Hull::Edge& edge : owner_.edges) {
            if ((deepUnder[edge.faces[0]] & deepUnder[edge.faces[1]]) == 0) edges.push_back(&edge);
        }
    }

private:
    /// Four faces' normals and offsets, a face to a lane. The last face fills any spare lanes.
    [[nodiscard]] std::array<float4::Value, 4> planesOf(std::size_t batch) const {
        static_assert(offsetof(Hull::Face, offset) == 3 * sizeof(float));
        std::array<float4::Value, 4> rows;
        for (std::size_t lane = 0; lane < 4; ++lane) {
            const Hull::Face& face = owner_.faces[std::min(4 * batch + lane, owner_.faces.size() - 1)];
            rows[lane] = _mm_loadu_ps(face.normal.data());
        }
        _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
        return rows;
    }

    const Polytope& owner_;
    std::size_t vertexCount_;
    std::size_t batchCount_;
    std::size_t bestFace_ = 0;
    float separation_ = -infinity;
    std::array<std::array<float4::Value, Polytope::maxVertices>, Polytope::maxFaces / 4> heights_;
};

struct EdgeAxis {
    float separation;
    Vec3 normal = Vec3::Zero();  ///< out of A
    const Hull::Edge* ofA = nullptr;
    const Hull::Edge* ofB = nullptr;
};

/// Improves `best` with the axes between one edge of B and each of `edgesOfA`. The Gauss map test: two edges
/// make an axis if the normal to both lies between the normals of A's two faces, and B falls away from its
/// edge along it.
void tryEdge(const Polytope& a, const EdgeShortlist& edgesOfA, const Polytope& b, const Hull::Edge& edgeOfB,
             const Mat3& rotation, const Vec3& translation, EdgeAxis& best) {
    const Vec3& start = b.vertices[edgeOfB.vertices[0]];
    const Vec3 alongInB = b.vertices[edgeOfB.vertices[1]] - start;
    const Vec3 along = rotation * alongInB;
    for (const Hull::Edge* edgeOfA : edgesOfA) {
        const Vec3& left = a.faces[edgeOfA->faces[0]].normal;
        const Vec3& right = a.faces[edgeOfA->faces[1]].normal;
        const float leftRise = left.dot(along);
        const float rightRise = right.dot(along);
        if (!(leftRise * rightRise < 0)) continue;

        const Vec3 across = std::abs(rightRise) * left + std::abs(leftRise) * right;
        const Vec3 sideways = alongInB.cross(rotation.transpose() * across);
        const float intoFirst = sideways.dot(b.faces[edgeOfB.faces[0]].normal);
        const float intoSecond = -sideways.dot(b.faces[edgeOfB.faces[1]].normal);
        if (!(std::min(intoFirst, intoSecond) >= 0)) continue;

        const Vec3 normal = across * (1 / across.norm());
        const float separation =
            normal.dot(rotation * start + translation - a.vertices[edgeOfA->vertices[0]]);
        if (separation > best.separation) best = {separation, normal, edgeOfA, &edgeOfB};
    }
}

PolytopeSide betterFaceOf(const Polytope& polytope, const Hull::Edge& edge, const Vec3& direction) {
    const Hull::Face& left = polytope.faces[edge.faces[0]];
    const Hull::Face& right = polytope.faces[edge.faces[1]];
    return {direction.dot(left.normal - right.normal) > 0 ? &left : &right};
}

/// Of three lanes.
Highest highestOfThree(float4::Value heights) {
    const float second = heights[1];
    const float third = heights[2];
    Highest highest{0, heights[0]};
    if (second > highest.height) highest = {1, second};
    if (third > highest.height) highest = {2, third};
    return highest;
}

/// Lane i takes lane i + 1 of three, round the ring.
float4::Value nextLanes(float4::Value lanes) {
    return _mm_shuffle_ps(lanes, lanes, _MM_SHUFFLE(3, 0, 2, 1));
}

}  // namespace

// With R = `rotation`, the axis across A's edge i and B's edge j has the parts -R[i + 2][j] and R[i + 1][j]
// along A's next two axes. Each row of R serves the three j at once.
bool findBoxAxis(const Hull& a, const Hull& b, const Mat3& rotation, const Vec3& translation,
                 const Tolerances& tolerances, float margin, PolytopeAxis& axis) {
    assert(a.isBox && b.isBox);
    const Vec3& halfA = a.bounds.max();
    const Vec3& halfB = b.bounds.max();
    const std::array rows{packed(rotation.row(0)), packed(rotation.row(1)), packed(rotation.row(2))};
    const std::array sizes{float4::abs(rows[0]), float4::abs(rows[1]), float4::abs(rows[2])};
    const float4::Value inB =
        rows[0] * translation.x() + rows[1] * translation.y() + rows[2] * translation.z();
    const Highest ofB = highestOfThree(float4::abs(inB) - packed(halfB) -
                                       (sizes[0] * halfA.x() + sizes[1] * halfA.y() + sizes[2] * halfA.z()));
    const Highest ofA =
        highestOfThree(float4::abs(packed(translation)) - packed(halfA) -
                       transposed(sizes[0], sizes[1], sizes[2], sizes[2]).dot(inEveryLane(halfB)));
    axis.separation = std::max(ofA.height, ofB.height);
    if (axis.separation > margin) return false;

    const bool faceOfA = ofA.height > ofB.height + tolerances.tie(ofB.height);
    axis.separation = faceOfA ? ofA.height : ofB.height;
    Vec3 across = faceOfA ? Vec3(Vec3::Unit(ofA.index)) : rotation.col(ofB.index);
    auto toBeat = static_cast<float>(axis.separation + tolerances.tie(axis.separation));

    // Rounding grows as the edges become parallel, and must not let their axis win.
    const float rounding = 2 * std::numeric_limits<float>::epsilon() * (a.outerRadius + b.outerRadius);
    const float4::Value nextHalves = nextLanes(packed(halfB));
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
        const int u = (i + 1) % 3;
        const int v = (i + 2) % 3;
        const float4::Value scaled =
            float4::abs(rows[u] * translation[v] - rows[v] * translation[u]) -
            (sizes[v] * halfA[u] + sizes[u] * halfA[v]) -
            (nextHalves * nextLanes(nextLanes(sizes[i])) + nextLanes(nextHalves) * nextLanes(sizes[i]));
        const float4::Value sines = float4::sqrt(rows[u] * rows[u] + rows[v] * rows[v]);
        const float4::Value bounds = (scaled - rounding) / sines;
        const unsigned better = float4::bits((bounds > toBeat) & (sines > tuning::minBoxEdgeSine)) & 7U;
        float4::forEachLane(better, [&](unsigned j) {
            if (!(bounds[j] > toBeat)) return;
            toBeat = bounds[j];
            axis.separation = scaled[j] / sines[j];
            across[i] = 0;
            across[u] = -rows[v][j] / sines[j];
            across[v] = rows[u][j] / sines[j];
        });
    }
    axis.normal = across.dot(translation) > 0 ? Vec3(-across) : across;
    axis.ofA = {&faceOfBox(a, -axis.normal)};
    axis.ofB = {&faceOfBox(b, rotation.transpose() * axis.normal)};
    return axis.separation <= margin;
}

bool findPolytopeAxis(const Polytope& a, const Polytope& b, const Mat3& rotation, const Vec3& translation,
                      const Tolerances& tolerances, float margin, PolytopeAxis& axis) {
    assert(a.isSmall() && b.isSmall());
    assert(!a.faces.empty() && !b.faces.empty());
    const HeightTable overB(b, a.vertices, rotation.transpose(), -(rotation.transpose() * translation));
    axis.separation = overB.separation();
    if (axis.separation > margin) return false;
    const HeightTable overA(a, b.vertices, rotation, translation);
    axis.separation = overA.separation();
    if (axis.separation > margin) return false;

    const auto beyondTie = [&](float separation) {
        return static_cast<float>(separation + tolerances.tie(separation));
    };
    const bool faceOfA = overA.separation() > beyondTie(overB.separation());
    EdgeAxis edges{beyondTie(faceOfA ? overA.separation() : overB.separation())};
    EdgeShortlist edgesOfA;
    EdgeShortlist edgesOfB;
    overA.shortlistEdges(edges.separation, edgesOfA);
    if (!edgesOfA.empty()) overB.shortlistEdges(edges.separation, edgesOfB);
    for (const Hull::Edge* edge : edgesOfB) tryEdge(a, edgesOfA, b, *edge, rotation, translation, edges);

    if (edges.ofA != nullptr) {
        axis = {-edges.normal, edges.separation, betterFaceOf(a, *edges.ofA, edges.normal),
                betterFaceOf(b, *edges.ofB, -(rotation.transpose() * edges.normal))};
    } else if (faceOfA) {
        const Hull::Face& face = overA.bestFace();
        axis = {-face.normal, overA.separation(), {&face}, {nullptr, &b.vertices[overA.lowestVertex()]}};
    } else {
        const Hull::Face& face = overB.bestFace();
        axis = {rotation * face.normal,
                overB.separation(),
                {nullptr, &a.vertices[overB.lowestVertex()]},
                {&face}};
    }
    return axis.separation <= margin;
}

}  // namespace nwphx
