// Wide access to the solver's bodies.
#pragma once

#include "base/lane_vectors.hpp"
#include "solver/batches.hpp"

namespace nwphx {

template <class F>
struct Motion {
    Vector<F> linear, angular;
};

template <class F>
NWPHX_INLINE Motion<F> gatherMotion(Slice<F> slice, const BatchSide& side, const MotionRow* rows) {
    const std::int32_t* body = side.body.data() + slice.first;
    return {gather<F>([=](int lane) -> const Quad& { return rows[body[lane]].linear; }),
            gather<F>([=](int lane) -> const Quad& { return rows[body[lane]].angular; })};
}

template <class F>
NWPHX_INLINE void gatherMobility(Slice<F> slice, BatchSide& side, const MobilityRow* rows) {
    const std::int32_t* body = side.body.data() + slice.first;
    F inverseMass;
    slice.store(side.inverseDiagonal,
                gather<F>([=](int lane) -> const Quad& { return rows[body[lane]].diagonal; }, inverseMass));
    slice.store(side.inverseProducts,
                gather<F>([=](int lane) -> const Quad& { return rows[body[lane]].products; }));
    slice.store(side.inverseMass, inverseMass);
}

template <class F>
NWPHX_INLINE Symmetric<F> inverseInertia(Slice<F> slice, const BatchSide& side) {
    return {slice(side.inverseDiagonal), slice(side.inverseProducts)};
}

/// `angular` is about the centre of mass.
template <class F>
NWPHX_INLINE void applyImpulse(Slice<F> slice, const BatchSide& side, const Vector<F>& linear,
                               const Vector<F>& angular, MotionRow* velocity) {
    const std::int32_t* body = side.body.data() + slice.first;
    // The still body's row is never written, so that an overflow in one island cannot reach another.
    const auto rowOf = [=](int lane) -> MotionRow& {
        return velocity[body[lane] - static_cast<int>(body[lane] == stillBody)];
    };
    scatterAdd(linear * slice(side.inverseMass), [=](int lane) -> Quad& { return rowOf(lane).linear; });
    scatterAdd(inverseInertia(slice, side) * angular, [=](int lane) -> Quad& { return rowOf(lane).angular; });
}

/// A substep starts by adding gravity and every constraint's impulse of the substep before: the warm start.
/// Their sum is just what changed the body's velocity in that substep, so it takes no pass over constraints.
template <class F>
void advanceBodies(int begin, int end, const BodyRows& rows, float seconds, bool repeat) {
    constexpr int partsOfRow = sizeof(MotionRow) / sizeof(F);
    auto* velocity = reinterpret_cast<F*>(rows.velocity);
    auto* displacement = reinterpret_cast<F*>(rows.displacement);
    auto* before = reinterpret_cast<F*>(rows.previous);
    for (int i = begin * partsOfRow; i < end * partsOfRow; ++i) {
        const F now = velocity[i];
        displacement[i] += now * seconds;
        if (repeat) velocity[i] = now + (now - before[i]);
        before[i] = now;
    }
}

}  // namespace nwphx
