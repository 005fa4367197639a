#pragma once

#include "solver/problem.hpp"

namespace nwphx {

/// How the points of a patch move during the step, after the impacts so far.
///
/// Newton's order of integration puts a free body on an exact parabola, and its stored velocity is the one in
/// the middle of the step. Bouncing with the parabola's velocity at the moment of touch keeps the energy.
struct PatchCourse {
    PatchCourse(const ContactConstraint& contact, const SolverBody& a, const SolverBody& b, float stepSeconds)
        : lift(contact.patch->liftOf(contact.patch->relative(a.velocity, b.velocity)) +
               Vec3(contact.patch->recession, 0, 0)),
          acceleration(contact.patch->normal.dot(a.leading - b.leading)),
          seconds(stepSeconds),
          patch_(*contact.patch),
          a_(a),
          b_(b) {}

    [[nodiscard]] float rate(const ContactPoint& point, float time) const {
        return liftAt(lift, point) + acceleration * (time - 0.5F * seconds);
    }

    [[nodiscard]] float gap(const ContactPoint& point, float time) const {
        const Vec3 withheld = patch_.liftOf(patch_.relative(a_.withheld, b_.withheld));
        return std::max(point.separation, 0.0F) + liftAt(lift * time - withheld * seconds, point) +
               0.5F * acceleration * time * (time - seconds);
    }

    Vec3 lift;
    float acceleration;
    float seconds;

private:
    const ContactPatch& patch_;
    const SolverBody& a_;
    const SolverBody& b_;
};

/// One impact between two bodies, at any number of points, with friction.
///
/// By Poisson's rule: first the impulses that stop the approach, then `elasticity` times as much again. Both
/// phases minimise the energy over the impulses that they allow, so an elasticity up to 1 never makes any.
class Impact {
public:
    void begin(SolverBody& a, SolverBody& b, float time, float seconds);

    /// Adds those points of a patch between the two bodies that touch at this moment.
    void add(const ContactConstraint& contact);
    void resolve();

private:
    /// One direction of impulse at one place.
    struct Row {
        Vec3 direction;
        Vec3 armA, armB;    ///< the moments of a unit impulse
        Vec3 moveA, moveB;  ///< the velocity
        Vec3 spinA, spinB;  ///< and the spin that they cause
        float inverseMass;
        float bias;  ///< of the rate
        float impulse = 0;
        float least = 0;
    };

    struct Touch {
        const ContactConstraint* contact;
        InplaceVector<ContactPoint*, maxManifoldPoints> points;
        InplaceVector<Row, maxManifoldPoints> normals;
        std::array<Row, 2> tangents;
        float slideMass;
    };

    [[nodiscard]] Row makeRow(const ContactPatch& patch, const Vec3& offset, const Vec3& direction,
                              float bias) const;
    [[nodiscard]] float rateOf(const Row& row) const;
    void push(const Row& row, float impulse);
    float relax(Touch& touch);
    void converge(float tolerance);
    void beginRebound(Touch& touch);
    static void record(const Touch& touch);

    SolverBody* a_ = nullptr;
    SolverBody* b_ = nullptr;
    float time_ = 0;
    float seconds_ = 0;
    float fastest_ = 0;
    std::vector<Touch> touches_;
};

}  // namespace nwphx
