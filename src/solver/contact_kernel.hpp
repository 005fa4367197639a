// Contact patches, one in each lane.
//
// Let u and w be the linear and angular motion of A relative to B at the centre of a patch with the axes
// t x b = n. The point at x t + y b separates at n.u + x (-b.w) + y (t.w), so three numbers, the lift, stand
// for all points. They are solved against each other in that small space, and the bodies are touched once.
// Friction acts once for the patch, at its centre.
#pragma once

#include "solver/body_kernel.hpp"

namespace nwphx {

template <class F>
class ContactKernel {
public:
    NWPHX_INLINE ContactKernel(Slice<F> slice, ContactBatch& batch, const BodyRows& rows)
        : at_(slice),
          batch_(batch),
          rows_(rows),
          normal_(slice(batch.normal)),
          tangent_(slice(batch.tangent)),
          bitangent_(normal_.cross(tangent_)) {}

    NWPHX_INLINE void prepare() {
        gatherMobility(at_, batch_.a, rows_.mobility);
        gatherMobility(at_, batch_.b, rows_.mobility);
        const Vector<F> none{};
        const std::array<Motion<F>, 3> fromLoad{responseTo(normal_, none), responseTo(none, -bitangent_),
                                                responseTo(none, tangent_)};
        prepareFriction(fromLoad);
        preparePoints({liftOf(fromLoad[0]), liftOf(fromLoad[1]), liftOf(fromLoad[2])});

        for (int i = 0; i < batch_.pointCount; ++i) {
            const PointLanes& point = batch_.points[i];
            at_.add(batch_.lastLoad, at_(point.impulse));
            at_.add(batch_.lastTwistLoad, at_(point.impulse) * at_(point.radius));
        }
    }

    NWPHX_INLINE void warmStart() {
        Vector<F> load{};
        for (int i = 0; i < batch_.pointCount; ++i)
            addLoad(load, batch_.points[i], at_(batch_.points[i].impulse));
        apply(load, at_(batch_.friction));
    }

    NWPHX_INLINE void solve(const ContactPass& pass) {
        Vector<F> moved = liftOf(relative(rows_.displacement));
        moved.x += at_(batch_.recession) * pass.elapsed;
        const Motion<F> velocity = relative(rows_.velocity);
        const Vector<F> load = solvePoints(liftOf(velocity), moved, pass);
        apply(load, pass.friction == FrictionBound::None ? Vector<F>{} : solveFriction(velocity, load, pass));
    }

    NWPHX_INLINE void measure() {
        const Vector<F> moved = liftOf(relative(rows_.displacement));
        for (int i = 0; i < batch_.pointCount; ++i) {
            at_.add(batch_.points[i].separation, liftAt(moved, batch_.points[i]));
        }
    }

private:
    [[nodiscard]] NWPHX_INLINE Motion<F> relative(const MotionRow* rows) const {
        Motion<F> motion = gatherMotion(at_, batch_.a, rows);
        motion.linear = motion.linear + motion.angular.cross(at_(batch_.leverA));
        if (!batch_.bMoves) return motion;
        const Motion<F> b = gatherMotion(at_, batch_.b, rows);
        return {motion.linear - (b.linear + b.angular.cross(at_(batch_.leverB))), motion.angular - b.angular};
    }

    [[nodiscard]] NWPHX_INLINE Vector<F> liftOf(const Motion<F>& motion) const {
        return {normal_.dot(motion.linear), -bitangent_.dot(motion.angular), tangent_.dot(motion.angular)};
    }

    [[nodiscard]] NWPHX_INLINE Vector<F> slipOf(const Motion<F>& motion) const {
        return {tangent_.dot(motion.linear), bitangent_.dot(motion.linear), normal_.dot(motion.angular)};
    }

    [[nodiscard]] NWPHX_INLINE F liftAt(const Vector<F>& lift, const PointLanes& point) const {
        return lift.x + lift.y * at_(point.x) + lift.z * at_(point.y);
    }

