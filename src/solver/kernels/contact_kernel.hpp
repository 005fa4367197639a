// Contact manifolds, one in each lane, by sequential impulses with soft, speculative contacts.
//
// Let u = vA + wA x rA - vB - wB x rB and w = wA - wB, at the centre of a manifold with the axes t x b = n.
// For the point at p = x t + y b:
//     C    = separation >= 0
//     Cdot = n.u + x (-b.w) + y (t.w)
//     J    = [n, (rA + p) x n, -n, -(rB + p) x n]
// So three numbers, the normal motion (n.u, -b.w, t.w), stand for all points. The points are solved against
// each other in that space, and the bodies are read and written once.
//
// Coulomb friction acts once for the manifold, at its centre:
//     Cdot = (t.u, b.u, n.w) - surface velocity
//     J    = [t, rA x t, -t, -rB x t], the same with b, and [0, n, 0, -n] for twist
#pragma once

#include <concepts>

#include "solver/kernels/body_kernel.hpp"
#include "solver/tuning.hpp"

namespace nwphx {

/// `Count` is the batch's count of points, or 0 for any. A single point is at the centre, so it has no slopes
/// and no twist.
template <class F, int Count = 0>
class ContactKernel {
public:
    NWPHX_INLINE ContactKernel(Slice<F> slice, ContactBatch& batch, const BodyArrays& bodies)
        : at_(slice),
          batch_(batch),
          bodies_(bodies),
          normal_(slice(batch.normal)),
          tangent_(slice(batch.tangent)),
          bitangent_(normal_.cross(tangent_)) {}

    NWPHX_INLINE void prepare() {
        batch_.prepared = true;
        gatherInverseMass(at_, batch_.a, bodies_.inverseMass);
        gatherInverseMass(at_, batch_.b, bodies_.inverseMass);
        const Vector<F> none{};
        const std::array<Motion<F>, 3> fromNormal{responseTo(normal_, none),
                                                  isSingle ? Motion<F>{} : responseTo(none, -bitangent_),
                                                  isSingle ? Motion<F>{} : responseTo(none, tangent_)};
        prepareFriction(fromNormal);
        preparePoints(
            {normalMotionOf(fromNormal[0]), normalMotionOf(fromNormal[1]), normalMotionOf(fromNormal[2])});

        for (int i = 0; i < pointCount(); ++i) {
            const ContactPointLanes& point = batch_.points[i];
            at_.add(batch_.lastNormalImpulse, at_(point.impulse));
            at_.add(batch_.lastTwistMoment, at_(point.impulse) * at_(point.radius));
        }
    }

    /// Whether any point would pass through contact in this substep, at the present velocities.
    [[nodiscard]] NWPHX_INLINE bool closes(const ContactPass& pass) const {
        const Vector<F> normalDelta = normalMotionOf(relativeMotion([&](const BatchSide& side) {
            return gatherMotionAhead(at_, side, bodies_, 1 / pass.speculativeRate);
        }));
        auto any = F{} > 0.0F;
        for (int i = 0; i < pointCount(); ++i) {
            const ContactPointLanes& point = batch_.points[i];
            const F separation = at_(point.separation) + normalMotionAt(normalDelta, point);
            any |= (separation < 0.0F) & (at_(point.effectiveMass) > 0.0F);
        }
        return anyLane(any);
    }

    NWPHX_INLINE void warmStart() {
        Vector<F> normalImpulse{};
        for (int i = 0; i < pointCount(); ++i)
            addNormalImpulse(normalImpulse, batch_.points[i], at_(batch_.points[i].impulse));
        apply(normalImpulse, at_(batch_.friction));
    }

    NWPHX_INLINE void solve(const ContactPass& pass) {
        Vector<F> normalDelta = normalMotionOf(relativeMotion(bodies_.deltaPose));
        normalDelta.x += at_(batch_.recessionSpeed) * pass.elapsed;
        if (batch_.anyTracking && pass.friction != FrictionBound::None) {
            normalDelta.x += at_(batch_.trackedSeparation);
            track();
        }
        const Motion<F> velocity = relativeMotion(bodies_.velocity);
        const Vector<F> normalImpulse = solvePoints(normalMotionOf(velocity), normalDelta, pass);
        apply(normalImpulse, pass.friction == FrictionBound::None
                                 ? Vector<F>{}
                                 : solveFriction(velocity, normalImpulse, pass));
    }

