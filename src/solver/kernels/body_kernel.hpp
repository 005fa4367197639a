// SIMD gather, scatter and integration of the solver's bodies.
#pragma once

#include "solver/kernels/batches.hpp"
#include "solver/kernels/lane_rotations.hpp"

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

/// The delta poses that their velocities would give the bodies, `seconds` from now.
template <class F>
NWPHX_INLINE Motion<F> gatherMotionAhead(Slice<F> slice, const BatchSide& side, const BodyArrays& bodies,
                                         float seconds) {
    const std::int32_t* body = side.body.data() + slice.first;
    const auto ahead = [&](Quad PackedTwist::*part) __attribute__((always_inline)) {
        return gatherAhead<F>([&](int lane) -> const Quad& { return bodies.deltaPose[body[lane]].*part; },
                              [&](int lane) -> const Quad& { return bodies.velocity[body[lane]].*part; },
                              seconds);
    };
    return {ahead(&PackedTwist::linear), ahead(&PackedTwist::angular)};
}

/// At the end of the substep before.
template <class F>
NWPHX_INLINE Vector<F> gatherSpin(Slice<F> slice, const BatchSide& side, const BodyArrays& bodies) {
    const std::int32_t* body = side.body.data() + slice.first;
    return gather<F>([&](int lane) -> const Quad& { return bodies.previous[body[lane]].angular; });
}

/// Of jointed bodies, so far in this step.
template <class F>
NWPHX_INLINE Rotation<F> gatherRotation(Slice<F> slice, const BatchSide& side, const BodyArrays& bodies) {
    const std::int32_t* body = side.body.data() + slice.first;
    Rotation<F> rotation;
    rotation.sine = gather<F>(
        [&](int lane) -> const Quad& { return bodies.jointedPose[body[lane]].rotation; }, rotation.cosine);
    return rotation;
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

/// Contacts do with the sum of the rotation vectors. A joint needs them composed: a wheel can make a whole
/// revolution in a step.
template <class F>
void rotateJointedBodies(const int* indices, int count, const BodyArrays& bodies, float seconds) {
    for (int first = 0; first < count; first += laneCount<F>) {
        const auto bodyOf = [&](int lane) { return indices[first + lane < count ? first + lane : first]; };
        const auto rotationOf = [&](int lane) -> Quad& { return bodies.jointedPose[bodyOf(lane)].rotation; };
        const Vector<F> omega =
            gather<F>([&](int lane) -> const Quad& { return bodies.previous[bodyOf(lane)].angular; });
        Rotation<F> rotation;
        rotation.sine = gather<F>(rotationOf, rotation.cosine);
        rotation = lanesRotationBy(omega * splat<F>(seconds)) * rotation;
        scatter(rotation.sine, rotation.cosine, rotationOf);
    }
}

}  // namespace nwphx