    /// A load is a normal impulse with its moments along x and y: the counterpart of lift.
    NWPHX_INLINE void addLoad(Vector<F>& load, const PointLanes& point, const F& impulse) const {
        load = load + Vector<F>{impulse, impulse * at_(point.x), impulse * at_(point.y)};
    }

    /// The relative motion that an impulse and a couple at the centre cause.
    [[nodiscard]] Motion<F> responseTo(const Vector<F>& impulse, const Vector<F>& couple) const {
        const Vector<F> leverA = at_(batch_.leverA);
        const Vector<F> leverB = at_(batch_.leverB);
        const Vector<F> spinA = inverseInertia(at_, batch_.a) * (leverA.cross(impulse) + couple);
        const Vector<F> spinB = inverseInertia(at_, batch_.b) * (leverB.cross(impulse) + couple);
        const F inverseMass = at_(batch_.a.inverseMass) + at_(batch_.b.inverseMass);
        return {impulse * inverseMass + spinA.cross(leverA) + spinB.cross(leverB), spinA + spinB};
    }

    NWPHX_INLINE void prepareFriction(const std::array<Motion<F>, 3>& fromLoad) {
        for (int i = 0; i < 3; ++i) at_.store(batch_.slipFromLoad[i], slipOf(fromLoad[i]));

        // One mass for both tangents, the least in any direction: then friction opposes the slip exactly.
        const Vector<F> none{};
        const Vector<F> first = slipOf(responseTo(tangent_, none));
        const Vector<F> second = slipOf(responseTo(bitangent_, none));
        const F creep = lanesMax(at_(batch_.creep[0]), at_(batch_.creep[1]));
        at_.store(batch_.slideMass, inverseOrZero(lanesMax(first.x, second.y) + lanesAbs(first.y) + creep));

        const F twist = normal_.dot(responseTo(none, normal_).angular);
        at_.store(batch_.twistFromFriction, {first.z, second.z, twist});
        at_.store(batch_.twistMass, inverseOrZero(twist));
        at_.store(batch_.frictionMean, at_(batch_.friction));
    }

    /// Comes with `mass` as 1 for the points that exist.
    NWPHX_INLINE void preparePoints(const std::array<Vector<F>, 3>& liftFromLoad) {
        std::array<F, 4> exists;
        for (int i = 0; i < batch_.pointCount; ++i) exists[i] = at_(batch_.points[i].mass);
        for (int i = 0; i < batch_.pointCount; ++i) {
            PointLanes& point = batch_.points[i];
            const F x = at_(point.x);
            const F y = at_(point.y);
            const Vector<F> lift = liftFromLoad[0] + liftFromLoad[1] * x + liftFromLoad[2] * y;

            // The row sum bounds K from above (Gershgorin), so every way of loading the patch gives enough.
            F softness{};
            for (int j = 0; j < batch_.pointCount; ++j) {
                softness += exists[j] * lanesAbs(liftAt(lift, batch_.points[j]));
            }
            at_.store(point.lift, lift);
            at_.store(point.softness, softness);
            at_.store(point.mass, exists[i] * inverseOrZero(liftAt(lift, point) + rigidGive * softness));
            at_.store(point.radius, lanesSqrt(x * x + y * y));
        }
    }