    NWPHX_INLINE void updateSeparations() {
        Vector<F> normalDelta = normalMotionOf(relativeMotion(bodies_.deltaPose));
        if (batch_.anyTracking) normalDelta.x += at_(batch_.trackedSeparation);
        for (int i = 0; i < pointCount(); ++i) {
            at_.add(batch_.points[i].separation, normalMotionAt(normalDelta, batch_.points[i]));
        }
    }

private:
    static constexpr bool isSingle = Count == 1;

    [[nodiscard]] NWPHX_INLINE int pointCount() const { return Count > 0 ? Count : batch_.pointCount; }

    /// Keeps both anchors at one point in the world, so that a linkage which presses on itself gets no torque
    /// from that as it rotates. The impulse that the warm start has repeated moves with the anchor.
    NWPHX_INLINE void track() {
        const Motion<F> a = gatherMotion(at_, batch_.a, bodies_.deltaPose);
        const Motion<F> b = gatherMotion(at_, batch_.b, bodies_.deltaPose);
        const Vector<F> moved = (a.linear - b.linear) * at_(batch_.tracks);
        const Vector<F> shift = moved - at_(batch_.tracked);
        at_.store(batch_.tracked, moved);
        at_.store(batch_.anchorB, at_(batch_.anchorB) + shift);
        at_.add(batch_.trackedSeparation, normal_.dot(b.angular.cross(shift)));

        F normalImpulse{};
        for (int i = 0; i < pointCount(); ++i) normalImpulse += at_(batch_.points[i].impulse);
        const Vector<F> friction = at_(batch_.friction);
        const Vector<F> impulse = normal_ * normalImpulse + tangent_ * friction.x + bitangent_ * friction.y;
        applyImpulse(at_, batch_.b, Vector<F>{}, impulse.cross(shift), bodies_.velocity);
    }
    [[nodiscard]] NWPHX_INLINE Motion<F> relativeMotion(const PackedTwist* bodies) const {
        return relativeMotion([&](const BatchSide& side) { return gatherMotion(at_, side, bodies); });
    }

    template <std::invocable<const BatchSide&> MotionOf>
    [[nodiscard]] NWPHX_INLINE Motion<F> relativeMotion(const MotionOf& motionOf) const {
        Motion<F> motion = motionOf(batch_.a);
        motion.linear = motion.linear + motion.angular.cross(at_(batch_.anchorA));
        if (!batch_.anyMovingB) return motion;
        const Motion<F> b = motionOf(batch_.b);
        return {motion.linear - (b.linear + b.angular.cross(at_(batch_.anchorB))),
                motion.angular - b.angular};
    }

    [[nodiscard]] NWPHX_INLINE Vector<F> normalMotionOf(const Motion<F>& motion) const {
        return {normal_.dot(motion.linear), -bitangent_.dot(motion.angular), tangent_.dot(motion.angular)};
    }

    [[nodiscard]] NWPHX_INLINE Vector<F> tangentMotionOf(const Motion<F>& motion) const {
        return {tangent_.dot(motion.linear), bitangent_.dot(motion.linear), normal_.dot(motion.angular)};
    }

    [[nodiscard]] NWPHX_INLINE F normalMotionAt(const Vector<F>& normalMotion,
                                                const ContactPointLanes& point) const {
        if constexpr (isSingle) return normalMotion.x;
        return normalMotion.x + normalMotion.y * at_(point.x) + normalMotion.z * at_(point.y);
    }

    /// A manifold's normal impulse is a sum with its moments along x and y: the dual of its normal motion.
    NWPHX_INLINE void addNormalImpulse(Vector<F>& normalImpulse, const ContactPointLanes& point,
                                       const F& impulse) const {
        normalImpulse = normalImpulse + Vector<F>{impulse, impulse * at_(point.x), impulse * at_(point.y)};
    }

