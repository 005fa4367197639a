#include "solver/articulations/joint_graph.hpp"

#include <numeric>

namespace nwphx {
namespace {

/// Counting sort of a range of indices by `keyOf`, without those whose key is negative.
template <class KeyOf>
void sortByKey(IndexRange range, int keyCount, const KeyOf& keyOf, std::vector<int>& sorted,
               std::vector<int>& starts) {
    starts.assign(keyCount + 1, 0);
    for (int i = range.begin; i < range.end; ++i) {
        if (const int key = keyOf(i); key >= 0) ++starts[key];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sorted.resize(starts.back());
    for (int i = range.end - 1; i >= range.begin; --i) {
        if (const int key = keyOf(i); key >= 0) sorted[--starts[key]] = i;
    }
}

}  // namespace

// Union-find with path halving. A parent comes before its child, so one pass numbers the components.
void JointGraph::build(const Problem& problem, const Island& island) {
    range_ = island.joints.size() > 0 ? island.bodies : IndexRange{};
    parents_.assign(range_.size(), -1);
    const auto rootOf = [&](int body) {
        if (!(problem.bodies[body].inverseMass > 0)) return -1;
        int index = body - range_.begin;
        if (parents_[index] < 0) parents_[index] = index;
        while (parents_[index] != index) index = parents_[index] = parents_[parents_[index]];
        return index;
    };
    for (int i = island.joints.begin; i < island.joints.end; ++i) {
        const int a = rootOf(problem.joints[i].a);
        const int b = rootOf(problem.joints[i].b);
        if (a >= 0 && b >= 0) parents_[std::max(a, b)] = std::min(a, b);
    }

    int count = 0;
    componentOf_.assign(range_.size(), -1);
    for (int i = 0; i < range_.size(); ++i) {
        if (parents_[i] >= 0) componentOf_[i] = parents_[i] == i ? count++ : componentOf_[parents_[i]];
    }
    const auto ofBody = [&](int body) { return componentOf(body); };
    const auto ofJoint = [&](int joint) {
        return std::max(componentOf(problem.joints[joint].a), componentOf(problem.joints[joint].b));
    };
    sortByKey(range_, count, ofBody, bodies_, bodyStarts_);
    sortByKey(island.joints, count, ofJoint, joints_, jointStarts_);

    placeOf_.resize(range_.size());
    for (int i = 0; i < std::ssize(bodies_); ++i)
        placeOf_[bodies_[i] - range_.begin] = i - bodyStarts_[componentOf(bodies_[i])];
}

JointGraph::Component JointGraph::component(int index) const {
    assert(index >= 0 && index < componentCount());
    return {{joints_.data() + jointStarts_[index], joints_.data() + jointStarts_[index + 1]},
            {bodies_.data() + bodyStarts_[index], bodies_.data() + bodyStarts_[index + 1]}};
}

}  // namespace nwphx
