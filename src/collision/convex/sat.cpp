#include "collision/convex/sat.hpp"

#include <cassert>
#include <cstring>

#include "shapes/float4.hpp"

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
        std::array<std::array<float4::Value, 3>, Polytope::maxVertices> points;
        for (std::size_t v = 0; v < vertexCount_; ++v) {
            const Vec3 point = rotation * vertices[v] + translation;
            points[v] = {float4::splat(point.x()), float4::splat(point.y()), float4::splat(point.z())};
        }
        for (std::size_t batch = 0; batch < batchCount_; ++batch) {
            const auto [x, y, z, offset] = planesOf(batch);
            float4::Value lowest = float4::splat(infinity);
            for (std::size_t v = 0; v < vertexCount_; ++v) {
                const float4::Value height =
                    (x * points[v][0] + y * points[v][1]) + (z * points[v][2] - offset);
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

}  // namespace

bool findPolytopeAxis(const Polytope& a, const Polytope& b, const Placement& placementOfB,
                      const Tolerances& tolerances, float margin, PolytopeAxis& axis) {
    assert(a.isSmall() && b.isSmall());
    assert(!a.faces.empty() && !b.faces.empty());
    const Mat3 rotation = placementOfB.axes().cast<float>();
    const Vec3 translation = placementOfB.origin().cast<float>();
    const HeightTable overB(b, a.vertices, rotation.transpose(), -(rotation.transpose() * translation));
    if (overB.separation() > margin) return false;
    const HeightTable overA(a, b.vertices, rotation, translation);
    if (overA.separation() > margin) return false;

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
        axis = {-edges.normal.cast<double>(), edges.separation, betterFaceOf(a, *edges.ofA, edges.normal),
                betterFaceOf(b, *edges.ofB, -(rotation.transpose() * edges.normal))};
    } else if (faceOfA) {
        const Hull::Face& face = overA.bestFace();
        axis = {-face.normal.cast<double>(),
                overA.separation(),
                {&face},
                {nullptr, &b.vertices[overA.lowestVertex()]}};
    } else {
        const Hull::Face& face = overB.bestFace();
        axis = {placementOfB.rotate(face.normal.cast<double>()),
                overB.separation(),
                {nullptr, &a.vertices[overB.lowestVertex()]},
                {&face}};
    }
    return axis.separation <= margin;
}

}  // namespace nwphx