    /// Returns the change of load.
    NWPHX_INLINE Vector<F> solvePoints(Vector<F> lift, const Vector<F>& moved, const ContactPass& pass) {
        const int count = batch_.pointCount;
        std::array<F, 4> allowed;
        for (int i = 0; i < count; ++i) {
            const F separation = at_(batch_.points[i].separation) + liftAt(moved, batch_.points[i]);
            allowed[i] = lanesMax(separation * pass.gapRate, separation * pass.overlapRate);
        }

        Vector<F> load{};
        const auto relax = [&](int i) __attribute__((always_inline)) {
            PointLanes& point = batch_.points[i];
            const F impulse = at_(point.impulse);
            const F residual = liftAt(lift, point) + (allowed[i] + pass.give * at_(point.softness) * impulse);
            const F change = lanesMax(-residual * at_(point.mass), -impulse);
            at_.store(point.impulse, impulse + change);
            lift = lift + at_(point.lift) * change;
            addLoad(load, point, change);
        };
        // There and back, so that no corner is favoured.
        for (int i = 0; i < count; ++i) relax(i);
        for (int i = count - 2; i >= 0; --i) relax(i);
        return load;
    }

    /// Returns the change of friction.
    NWPHX_INLINE Vector<F> solveFriction(const Motion<F>& velocity, const Vector<F>& loadChange,
                                         const ContactPass& pass) {
        F load{};
        F twistLoad{};
        for (int i = 0; i < batch_.pointCount; ++i) {
            PointLanes& point = batch_.points[i];
            load += at_(point.impulse);
            twistLoad += at_(point.impulse) * at_(point.radius);
            at_.add(point.total, at_(point.impulse));
        }
        if (pass.friction == FrictionBound::LastLoad) {
            load = at_(batch_.lastLoad);
            twistLoad = at_(batch_.lastTwistLoad);
        }

        const Vector<F> slip =
            slipOf(velocity) - at_(batch_.surfaceSlip) + at_(batch_.slipFromLoad[0]) * loadChange.x +
            at_(batch_.slipFromLoad[1]) * loadChange.y + at_(batch_.slipFromLoad[2]) * loadChange.z;
        const Vector<F> before = at_(batch_.friction);
        const Vector<F> excess = before - at_(batch_.frictionMean);
        at_.add(batch_.frictionMean, excess * splat<F>(frictionMemory));
        const Vector<F> eased = before - excess * splat<F>(frictionGive);
        const Vector<F> coefficient = at_(batch_.coefficient);
        const F mass = at_(batch_.slideMass);
        F x = eased.x - (slip.x + at_(batch_.creep[0]) * before.x) * mass;
        F y = eased.y - (slip.y + at_(batch_.creep[1]) * before.y) * mass;

        // The cone is |(x, y * stretch)| <= coefficient.x * load: an ellipse for a tire, else a circle.
        const F bound = coefficient.x * load;
        const F across = y * coefficient.y;
        const F size = lanesSqrt(x * x + across * across);
        const F share = size > bound ? bound / lanesMax(size, splat<F>(1e-30F)) : splat<F>(1);
        x *= share;
        y *= share;

        const Vector<F> twistFrom = at_(batch_.twistFromFriction);
        const F twist = slip.z + twistFrom.x * (x - before.x) + twistFrom.y * (y - before.y);
        const F twistBound = coefficient.z * twistLoad;
        const Vector<F> after{x, y,
                              lanesClamp(eased.z - twist * at_(batch_.twistMass), -twistBound, twistBound)};
        at_.store(batch_.friction, after);
        at_.add(batch_.frictionTotal, after);
        return after - before;
    }

    NWPHX_INLINE void apply(const Vector<F>& load, const Vector<F>& friction) {
        const Vector<F> impulse = normal_ * load.x + tangent_ * friction.x + bitangent_ * friction.y;
        const Vector<F> couple = normal_ * friction.z + tangent_ * load.z - bitangent_ * load.y;
        applyImpulse(at_, batch_.a, impulse, at_(batch_.leverA).cross(impulse) + couple, rows_.velocity);
        if (!batch_.bMoves) return;
        applyImpulse(at_, batch_.b, -impulse, impulse.cross(at_(batch_.leverB)) - couple, rows_.velocity);
    }

    Slice<F> at_;
    ContactBatch& batch_;
    const BodyRows& rows_;
    Vector<F> normal_, tangent_, bitangent_;
};

}  // namespace nwphx
