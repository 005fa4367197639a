// SIMD gather, scatter and integration of the solver's bodies.
#pragma once

#include "base/lane_vectors.hpp"
#include "solver/kernels/batches.hpp"

namespace nwphx {

template <class F>
struct Motion {
    Vector<F> linear, angular;
};

template <class F>
NWPHX_INLINE Motion<F> gatherMotion(Slice<F> slice, const BatchSide& side, const PackedTwist* bodies) {
    const std::int32_t* body = side.body.data() + slice.first;
    return {gather<F>([=](int lane) -> const Quad& { return bodies[body[lane]].linear; }),
            gather<F>([=](int lane) -> const Quad& { return bodies[body[lane]].angular; })};
}

template <class F>
NWPHX_INLINE void gatherInverseMass(Slice<F> slice, BatchSide& side, const PackedInverseMass* bodies) {
    const std::int32_t* body = side.body.data() + slice.first;
    F inverseMass;
    slice.store(side.inverseDiagonal,
                gather<F>([=](int lane) -> const Quad& { return bodies[body[lane]].diagonal; }, inverseMass));
    slice.store(side.inverseProducts,
                gather<F>([=](int lane) -> const Quad& { return bodies[body[lane]].products; }));
    slice.store(side.inverseMass, inverseMass);
}

template <class F>
NWPHX_INLINE Symmetric<F> inverseInertia(Slice<F> slice, const BatchSide& side) {
    return {slice(side.inverseDiagonal), slice(side.inverseProducts)};
}

/// `angular` is about the centre of mass.
template <class F>
NWPHX_INLINE void applyImpulse(Slice<F> slice, const BatchSide& side, const Vector<F>& linear,
                               const Vector<F>& angular, PackedTwist* velocity) {
    const std::int32_t* body = side.body.data() + slice.first;
    // The fixed body is never written: an overflow in one island must not pass to another, and threads share
    // it. Its lanes go to a dummy, by a table, since a conditional would compile to an unpredictable branch.
    static_assert(fixedBody == 0);
    PackedTwist dummy{};
    PackedTwist* const bases[] = {velocity, &dummy};
    const auto twistOfLane = [&](int lane) -> PackedTwist& {
        return bases[static_cast<int>(body[lane] == fixedBody)][body[lane]];
    };
    scatterAdd(linear * slice(side.inverseMass), [=](int lane) -> Quad& { return twistOfLane(lane).linear; });
    scatterAdd(inverseInertia(slice, side) * angular,
               [=](int lane) -> Quad& { return twistOfLane(lane).angular; });
}

/// Integrates positions by semi-implicit Euler, and with `warmStart` begins the next substep. Warm starting
/// adds gravity and every constraint's last impulse. Their sum is the body's last change of velocity, so
/// repeating that change takes no pass over the constraints.
template <class F>
void integrateBodies(int begin, int end, const BodyArrays& bodies, float seconds, bool warmStart) {
    constexpr int partsPerBody = sizeof(PackedTwist) / sizeof(F);
    auto* velocity = reinterpret_cast<F*>(bodies.velocity);
    auto* deltaPose = reinterpret_cast<F*>(bodies.deltaPose);
    auto* before = reinterpret_cast<F*>(bodies.previous);
    for (int i = begin * partsPerBody; i < end * partsPerBody; ++i) {
        const F now = velocity[i];
        deltaPose[i] += now * seconds;
        if (warmStart) velocity[i] = now + (now - before[i]);
        before[i] = now;
    }
}

}  // namespace nwphx
