// Joints, one in each lane, by a block solver. For each row:
//     Cdot = J v, with J = [linear, angularA, -linear, angularB]
//     K    = J M^-1 J^T
//     Cdot + cfm * impulse + compliance * K * impulse is kept within the row's rates
//
// Gaussian elimination (LDL^T) of the equalities solves them exactly against each other, and gives each
// bounded row the effective mass that they leave it: a door's limit meets the door's inertia about its hinge.
#pragma once

#include "solver/kernels/body_kernel.hpp"
#include "solver/tuning.hpp"

namespace nwphx {

template <class F>
class JointKernel {
public:
    NWPHX_INLINE JointKernel(Slice<F> slice, JointBatch& batch, const BodyArrays& bodies)
        : at_(slice), batch_(batch), bodies_(bodies), count_(batch.rowCount) {}

    NWPHX_INLINE void prepare() {
        gatherInverseMass(at_, batch_.a, bodies_.inverseMass);
        gatherInverseMass(at_, batch_.b, bodies_.inverseMass);
    }

    /// Applies J^T impulse for the present Jacobians and impulses, less what the bodies already carry.
    NWPHX_INLINE void warmStart() {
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
        applyImpulse(at_, batch_.a, change, angularA - at_(batch_.angularA), bodies_.velocity);
        applyImpulse(at_, batch_.b, -change, angularB - at_(batch_.angularB), bodies_.velocity);
        at_.store(batch_.linear, linear);
        at_.store(batch_.angularA, angularA);
        at_.store(batch_.angularB, angularB);
    }

    NWPHX_INLINE void solve(float compliance) {
        computeRates();
        buildMatrix(compliance);
        for (int i = 0; i < count_; ++i) solveAndEliminate(i);
        for (int i = count_ - 1; i >= 0; --i) substituteBack(i);
        warmStart();
        at_.add(batch_.linearTotal, at_(batch_.linear));
    }

private:
    NWPHX_INLINE void computeRates() {
        const Motion<F> a = gatherMotion(at_, batch_.a, bodies_.velocity);
        const Motion<F> b = gatherMotion(at_, batch_.b, bodies_.velocity);
        const Vector<F> linear = a.linear - b.linear;
        for (int i = 0; i < count_; ++i) {
            const RowLanes& row = batch_.rows[i];
            rate_[i] = at_(row.linear).dot(linear) + at_(row.angularA).dot(a.angular) +
                       at_(row.angularB).dot(b.angular) + at_(row.cfm) * at_(row.impulse);
        }
    }

    /// The lower triangle of K, plus the CFM. Rigid rows add `compliance` times their block of K.
    NWPHX_INLINE void buildMatrix(float compliance) {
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
                const F softening = compliance * at_(row.rigid) * at_(other.rigid) * entry;
                matrix_[i][j] = entry + softening;
                rate_[i] += softening * at_(other.impulse);
                if (j < i) rate_[j] += softening * at_(row.impulse);
            }
            // Regularises the iteration, not its fixed point, so that dependent rows stay solvable.

            matrix_[i][i] += tuning::jointRegularisation * matrix_[i][i] + at_(row.cfm);
        }
    }

    NWPHX_INLINE void solveAndEliminate(int i) {
        const RowLanes& row = batch_.rows[i];
        const F effectiveMass = inverseOrZero(matrix_[i][i]);
        const F impulse = at_(row.impulse);
        const F unloadedRate = rate_[i] - matrix_[i][i] * impulse;
        const F wantedRate = lanesClamp(unloadedRate, at_(row.minRate), at_(row.maxRate));
        const F wanted = wantedRate == unloadedRate ? F{} : impulse + (wantedRate - rate_[i]) * effectiveMass;
        change_[i] =
            lanesClamp(effectiveMass > 0 ? wanted : F{}, at_(row.minImpulse), at_(row.maxImpulse)) - impulse;

        inversePivot_[i] = effectiveMass * at_(row.equality);
        for (int j = i + 1; j < count_; ++j) {
            rate_[j] += matrix_[j][i] * change_[i];
            const F factor = matrix_[j][i] * inversePivot_[i];
            for (int k = i + 1; k <= j; ++k) matrix_[j][k] -= factor * matrix_[k][i];
        }
    }

    NWPHX_INLINE void substituteBack(int i) {
        for (int j = i + 1; j < count_; ++j) change_[i] -= matrix_[j][i] * inversePivot_[i] * change_[j];
        RowLanes& row = batch_.rows[i];
        at_.add(row.impulse, change_[i]);
        at_.add(row.total, at_(row.impulse));
    }

    using Column = std::array<F, maxJointRows>;

    Slice<F> at_;
    JointBatch& batch_;
    const BodyArrays& bodies_;
    int count_;
    Column rate_, change_, inversePivot_;
    std::array<Column, maxJointRows> matrix_;
};

}  // namespace nwphx