    /// J M^-1 J^T: the relative motion that a linear and an angular impulse at the centre cause.
    [[nodiscard]] Motion<F> responseTo(const Vector<F>& impulse, const Vector<F>& torque) const {
        const Vector<F> anchorA = at_(batch_.anchorA);
        const Vector<F> anchorB = at_(batch_.anchorB);
        const Vector<F> spinA = inverseInertia(at_, batch_.a) * (anchorA.cross(impulse) + torque);
        const Vector<F> spinB = inverseInertia(at_, batch_.b) * (anchorB.cross(impulse) + torque);
        const F inverseMass = at_(batch_.a.inverseMass) + at_(batch_.b.inverseMass);
        return {impulse * inverseMass + spinA.cross(anchorA) + spinB.cross(anchorB), spinA + spinB};
    }

    NWPHX_INLINE void prepareFriction(const std::array<Motion<F>, 3>& fromNormal) {
        for (int i = 0; i < (isSingle ? 1 : 3); ++i)
            at_.store(batch_.tangentFromNormal[i], tangentMotionOf(fromNormal[i]));

        // One effective mass for both tangents, the minimum over all directions: then friction opposes the
        // tangential velocity exactly.
        const Vector<F> none{};
        const Vector<F> first = tangentMotionOf(responseTo(tangent_, none));
        const Vector<F> second = tangentMotionOf(responseTo(bitangent_, none));
        const F frictionCompliance =
            lanesMax(at_(batch_.frictionCompliance[0]), at_(batch_.frictionCompliance[1]));
        at_.store(batch_.tangentMass,
                  inverseOrZero(lanesMax(first.x, second.y) + lanesAbs(first.y) + frictionCompliance));

        at_.store(batch_.frictionMean, at_(batch_.friction));
        if constexpr (isSingle) return;

        const F twist = normal_.dot(responseTo(none, normal_).angular);
        at_.store(batch_.twistFromFriction, {first.z, second.z, twist});
        at_.store(batch_.twistMass, inverseOrZero(twist));
    }

    /// Comes with `effectiveMass` as 1 for the points that exist.
    NWPHX_INLINE void preparePoints(const std::array<Vector<F>, 3>& normalResponse) {
        std::array<F, maxContactPoints> exists;
        for (int i = 0; i < pointCount(); ++i) exists[i] = at_(batch_.points[i].effectiveMass);
        for (int i = 0; i < pointCount(); ++i) {
            ContactPointLanes& point = batch_.points[i];
            const F x = at_(point.x);
            const F y = at_(point.y);
            const Vector<F> response = normalResponse[0] + normalResponse[1] * x + normalResponse[2] * y;

            // The row sum bounds K from above (Gershgorin), so every mode is compliant enough.
            F inverseMassBound{};
            for (int j = 0; j < pointCount(); ++j) {
                inverseMassBound += exists[j] * lanesAbs(normalMotionAt(response, batch_.points[j]));
            }
            at_.store(point.response, response);
            at_.store(point.inverseMassBound, inverseMassBound);
            at_.store(point.effectiveMass,
                      exists[i] * inverseOrZero(normalMotionAt(response, point) +
                                                tuning::rigidCompliance * inverseMassBound));
            at_.store(point.radius, lanesSqrt(x * x + y * y));
        }
    }

    /// Projected Gauss-Seidel. Returns the change of normal impulse. A speculative contact, with a positive
    /// separation, may close it within the substep; a penetrating one gets the Baumgarte bias.
    NWPHX_INLINE Vector<F> solvePoints(Vector<F> normalMotion, const Vector<F>& normalDelta,
                                       const ContactPass& pass) {
        const int count = pointCount();
        std::array<F, maxContactPoints> bias;
        for (int i = 0; i < count; ++i) {
            const F separation =
                at_(batch_.points[i].separation) + normalMotionAt(normalDelta, batch_.points[i]);
            bias[i] = lanesMax(separation * pass.speculativeRate, separation * pass.biasRate);
        }

        Vector<F> normalImpulse{};
        const auto solvePoint = [&](int i) __attribute__((always_inline)) {
            ContactPointLanes& point = batch_.points[i];
            const F impulse = at_(point.impulse);
            const F residual = normalMotionAt(normalMotion, point) +
                               (bias[i] + pass.compliance * at_(point.inverseMassBound) * impulse);
            F change = lanesMax(-residual * at_(point.effectiveMass), -impulse);
            if (batch_.anyYielding) change = lanesMin(change, at_(batch_.maxImpulse) - impulse);
            at_.store(point.impulse, impulse + change);
            normalMotion = normalMotion + at_(point.response) * change;
            addNormalImpulse(normalImpulse, point, change);
        };
        // A symmetric sweep, so that no corner is favoured.
        for (int i = 0; i < count; ++i) solvePoint(i);
        for (int i = count - 2; i >= 0; --i) solvePoint(i);
        return normalImpulse;
    }

