#pragma once

#include "solver/problem.hpp"

namespace nwphx {

/// How the points of a manifold move during the step, after the impacts so far.
///
/// Newton's order of integration puts a free body on an exact parabola, and its stored velocity is the one in
/// the middle of the step. Bouncing with the parabola's velocity at the time of impact keeps the energy.
struct ManifoldTrajectory {
    ManifoldTrajectory(const ContactConstraint& contact, const SolverBody& a, const SolverBody& b,
                       float stepSeconds)
        : normalMotion(
              contact.manifold->normalMotionOf(contact.manifold->relativeMotion(a.velocity, b.velocity)) +
              Vec3(contact.manifold->recessionSpeed, 0, 0)),
          acceleration(contact.manifold->normal.dot(a.upfrontAcceleration - b.upfrontAcceleration)),
          seconds(stepSeconds),
          manifold_(*contact.manifold),
          a_(a),
          b_(b) {}

    [[nodiscard]] float rate(const ContactPoint& point, float time) const {
        return normalMotionAt(normalMotion, point) + acceleration * (time - 0.5F * seconds);
    }

    [[nodiscard]] float separation(const ContactPoint& point, float time) const {
        const Vec3 deferredVelocity =
            manifold_.normalMotionOf(manifold_.relativeMotion(a_.deferredVelocity, b_.deferredVelocity));
        return std::max(point.separation, 0.0F) +
               normalMotionAt(normalMotion * time - deferredVelocity * seconds, point) +
               0.5F * acceleration * time * (time - seconds);
    }

    Vec3 normalMotion;
    float acceleration;
    float seconds;

private:
    const PersistentManifold& manifold_;
    const SolverBody& a_;
    const SolverBody& b_;
};

/// One impact between two bodies, at any number of points, with friction. For a direction n at the anchors rA
/// and rB, Cdot = J v + bias, with J = [n, rA x n, -n, -rB x n].
///
/// Poisson's restitution: first the compression impulses, which stop the approach, then `restitution` times
/// as much again. Both phases minimise the energy over the impulses that they allow, by projected
/// Gauss-Seidel, so a restitution up to 1 never adds any.
class Impact {
public:
    void begin(SolverBody& a, SolverBody& b, float time, float seconds);

    /// Adds those points of a manifold of the two bodies that are in contact at this time.
    void add(const ContactConstraint& contact);
    void resolve();

private:
    /// A Jacobian row, with M^-1 J^T as its responses.
    struct Row {
        Vec3 direction;
        Vec3 angularA, angularB;
        Vec3 linearResponseA, linearResponseB;
        Vec3 angularResponseA, angularResponseB;
        float inverseMass;  ///< K, the inverse of the effective mass
        float bias;         ///< of the rate
        float impulse = 0;
        float minImpulse = 0;
    };

    /// The rows of one manifold.
    struct Block {
        const ContactConstraint* contact;
        InplaceVector<ContactPoint*, maxManifoldPoints> points;
        InplaceVector<Row, maxManifoldPoints> normals;
        std::array<Row, 2> tangents;
        float tangentMass;
    };

    [[nodiscard]] Row makeRow(const PersistentManifold& manifold, const Vec3& offset, const Vec3& direction,
                              float bias) const;
    [[nodiscard]] float rateOf(const Row& row) const;
    void applyImpulse(const Row& row, float impulse);
    float solveBlock(Block& block);
    void converge(float tolerance);
    void beginRestitution(Block& block);
    static void storeImpulses(const Block& block);

    SolverBody* a_ = nullptr;
    SolverBody* b_ = nullptr;
    float time_ = 0;
    float seconds_ = 0;
    float maxClosingSpeed_ = 0;
    std::vector<Block> blocks_;
};

}  // namespace nwphx
