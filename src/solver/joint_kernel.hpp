// Joints, one in each lane, as blocks of rows.
//
// Gaussian elimination of the equalities solves them exactly against each other, and lets each bounded row
// see the mass that they leave it: a door's limit meets the door's inertia about its hinge.
#pragma once

#include "solver/body_kernel.hpp"

namespace nwphx {

template <class F>
class JointKernel {
public:
    NWPHX_INLINE JointKernel(Slice<F> slice, JointBatch& batch, const BodyRows& rows)
        : at_(slice), batch_(batch), rows_(rows), count_(batch.rowCount) {}

    NWPHX_INLINE void prepare() {
        gatherMobility(at_, batch_.a, rows_.mobility);
        gatherMobility(at_, batch_.b, rows_.mobility);
    }

    /// Makes the bodies carry the rows' present impulses along the rows' present axes.
    NWPHX_INLINE void aim() {
        Vector<F> linear{};
        Vector<F> angularA{};
        Vector<F> angularB{};
        for (int i = 0; i < count_; ++i) {
            const RowLanes& row = batch_.rows[i];
            linear = linear + at_(row.linear) * at_(row.impulse);
            angularA = angularA + at_(row.angularA) * at_(row.impulse);
            angularB = angularB + at_(row.angularB) * at_(row.impulse);
        }
        const Vector<F> change = linear - at_(batch_.linear);
        applyImpulse(at_, batch_.a, change, angularA - at_(batch_.angularA), rows_.velocity);
        applyImpulse(at_, batch_.b, -change, angularB - at_(batch_.angularB), rows_.velocity);
        at_.store(batch_.linear, linear);
        at_.store(batch_.angularA, angularA);
        at_.store(batch_.angularB, angularB);
    }

    NWPHX_INLINE void solve(float give) {
        measureRates();
        buildMatrix(give);
        for (int i = 0; i < count_; ++i) solveAndEliminate(i);
        for (int i = count_ - 1; i >= 0; --i) substituteBack(i);
        aim();
        at_.add(batch_.linearTotal, at_(batch_.linear));
    }

private:
    NWPHX_INLINE void measureRates() {
        const Motion<F> a = gatherMotion(at_, batch_.a, rows_.velocity);
        const Motion<F> b = gatherMotion(at_, batch_.b, rows_.velocity);
        const Vector<F> linear = a.linear - b.linear;
        for (int i = 0; i < count_; ++i) {
            const RowLanes& row = batch_.rows[i];
            rate_[i] = at_(row.linear).dot(linear) + at_(row.angularA).dot(a.angular) +
                       at_(row.angularB).dot(b.angular) + at_(row.softness) * at_(row.impulse);
        }
    }

    /// The lower triangle of K = J M^-1 J^T, plus softness. Rigid rows soften by `give` times their part of
    /// K.
    NWPHX_INLINE void buildMatrix(float give) {
        const F inverseMass = at_(batch_.a.inverseMass) + at_(batch_.b.inverseMass);
        for (int i = 0; i < count_; ++i) {
            const RowLanes& row = batch_.rows[i];
            const Vector<F> linear = at_(row.linear) * inverseMass;
            const Vector<F> spinA = inverseInertia(at_, batch_.a) * at_(row.angularA);
            const Vector<F> spinB = inverseInertia(at_, batch_.b) * at_(row.angularB);
            for (int j = 0; j <= i; ++j) {
                const RowLanes& other = batch_.rows[j];
                const F entry = at_(other.linear).dot(linear) + at_(other.angularA).dot(spinA) +
                                at_(other.angularB).dot(spinB);
                const F softness = give * at_(row.rigid) * at_(other.rigid) * entry;
                matrix_[i][j] = entry + softness;
                rate_[i] += softness * at_(other.impulse);
                if (j < i) rate_[j] += softness * at_(row.impulse);
            }
            // Damps the step, not the answer, so that rows which depend on each other stay solvable.
            constexpr float damping = 1e-5F;
            matrix_[i][i] += damping * matrix_[i][i] + at_(row.softness);
        }
    }

    NWPHX_INLINE void solveAndEliminate(int i) {
        const RowLanes& row = batch_.rows[i];
        const F mass = inverseOrZero(matrix_[i][i]);
        const F impulse = at_(row.impulse);
        const F unloadedRate = rate_[i] - matrix_[i][i] * impulse;
        const F wantedRate = lanesClamp(unloadedRate, at_(row.leastRate), at_(row.mostRate));
        const F wanted = wantedRate == unloadedRate ? F{} : impulse + (wantedRate - rate_[i]) * mass;
        change_[i] =
            lanesClamp(mass > 0 ? wanted : F{}, at_(row.leastImpulse), at_(row.mostImpulse)) - impulse;

        pivot_[i] = mass * at_(row.equality);
        for (int j = i + 1; j < count_; ++j) {
            rate_[j] += matrix_[j][i] * change_[i];
            const F factor = matrix_[j][i] * pivot_[i];
            for (int k = i + 1; k <= j; ++k) matrix_[j][k] -= factor * matrix_[k][i];
        }
    }

    NWPHX_INLINE void substituteBack(int i) {
        for (int j = i + 1; j < count_; ++j) change_[i] -= matrix_[j][i] * pivot_[i] * change_[j];
        RowLanes& row = batch_.rows[i];
        at_.add(row.impulse, change_[i]);
        at_.add(row.total, at_(row.impulse));
    }

    using Column = std::array<F, maxJointRows>;

    Slice<F> at_;
    JointBatch& batch_;
    const BodyRows& rows_;
    int count_;
    Column rate_, change_, pivot_;
    std::array<Column, maxJointRows> matrix_;
};

}  // namespace nwphx
