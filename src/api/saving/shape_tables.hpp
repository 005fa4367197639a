// The tables of shapes: see fields.hpp.
#pragma once

#include "api/limits.hpp"
#include "api/saving/fields.hpp"
#include "api/saving/shape_store.hpp"
#include "shapes/tuning.hpp"

namespace nwphx::saving {

namespace rules {

inline constexpr Rule meshScale = between(tuning::minMeshScale, tuning::maxScaledCoordinate);
inline constexpr Rule volume = between(0, 1e60);  // above that of a box that spans `moderate`, 8e57

}  // namespace rules

void transfer(Fields<file::Sphere> auto& io, Sphere& sphere) {
    FIELD(radius, sphere.radius, rules::size);
}

void transfer(Fields<file::Capsule> auto& io, Capsule& capsule) {
    FIELD(radius, capsule.radius, rules::size);
    FIELD(half_length, capsule.halfLength, rules::length);
}

template <class Io>
requires Fields<Io, file::Cylinder> || Fields<Io, file::Cone>
void transfer(Io& io, auto& round) {
    FIELD(radius, round.radius, rules::size);
    FIELD(half_height, round.halfHeight, rules::size);
}

void transfer(Fields<file::Ellipsoid> auto& io, Ellipsoid& ellipsoid) {
    FIELD(semi_axes, ellipsoid.semiAxes, rules::size);
}

void transfer(Fields<file::Box> auto& io, StoredBox& box) {
    FIELD(half_sizes, box.halfSizes, rules::size);
}

void transfer(Fields<file::Hull> auto& io, Hull& hull) {
    FIELD(vertices, hull.vertices, rules::moderate.atMost(tuning::hullMaxVertices));
    FIELD(faces, hull.faces, rules::moderate.atMost(2 * tuning::hullMaxVertices));
    FIELD(corners, hull.corners);
    FIELD(edges, hull.edges);
    FIELD(neighbours, hull.neighbours);
    FIELD(first_neighbours, hull.firstNeighbour);
    FIELD(centroid, hull.centroid, rules::moderate);
    FIELD(inner_radius, hull.innerRadius, rules::length);
}

void transfer(Fields<file::Convex> auto& io, StoredConvex& convex) {
    constexpr Kinds<file::ConvexKindTraits, file::Sphere, file::Capsule, file::Cylinder, file::Cone,
                    file::Ellipsoid, file::Box, file::Hull>
        kinds;
    KIND(kinds, convex);
}

void transfer(Fields<file::Part> auto& io, StoredPart& part) {
    FIELD(convex, part.convex);
    FIELD(pose, part.pose, rules::moderate);
}

void transfer(Fields<file::ClosedMesh> auto& io, ClosedMesh& mesh) {
    FIELD(vertices, mesh.vertices, rules::moderate);
    FIELD(triangles, mesh.triangles);
}

void transfer(Fields<file::Solid> auto& io, MassProperties& solid) {
    FIELD(volume, solid.mass, rules::volume);
    FIELD(centre, solid.centre, rules::moderate);
    FIELD(inertia_over_mass, solid.inertiaOverMass);
}

void transfer(Fields<file::Compound> auto& io, StoredCompound& compound) {
    FIELD(parts, compound.parts, rules::any.atMost(limits::compoundParts));
    FIELD(mesh, compound.mesh);
    FIELD(solid, compound.mass);
}

void transfer(Fields<file::MeshCache> auto& io, StoredMesh& mesh) {
    FIELD(edge_cosines, mesh.edgeCosines, rules::signedShare);
    FIELD(edge_materials, mesh.edgeMaterials, rules::triangleMaterial);
}

void transfer(Fields<file::Mesh> auto& io, StoredMesh& mesh) {
    FIELD(corners, mesh.corners, rules::moderate.atMost(std::size_t{3} * limits::levelTriangles));
    FIELD(materials, mesh.materials, rules::triangleMaterial);
    CACHE(mesh);
}

void transfer(Fields<file::Level> auto& io, StoredLevel& level) {
    FIELD(mesh, level.mesh);
    FIELD(scale, level.scale, rules::meshScale);
}

void transfer(Fields<file::HeightField> auto& io, StoredField& field) {
    FIELD(size, field.size, rules::between(2, limits::terrainSize));
    FIELD(cell_width, field.cellWidth, rules::size);
    FIELD(heights, field.heights, rules::moderate);
}

void transfer(Fields<file::EditedTile> auto& io, StoredTile& tile) {
    static_assert(tuning::terrainTileCells == 8, "world.fbs describes tiles of this size");
    FIELD(x, tile.place.x);
    FIELD(z, tile.place.z);
    FIELD(heights, tile.heights, rules::moderate);
}

void transfer(Fields<file::Terrain> auto& io, StoredTerrain& terrain) {
    FIELD(field, terrain.field);
    FIELD(scale, terrain.scale, rules::meshScale);
    FIELD(edits, terrain.edits);
}

void transfer(Fields<file::NullShape> auto& /*io*/, NullShape& /*null*/) {}
void transfer(Fields<file::Floor> auto& /*io*/, Floor& /*floor*/) {}

void transfer(Fields<file::Shape> auto& io, StoredShape& shape) {
    constexpr Kinds<file::ShapeKindTraits, file::NullShape, file::Floor, file::Convex, file::Compound,
                    file::Level, file::Terrain>
        kinds;
    KIND(kinds, shape);
}

void transfer(Fields<file::Shapes> auto& io, ShapeStore& store) {
    constexpr Rule oneForEachBody = rules::any.atMost(limits::bodies + 1);
    FIELD(parts, store.parts);
    FIELD(meshes, store.meshes, oneForEachBody);
    FIELD(height_fields, store.fields, oneForEachBody);
    FIELD(shapes, store.shapes, oneForEachBody);
}

}  // namespace nwphx::saving
