#include "api/saving/shape_builder.hpp"

#include "shapes/mesh/triangle_soup.hpp"

namespace nwphx::saving {
namespace {

/// Whether each face lies in its plane, and all vertices under every plane. The tolerance is a generous
/// choice: nearly flat faces are merged, and no hull that the library has built may be refused.
bool isConvexSolid(const Hull& hull) {
    const float tolerance = 0.05F * hull.bounds.sizes().maxCoeff() + 1e-5F * hull.outerRadius;
    const auto isInside = [&](const Vec3& point) { return hull.highestFace(point).height <= tolerance; };
    const auto isFlat = [&](const Hull::Face& face) {
        return std::ranges::all_of(hull.cornersOf(face), [&](std::uint32_t vertex) {
            return face.normal.dot(hull.vertices[vertex]) >= face.offset - tolerance;
        });
    };
    return hull.innerRadius <= hull.outerRadius && isInside(hull.centroid) &&
           std::ranges::all_of(hull.vertices, isInside) && std::ranges::all_of(hull.faces, isFlat);
}

Level levelOf(const StoredMesh& mesh) {
    if (mesh.edgeCosines.empty()) return Level(mesh.corners, mesh.materials);
    std::vector<SoupTriangle> triangles(mesh.edgeCosines.size());
    for (std::uint32_t i = 0; i < triangles.size(); ++i) {
        SoupTriangle& triangle = triangles[i];
        triangle.corners = {3 * i, 3 * i + 1, 3 * i + 2};
        std::ranges::copy(mesh.edgeCosines[i], triangle.edgeCosines.begin());
        if (mesh.materials.empty()) continue;
        triangle.materials.own = mesh.materials[i];
        std::copy_n(&mesh.edgeMaterials[std::size_t{3} * i], 3, triangle.materials.beyond.begin());
    }
    return Level::ofConnected(mesh.corners, triangles);
}

bool listsAgree(const StoredMesh& mesh) {
    const std::size_t count = mesh.corners.size() / 3;
    const bool cacheFits =
        mesh.edgeCosines.empty() ||
        (mesh.edgeCosines.size() == count && mesh.edgeMaterials.size() == 3 * mesh.materials.size());
    return mesh.corners.size() == 3 * count && (mesh.materials.empty() || mesh.materials.size() == count) &&
           cacheFits;
}

/// After a fault, each function gives a harmless shape.
class ShapeBuilder {
public:
    const char* run(ShapeStore& store, std::vector<ShapePtr>& shapes) {
        for (StoredConvex& part : store.parts)
            parts_.push_back(std::make_shared<const Convex>(convexOf(part)));
        for (StoredMesh& mesh : store.meshes) {
            if (!require(listsAgree(mesh), "a level's lists differ in length")) break;
            levels_.push_back(levelOf(std::exchange(mesh, {})));
        }
        for (StoredField& field : store.fields) {
            if (!require(std::ssize(field.heights) == square(field.size),
                         "a terrain's heights are no square"))
                break;
            terrains_.emplace_back(field.size, field.cellWidth, std::move(field.heights));
        }
        for (StoredShape& stored : store.shapes) {
            if (fault_ != nullptr) break;
            shapes.push_back(makeShape(std::visit([&](auto& kind) { return geometryOf(kind); }, stored)));
            require(shapes.back()->bounds.sizes().allFinite(), "a shape is too large");
        }
        return fault_;
    }

private:
    bool require(bool holds, const char* fault) {
        if (!holds && fault_ == nullptr) fault_ = fault;
        return fault_ == nullptr;
    }

    Convex convexOf(StoredConvex& stored) {
        return std::visit([&](auto& kind) { return this->convexOfKind(kind); }, stored);
    }
    static Convex convexOfKind(const auto& round) { return round; }
    static Convex convexOfKind(const StoredBox& box) { return boxHull(box.halfSizes); }
    Convex convexOfKind(Hull& hull) {
        if (!require(hull.isValid(), "a hull has a bad index, or is not closed")) return Sphere{1};
        hull.updateCaches();
        if (!require(isConvexSolid(hull), "a hull is not convex")) return Sphere{1};
        return std::move(hull);
    }

    static Shape::Geometry geometryOf(const NullShape& null) { return null; }
    static Shape::Geometry geometryOf(const Floor& floor) { return floor; }
    Shape::Geometry geometryOf(StoredConvex& convex) { return convexOf(convex); }

    Shape::Geometry geometryOf(StoredCompound& stored) {
        std::vector<Part> parts;
        for (const StoredPart& part : stored.parts) {
            if (require(part.convex < parts_.size(), "a compound's part has a bad index"))
                parts.push_back({parts_[part.convex], part.pose});
        }
        const auto hasCorners = [&](const ClosedMesh::Corners& corners) {
            return std::ranges::max(corners) < stored.mesh->vertices.size();
        };
        require(!stored.mesh || std::ranges::all_of(stored.mesh->triangles, hasCorners),
                "a compound's mesh has a bad index");
        require(!stored.mesh || !stored.mesh->triangles.empty(), "a compound's mesh has no triangles");
        if (!require(!parts.empty(), "a compound has no parts")) return NullShape{};
        return Compound(std::move(parts),
                        stored.mesh ? std::make_shared<const ClosedMesh>(*std::move(stored.mesh)) : nullptr,
                        stored.mass ? std::make_shared<const MassProperties>(*stored.mass) : nullptr);
    }

    Shape::Geometry geometryOf(const StoredLevel& stored) {
        if (!require(stored.mesh < levels_.size(), "a level's mesh has a bad index")) return NullShape{};
        return levels_[stored.mesh].scaled(stored.scale);
    }

    Shape::Geometry geometryOf(const StoredTerrain& stored) {
        if (!require(stored.field < terrains_.size(), "a terrain's field has a bad index"))
            return NullShape{};
        Terrain terrain = terrains_[stored.field].scaled(stored.scale);
        for (const StoredTile& tile : stored.edits) {
            if (require(terrain.hasTile(tile.place), "a terrain's edit has a bad index"))
                terrain = terrain.withTile(tile.place, tile.heights);
        }
        return terrain;
    }

    std::vector<std::shared_ptr<const Convex>> parts_;
    std::vector<Level> levels_;
    std::vector<Terrain> terrains_;
    const char* fault_ = nullptr;
};

}  // namespace

const char* buildShapes(ShapeStore& store, std::vector<ShapePtr>& shapes) {
    return ShapeBuilder().run(store, shapes);
}

}  // namespace nwphx::saving
