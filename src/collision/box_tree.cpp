// A leaf goes where it adds the least surface, and rotations on the way back up undo the harm of a bad order
// of insertion (Kensler, 2008; Catto, 2019).
#include "collision/box_tree.hpp"

#include <tuple>

#include "base/pool.hpp"

namespace nwphx {
namespace {

/// Half the surface. In double, because the floor's overflows a float.
double halfAreaOf(const Aabb& box) {
    const Vec3d sizes = box.sizes().cast<double>();
    return sizes.x() * (sizes.y() + sizes.z()) + sizes.y() * sizes.z();
}

}  // namespace

BoxTree::Leaf BoxTree::insert(const Aabb& box, std::uint32_t item) {
    reserveMore(nodes_, 2);
    reserveMore(links_, 2);
    const std::uint32_t leaf = takeNode();
    nodes_[leaf] = {box, {none, item}};
    attach(leaf);
    return static_cast<Leaf>(leaf);
}

void BoxTree::remove(Leaf leaf) {
    detach(static_cast<std::uint32_t>(leaf));
    freeNode(static_cast<std::uint32_t>(leaf));
}

void BoxTree::move(Leaf leaf, const Aabb& box) {
    const auto node = static_cast<std::uint32_t>(leaf);
    detach(node);
    nodes_[node].box = box;
    attach(node);
}

double BoxTree::branchArea() const {
    double area = 0;
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
        if (links_[node].height > 0) area += 2 * halfAreaOf(nodes_[node].box);
    }
    return area;
}

std::uint32_t BoxTree::takeNode() {
    if (firstFree_ == none) {
        nodes_.push_back({Aabb(), {none, none}});
        links_.push_back({none, 0});
        return static_cast<std::uint32_t>(nodes_.size() - 1);
    }
    const std::uint32_t node = firstFree_;
    firstFree_ = links_[node].parent;
    return node;
}

void BoxTree::freeNode(std::uint32_t node) {
    links_[node] = {firstFree_, 0};
    firstFree_ = node;
}

void BoxTree::attach(std::uint32_t leaf) {
    if (root_ == none) {
        replaceChild(none, none, leaf);
        return;
    }
    const std::uint32_t sibling = bestSibling(nodes_[leaf].box);
    const std::uint32_t branch = takeNode();
    replaceChild(links_[sibling].parent, sibling, branch);
    nodes_[branch].children = {sibling, leaf};
    links_[sibling].parent = branch;
    links_[leaf].parent = branch;
    repairUpFrom(branch, true);
}

void BoxTree::detach(std::uint32_t leaf) {
    const std::uint32_t branch = links_[leaf].parent;
    if (branch == none) {
        root_ = none;
        return;
    }
    const std::uint32_t above = links_[branch].parent;
    replaceChild(above, branch, siblingOf(leaf));
    freeNode(branch);
    repairUpFrom(above, false);
}

// A sibling costs the surface of the new branch, and what all the branches above it grow by.
std::uint32_t BoxTree::bestSibling(const Aabb& box) const {
    const double area = halfAreaOf(box);
    std::uint32_t best = none;
    double bestCost = 0;
    double inherited = 0;
    // Gives the growth of the node, then two things that settle a tie.
    const auto consider = [&](std::uint32_t node) {
        const Aabb& other = nodes_[node].box;
        const double joined = halfAreaOf(other.merged(box));
        const std::uint32_t height = links_[node].height;
        if (height <= freeHeight && (best == none || inherited + joined <= bestCost)) {
            best = node;
            bestCost = inherited + joined;
        }
        const double growth = height == 0 ? infinity : joined - halfAreaOf(other);
        return std::tuple(growth, (other.center() - box.center()).cwiseAbs().sum(), height, node);
    };

    auto next = consider(root_);
    while (!nodes_[std::get<3>(next)].isLeaf()) {
        inherited += std::get<0>(next);
        if (best != none && inherited + area > bestCost) break;
        const auto [left, right] = nodes_[std::get<3>(next)].children;
        const auto first = consider(left);
        next = std::min(first, consider(right));
    }
    return best;
}

std::uint32_t BoxTree::siblingOf(std::uint32_t node) const {
    const auto [left, right] = nodes_[links_[node].parent].children;
    return left == node ? right : left;
}

void BoxTree::replaceChild(std::uint32_t parent, std::uint32_t child, std::uint32_t replacement) {
    links_[replacement].parent = parent;
    if (parent == none) {
        root_ = replacement;
    } else {
        nodes_[parent].children[nodes_[parent].children[0] == child ? 0 : 1] = replacement;
    }
}

void BoxTree::repairUpFrom(std::uint32_t branch, bool improve) {
    for (; branch != none; branch = links_[branch].parent) {
        refit(branch);
        if (links_[branch].height > freeHeight) {
            balance(branch);
        } else if (improve && links_[branch].height < freeHeight) {
            shrink(branch);
        }
    }
}

void BoxTree::refit(std::uint32_t branch) {
    const auto [left, right] = nodes_[branch].children;
    nodes_[branch].box = nodes_[left].box.merged(nodes_[right].box);
    links_[branch].height = 1 + std::max(links_[left].height, links_[right].height);
}

// Every subtree up to `freeHeight` counts as that high.
void BoxTree::balance(std::uint32_t branch) {
    const auto tallerChild = [&](std::uint32_t node) {
        const auto [left, right] = nodes_[node].children;
        return links_[left].height > links_[right].height ? left : right;
    };
    const std::uint32_t tall = tallerChild(branch);
    if (links_[tall].height > std::max(links_[siblingOf(tall)].height, freeHeight) + 1) {
        swapWithUncle(tallerChild(tall));
    }
}

// Swaps a child with a grandchild, where that makes the other child smaller.
void BoxTree::shrink(std::uint32_t branch) {
    std::uint32_t best = none;
    double bestGain = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        const Node& child = nodes_[nodes_[branch].children[side]];
        if (child.isLeaf()) continue;
        const Aabb& uncle = nodes_[nodes_[branch].children[1 - side]].box;
        const double area = halfAreaOf(child.box);
        for (std::size_t stays = 0; stays < 2; ++stays) {
            const double gain = area - halfAreaOf(uncle.merged(nodes_[child.children[stays]].box));
            if (gain > bestGain) {
                best = child.children[1 - stays];
                bestGain = gain;
            }
        }
    }
    if (best != none) swapWithUncle(best);
}

void BoxTree::swapWithUncle(std::uint32_t node) {
    const std::uint32_t parent = links_[node].parent;
    const std::uint32_t grandparent = links_[parent].parent;
    const std::uint32_t uncle = siblingOf(parent);
    replaceChild(parent, node, uncle);
    replaceChild(grandparent, uncle, node);
    refit(parent);
    refit(grandparent);
}

}  // namespace nwphx
