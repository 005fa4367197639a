#pragma once

#include "solver/impacts/body_row.hpp"

namespace nwphx {

/// Tells which bodies cannot get out of the way of a prescribed motion. This is a matter of geometry and
/// friction alone, so every body is given a mass of 1.
///
/// It seeks velocities u with J u + bias in the duals of the friction cones, by Gauss-Seidel with Nesterov's
/// momentum. Whatever impulses p it has reached in the cones, any such u has (J^T p) . u >= -p . bias. So the
/// work -p . bias, over the sum of the speeds that p causes, is a speed that some body must reach. In a jam
/// that grows without end (Farkas' lemma), and too few iterations can miss a jam but never invent one.
class JamTest {
public:
    void begin(const Problem& problem, const Island& island);

    /// The normal and two tangents of a point, each with its rate while all bodies are at rest.
    void addPoint(const std::array<BodyRow, 3>& rows, const Vec3& bias, float friction);
    /// A joint's lock, or a limit whose rate may not be negative.
    void addRow(const BodyRow& row, float bias, bool isLock);

    /// Finds the sets of bodies that press on each other, and of which one would have to move faster than
    /// `maxSpeed`. A rate within `tolerance` counts as kept. It ends as soon as all of `suspects` are jammed.
    void run(std::span<const int> suspects, float maxSpeed, float tolerance);

    /// The same number for the bodies of one jam, or -1.
    [[nodiscard]] int jamOf(int body) const;

private:
    struct Node {
        Mat3 inverseInertia;
        float inertia;  ///< the mean
        bool moves;
        Twist velocity{};
        Twist previous{};  ///< after the sweep before
        int set = 0;       ///< its parent, for union-find
        float work = 0;    ///< of the set that it stands for
        float speeds = 0;
    };

    struct Row {
        BodyRow row;  ///< between nodes
        Vec3 spinA, spinB;
        float bias;
        float impulse = 0;
        float previous = 0;
    };

    enum class Kind : std::uint8_t { Point, Lock, Limit };

    struct Block {
        Kind kind;
        int firstRow;
        float mass;  ///< no more than along any direction
        float friction;
    };

    [[nodiscard]] int nodeOf(int body) const { return body == fixedBody ? 0 : body - firstBody_ + 1; }
    float appendRow(BodyRow row, float bias);
    [[nodiscard]] float wantedImpulse(const Row& row, float mass) const;
    float setImpulse(Row& row, float impulse);
    float sweep();
    void extrapolate(float momentum);
    int findSet(int node);
    void findJams(float maxSpeed);

    int firstBody_ = 0;
    std::vector<Node> nodes_;  ///< the fixed body, then the island's
    std::vector<Row> rows_;
    std::vector<Block> blocks_;
    std::vector<int> jams_;  ///< by node
};

}  // namespace nwphx