    /// Returns the change of friction impulse.
    NWPHX_INLINE Vector<F> solveFriction(const Motion<F>& velocity, const Vector<F>& normalChange,
                                         const ContactPass& pass) {
        F normalImpulse{};
        F twistMoment{};
        for (int i = 0; i < pointCount(); ++i) {
            ContactPointLanes& point = batch_.points[i];
            normalImpulse += at_(point.impulse);
            twistMoment += at_(point.impulse) * at_(point.radius);
            at_.add(point.total, at_(point.impulse));
        }
        if (pass.friction == FrictionBound::PreviousStep) {
            normalImpulse = at_(batch_.lastNormalImpulse);
            twistMoment = at_(batch_.lastTwistMoment);
        }

        Vector<F> tangentMotion = tangentMotionOf(velocity) - at_(batch_.surfaceVelocity) +
                                  at_(batch_.tangentFromNormal[0]) * normalChange.x;
        if constexpr (!isSingle) {
            tangentMotion = tangentMotion + at_(batch_.tangentFromNormal[1]) * normalChange.y +
                            at_(batch_.tangentFromNormal[2]) * normalChange.z;
        }
        const Vector<F> before = at_(batch_.friction);
        const Vector<F> excess = before - at_(batch_.frictionMean);
        at_.add(batch_.frictionMean, excess * splat<F>(tuning::frictionMeanRate));
        const Vector<F> relaxed = before - excess * splat<F>(tuning::frictionRelaxation);
        const Vector<F> coefficient = at_(batch_.coefficient);
        const F effectiveMass = at_(batch_.tangentMass);
        F x = relaxed.x - (tangentMotion.x + at_(batch_.frictionCompliance[0]) * before.x) * effectiveMass;
        F y = relaxed.y - (tangentMotion.y + at_(batch_.frictionCompliance[1]) * before.y) * effectiveMass;

        // The friction cone: |(x, y * coefficient.y)| <= coefficient.x * normal impulse. A tire's is
        // elliptic.
        const F bound = coefficient.x * normalImpulse;
        const F across = y * coefficient.y;
        const F size = lanesSqrt(x * x + across * across);
        const F scale = size > bound ? bound / lanesMax(size, splat<F>(tuning::minLaneDivisor)) : splat<F>(1);
        x *= scale;
        y *= scale;

        const Vector<F> twistFrom = at_(batch_.twistFromFriction);
        const F twist = tangentMotion.z + twistFrom.x * (x - before.x) + twistFrom.y * (y - before.y);
        const F twistBound = coefficient.z * twistMoment;
        const Vector<F> after{
            x, y,
            isSingle ? F{} : lanesClamp(relaxed.z - twist * at_(batch_.twistMass), -twistBound, twistBound)};
        at_.store(batch_.friction, after);
        at_.add(batch_.frictionTotal, after);
        return after - before;
    }

    NWPHX_INLINE void apply(const Vector<F>& normalImpulse, const Vector<F>& friction) {
        const Vector<F> impulse = normal_ * normalImpulse.x + tangent_ * friction.x + bitangent_ * friction.y;
        const Vector<F> torque =
            normal_ * friction.z + tangent_ * normalImpulse.z - bitangent_ * normalImpulse.y;
        const Vector<F> aboutA = at_(batch_.anchorA).cross(impulse);
        applyImpulse(at_, batch_.a, impulse, isSingle ? aboutA : aboutA + torque, bodies_.velocity);
        if (!batch_.anyMovingB) return;
        const Vector<F> aboutB = impulse.cross(at_(batch_.anchorB));
        applyImpulse(at_, batch_.b, -impulse, isSingle ? aboutB : aboutB - torque, bodies_.velocity);
    }

    Slice<F> at_;
    ContactBatch& batch_;
    const BodyArrays& bodies_;
    Vector<F> normal_, tangent_, bitangent_;
};

}  // namespace nwphx
