#include <catch2/catch.hpp>

#include "collision/collider.hpp"
#include "collision/tuning.hpp"
#include "shapes/primitives.hpp"
#include "support/surfaces.hpp"

namespace nwphx::surfaces {
namespace {

struct AllMaterialsBut final : TriangleFilter {
    explicit AllMaterialsBut(MaterialId material) : refused(material) {}
    [[nodiscard]] bool accepts(MaterialId material) const override { return material != refused; }

    MaterialId refused;
};

/// Flat ground, of material 7 where x > 0 and of the body's elsewhere.
ShapePtr halfPaintedGround() {
    const Soup soup = ground(-4, -4, 8, 8);
    std::vector<MaterialId> materials;
    for (std::size_t i = 0; i < soup.size(); i += 3) {
        materials.push_back((soup[i] + soup[i + 1] + soup[i + 2]).x() > 0 ? 7 : bodyMaterial);
    }
    return makeShape(Level(soup, materials));
}

std::vector<Manifold> manifoldsAtRest(const Shape& shape, const Vec3d& position, const Shape& level,
                                      const TriangleFilter* filter = nullptr) {
    std::vector<Manifold> manifolds;
    Collider().collide({shape, {position}, level, {}, Vec3::Zero(), filter}, 0.02F, 0.002F, manifolds);
    return manifolds;
}

}  // namespace

TEST_CASE("A box across two materials has a manifold on each") {
    const std::vector<Manifold> manifolds =
        manifoldsAtRest(*makeBox({1, 1, 1}), {0.1, 0.5, 0.3}, *halfPaintedGround());
    REQUIRE(manifolds.size() == 2);
    CHECK(manifolds[0].material != manifolds[1].material);
    for (const Manifold& manifold : manifolds) {
        CHECK(manifold.normal == Vec3::UnitY());
        CHECK(manifold.points.size() == 4);
        const float side = manifold.material == 7 ? 1 : -1;
        for (const ManifoldPoint& point : manifold.points)
            CHECK(side * (point.position.x() + 0.1F) > -0.002F);
    }
}

TEST_CASE("A box on more materials than it may have manifolds is still carried at its corners") {
    const Soup soup = ground(-4, -4, 8, 8);
    std::vector<MaterialId> materials(soup.size() / 3);
    for (std::size_t i = 0; i < materials.size(); ++i) materials[i] = static_cast<MaterialId>(i);
    const std::vector<Manifold> manifolds =
        manifoldsAtRest(*makeBox({5, 1, 5}), {0, 0.5, 0}, *makeShape(Level(soup, materials)));
    CHECK(manifolds.size() == tuning::maxManifoldsPerPair);
    Aabb carried;
    for (const Manifold& manifold : manifolds) {
        for (const ManifoldPoint& point : manifold.points) carried.extend(point.position);
    }
    CHECK(carried.sizes().isApprox(Vec3(5, 0, 5), 1e-3F));
}

TEST_CASE("A filter takes triangles out of manifolds and sweeps") {
    const ShapePtr level = halfPaintedGround();
    const ShapePtr sphere = makeEllipsoid(Vec3::Constant(0.5F));
    const AllMaterialsBut filter(GENERATE(MaterialId{7}, bodyMaterial));
    for (const double x : {-2.3, 2.3}) {
        const bool solid = filter.accepts(x > 0 ? 7 : bodyMaterial);
        CHECK(manifoldsAtRest(*sphere, {x, 0.5, 0.2}, *level, &filter).empty() != solid);
        CHECK(Collider::timeOfImpact({*sphere, {{x, 3, 0.2}}, *level, {}, {0, -9, 0}, &filter}, 0.01F)
                  .has_value() == solid);
    }
}

TEST_CASE("The hole that a filter leaves has a boundary edge") {
    const AllMaterialsBut filter(7);
    const std::vector<Manifold> manifolds =
        manifoldsAtRest(*makeEllipsoid(Vec3::Constant(0.5F)), {0.3, 0.4, 0.5}, *halfPaintedGround(), &filter);
    REQUIRE(manifolds.size() == 1);
    CHECK(manifolds[0].normal.isApprox(Vec3(0.6F, 0.8F, 0), 1e-4F));
}

}  // namespace nwphx::surfaces
