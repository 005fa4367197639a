#include "solver/impacts/jam_test.hpp"

#include <utility>

#include "solver/tuning.hpp"

namespace nwphx {
namespace {

/// The nearest impulse within the cone. The normal part comes first.
Vec3 projectOntoCone(const Vec3& impulse, float friction) {
    const float tangential = impulse.tail<2>().norm();
    if (impulse.x() >= 0 && tangential <= friction * impulse.x()) return impulse;
    const float normal = (impulse.x() + friction * tangential) / (1 + square(friction));
    if (!(normal > 0)) return Vec3::Zero();
    const float scale = friction * normal / tangential;
    return {normal, impulse.y() * scale, impulse.z() * scale};
}

}  // namespace

void JamTest::begin(const Problem& problem, const Island& island) {
    firstBody_ = island.bodies.begin;
    nodes_.assign(island.bodies.size() + 1, {Mat3::Zero(), 0, false});
    jams_.assign(nodes_.size(), -1);
    rows_.clear();
    blocks_.clear();
    for (int i = island.bodies.begin; i < island.bodies.end; ++i) {
        const SolverBody& body = problem.bodies[i];
        if (body.inverseMass > 0)
            nodes_[nodeOf(i)] = {body.inverseInertia / body.inverseMass, body.meanInertiaOverMass, true};
    }
}

/// Returns the part of the row's K that comes from rotation.
float JamTest::appendRow(BodyRow row, float bias) {
    row.a = nodeOf(row.a);
    row.b = nodeOf(row.b);
    const Vec3 spinA = nodes_[row.a].inverseInertia * row.jacobian.angularA;
    const Vec3 spinB = nodes_[row.b].inverseInertia * row.jacobian.angularB;
    rows_.push_back({row, spinA, spinB, bias});
    return spinA.dot(row.jacobian.angularA) + spinB.dot(row.jacobian.angularB);
}

// The trace of the rotational part of K bounds its eigenvalues.
void JamTest::addPoint(const std::array<BodyRow, 3>& rows, const Vec3& bias, float friction) {
    const auto first = static_cast<int>(rows_.size());
    float inverseMass = nodes_[nodeOf(rows[0].a)].moves && nodes_[nodeOf(rows[0].b)].moves ? 2 : 1;
    for (int i = 0; i < 3; ++i) inverseMass += appendRow(rows[i], bias[i]);
    blocks_.push_back({Kind::Point, first, 1 / inverseMass, friction});
}

void JamTest::addRow(const BodyRow& row, float bias, bool isLock) {
    const auto first = static_cast<int>(rows_.size());
    const float inverseMass = 2 * row.jacobian.linear.squaredNorm() + appendRow(row, bias);
    if (inverseMass > 0) blocks_.push_back({isLock ? Kind::Lock : Kind::Limit, first, 1 / inverseMass, 0});
}

void JamTest::run(std::span<const int> suspects, float maxSpeed, float tolerance) {
    const int sweeps =
        std::max(tuning::jamTestBudget / static_cast<int>(blocks_.size() + 64), 2 * tuning::jamSweepsPerLook);
    for (int count = 1; count <= sweeps; ++count) {
        if (!(sweep() > tolerance)) return;
        if (count % tuning::jamSweepsPerLook == 0) {
            findJams(maxSpeed);
            if (std::ranges::all_of(suspects, [&](int body) { return jamOf(body) >= 0; })) return;
        }
        extrapolate(static_cast<float>(count - 1) / static_cast<float>(count + 2));
    }
}

int JamTest::jamOf(int body) const {
    return jams_[nodeOf(body)];
}

float JamTest::wantedImpulse(const Row& row, float mass) const {
    return row.impulse -
           mass * (row.row.rate(nodes_[row.row.a].velocity, nodes_[row.row.b].velocity) + row.bias);
}

/// Returns the size of the change.
float JamTest::setImpulse(Row& row, float impulse) {
    const float change = impulse - std::exchange(row.impulse, impulse);
    if (change == 0) return 0;
    Node& a = nodes_[row.row.a];
    Node& b = nodes_[row.row.b];
    if (a.moves) a.velocity += Twist{row.row.jacobian.linear, row.spinA} * change;
    if (b.moves) b.velocity += Twist{-row.row.jacobian.linear, row.spinB} * change;
    return std::abs(change);
}

/// Returns the largest error in a rate that it has met.
float JamTest::sweep() {
    float largest = 0;
    for (const Block& block : blocks_) {
        Row* const rows = &rows_[block.firstRow];
        const float wanted = wantedImpulse(rows[0], block.mass);
        float change = 0;
        if (block.kind == Kind::Point) {
            const Vec3 impulse = projectOntoCone(
                {wanted, wantedImpulse(rows[1], block.mass), wantedImpulse(rows[2], block.mass)},
                block.friction);
            for (int i = 0; i < 3; ++i) change = std::max(change, setImpulse(rows[i], impulse[i]));
        } else {
            change = setImpulse(rows[0], block.kind == Kind::Lock ? wanted : std::max(wanted, 0.0F));
        }
        largest = std::max(largest, change / block.mass);
    }
    return largest;
}

void JamTest::extrapolate(float momentum) {
    for (Row& row : rows_) row.impulse += momentum * (row.impulse - std::exchange(row.previous, row.impulse));
    for (Node& node : nodes_)
        node.velocity += (node.velocity - std::exchange(node.previous, node.velocity)) * momentum;
}

int JamTest::findSet(int node) {
    while (nodes_[node].set != node) node = nodes_[node].set = nodes_[nodes_[node].set].set;
    return node;
}

void JamTest::findJams(float maxSpeed) {
    const auto count = static_cast<int>(nodes_.size());
    for (int i = 0; i < count; ++i) {
        nodes_[i].set = i;
        nodes_[i].work = nodes_[i].speeds = 0;
    }
    for (const Row& row : rows_) {
        if (row.impulse != 0 && nodes_[row.row.a].moves && nodes_[row.row.b].moves)
            nodes_[findSet(row.row.a)].set = findSet(row.row.b);
    }
    for (const Row& row : rows_)
        nodes_[findSet(nodes_[row.row.a].moves ? row.row.a : row.row.b)].work -= row.impulse * row.bias;
    for (int i = 0; i < count; ++i) {
        const Twist& velocity = nodes_[i].velocity;
        nodes_[findSet(i)].speeds +=
            std::sqrt(velocity.linear.squaredNorm() + nodes_[i].inertia * velocity.angular.squaredNorm());
    }
    for (int i = 0; i < count; ++i) {
        const int set = findSet(i);
        if (nodes_[i].moves && nodes_[set].work > maxSpeed * nodes_[set].speeds) jams_[i] = set;
    }
}

}  // namespace nwphx
