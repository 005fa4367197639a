#include "collision/aabb_tree.hpp"

#include <catch2/catch.hpp>
#include <map>

#include "support/dice.hpp"

namespace nwphx {

struct AabbTreeInternals {
    static auto& nodes(AabbTree& tree) { return tree.nodes_; }
    static auto& links(AabbTree& tree) { return tree.links_; }
    static std::uint32_t& firstFree(AabbTree& tree) { return tree.firstFree_; }
};

}  // namespace nwphx

namespace nwphx::test {
namespace {

using TreeItems = std::vector<std::uint32_t>;

Aabb cubeForTree(const Vec3& centre, float half) {
    return grown(Aabb(centre), half);
}

TreeItems itemsInBox(const AabbTree& tree, const Aabb& box) {
    TreeItems items;
    tree.query(box, [&](std::uint32_t item) { items.push_back(item); });
    std::sort(items.begin(), items.end());
    return items;
}

TreeItems itemsOnRay(const AabbTree& tree, Ray ray) {
    TreeItems items;
    tree.castRay(ray, [&](std::uint32_t item) { items.push_back(item); });
    std::sort(items.begin(), items.end());
    return items;
}

/// By separating axes, where the tree uses slabs.
bool segmentMeetsBox(const Ray& ray, const Aabb& box) {
    const Vec3d half = box.cast<double>().sizes() / 2;
    const Vec3d offset = ray.start + ray.delta / 2 - box.cast<double>().center();
    for (int i = 0; i < 3; ++i) {
        for (const Vec3d& axis : {Vec3d(Vec3d::Unit(i)), Vec3d::Unit(i).cross(ray.delta)}) {
            if (std::abs(axis.dot(offset)) > axis.cwiseAbs().dot(half) + std::abs(axis.dot(ray.delta)) / 2)
                return false;
        }
    }
    return true;
}

}  // namespace

TEST_CASE("A box tree finds what a full search finds while boxes come, move and go") {
    Dice dice(1);
    const auto anyBox = [&] {
        const Vec3 centre = 10 * dice.inCube().cast<float>();
        return cubeForTree(centre, static_cast<float>(dice.between(0, 2)));
    };
    AabbTree tree;
    std::map<std::uint32_t, std::pair<AabbTree::Leaf, Aabb>> present;
    for (int step = 0; step < 2000; ++step) {
        const std::uint32_t item = dice.below(300);
        const Aabb box = anyBox();
        if (!present.contains(item)) {
            present[item] = {tree.insert(box, item), box};
        } else if (dice.below(2) == 0) {
            tree.move(present[item].first, box);
            present[item].second = box;
        } else {
            tree.remove(present.extract(item).mapped().first);
        }

        const Aabb wanted = anyBox();
        const Ray ray{10 * dice.inCube(), 20 * dice.inCube()};
        TreeItems inBox;
        TreeItems onRay;
        for (const auto& [other, entry] : present) {
            if (entry.second.intersects(wanted)) inBox.push_back(other);
            if (segmentMeetsBox(ray, entry.second)) onRay.push_back(other);
        }
        REQUIRE(itemsInBox(tree, wanted) == inBox);
        REQUIRE(itemsOnRay(tree, ray) == onRay);
        REQUIRE(tree.isValid());
        REQUIRE(tree.leafCount() == present.size());
    }
    for (const auto& [item, entry] : present) {
        CHECK(tree.itemOf(entry.first) == item);
        CHECK(tree.boxOf(entry.first).isApprox(entry.second, 0));
    }
}

TEST_CASE("A box tree's search finds only the groups in its mask") {
    AabbTree tree;
    std::vector<AabbTree::Leaf> leaves;
    for (std::uint32_t item = 0; item < 9; ++item)
        leaves.push_back(tree.insert(cubeForTree({static_cast<float>(item), 0, 0}, 1), item, 1U << item % 3));
    tree.setGroups(leaves[4], 1);
    TreeItems items;
    tree.search(cubeForTree(Vec3::Zero(), 20), 1, [&](std::uint32_t item) {
        items.push_back(item);
        return true;
    });
    std::sort(items.begin(), items.end());
    CHECK(items == TreeItems{0, 3, 4, 6});
    CHECK(tree.isValid());
}

TEST_CASE("A box tree's validator finds each kind of damage") {
    AabbTree tree;
    CHECK(tree.isValid());
    CHECK(tree.leafCount() == 0);
    std::vector<AabbTree::Leaf> leaves;
    for (std::uint32_t item = 0; item < 8; ++item)
        leaves.push_back(tree.insert(cubeForTree({static_cast<float>(item), 0, 0}, 0.5F), item));
    tree.remove(leaves[5]);
    REQUIRE(tree.isValid());

    auto& nodes = AabbTreeInternals::nodes(tree);
    auto& links = AabbTreeInternals::links(tree);
    std::uint32_t& firstFree = AabbTreeInternals::firstFree(tree);
    const auto leaf = static_cast<std::uint32_t>(leaves[2]);
    const std::uint32_t parent = links[leaf].parent;
    SECTION("a wrong parent") {
        links[leaf].parent = leaf;
    }
    SECTION("a wrong height") {
        ++links[parent].height;
    }
    SECTION("a child out of range") {
        nodes[parent].children[1] = 1000;
    }
    SECTION("a box outside its parent's") {
        nodes[leaf].box.max().y() += 1;
    }
    SECTION("a lost free node") {
        firstFree = links[firstFree].parent;
    }
    SECTION("a cycle in the free list") {
        links[firstFree].parent = firstFree;
    }
    CHECK_FALSE(tree.isValid());
}

TEST_CASE("A box tree of identical boxes is balanced") {
    const Aabb box = cubeForTree({1, 2, 3}, 1);
    AabbTree tree;
    for (std::uint32_t item = 0; item < 20000; ++item) tree.insert(box, item);
    CHECK(tree.height() <= 1.44 * std::log2(20000));  // the bound of an AVL tree
    CHECK(itemsInBox(tree, box).size() == 20000);
}

TEST_CASE("A box tree of nested boxes keeps a bounded height as they come and go") {
    const float growth = GENERATE(1.01F, 0.99F);
    AabbTree tree;
    std::vector<AabbTree::Leaf> leaves;
    float half = 1;
    for (std::uint32_t item = 0; item < 4000; ++item) {
        half *= growth;
        leaves.push_back(tree.insert(cubeForTree(Vec3::Zero(), half), item));
    }
    CHECK(itemsOnRay(tree, {Vec3d::Zero(), Vec3d::UnitX()}).size() == 4000);
    for (std::size_t i = 0; i < leaves.size(); ++i) {
        REQUIRE(tree.height() <= AabbTree::freeHeight + 1.44 * std::log2(leaves.size() - i));
        if (i % 100 == 0) REQUIRE(tree.isValid());
        tree.remove(leaves[i * 7 % leaves.size()]);
    }
    CHECK(itemsInBox(tree, cubeForTree(Vec3::Zero(), 1)).empty());
}

TEST_CASE("A box tree is nearly as good as the best, whatever the order of insertion") {
    const std::uint32_t stride = GENERATE(1, 17, 1237, 2731);
    AabbTree tree;
    for (std::uint32_t i = 0; i < 4096; ++i) {
        const std::uint32_t cell = i * stride % 4096;
        const Eigen::Vector3<std::uint32_t> place(cell % 16, cell / 16 % 16, cell / 256);
        tree.insert(cubeForTree(place.cast<float>(), 0.5F), cell);
    }
    // Halving the grid again and again gives each block of side s branches of area (6 + 8 + 10) s^2.
    double best = 0;
    for (const double size : {2, 4, 8, 16}) best += 4096 / size * (6 + 8 + 10);
    CHECK(tree.branchArea() < 1.4 * best);
}

TEST_CASE("A ray meets near boxes first, and none beyond its limit") {
    AabbTree tree;
    for (std::uint32_t item = 0; item < 100; ++item)
        tree.insert(cubeForTree({2.0F * static_cast<float>(item), 0, 0}, 0.5F), item);
    Ray ray{{200, 0.5, -0.5}, {-200, 0, -0.0}};  // along an edge of each box
    TreeItems visited;
    tree.castRay(ray, [&](std::uint32_t item) {
        visited.push_back(item);
        if (item == 97) ray.limit = 0.03;
    });
    CHECK(visited == TreeItems{99, 98, 97});
}

TEST_CASE("A copy of a box tree stands alone, and holds an endless floor") {
    AabbTree tree;
    const AabbTree::Leaf floor = tree.insert({Vec3::Constant(-1e19F), Vec3(1e19F, 0, 1e19F)}, 0);
    for (std::uint32_t item = 1; item < 50; ++item)
        tree.insert(cubeForTree({static_cast<float>(item), 0, 0}, 0.25F), item);
    const AabbTree copy = tree;
    tree.remove(floor);
    CHECK(std::isfinite(copy.branchArea()));
    CHECK(itemsOnRay(copy, {{7, 5, 0}, {0, -9, 0}}) == TreeItems{0, 7});
    CHECK(itemsOnRay(tree, {{7, 5, 0}, {0, -9, 0}}) == TreeItems{7});
}

}  // namespace nwphx::test
