// Point-to-point constraints, one in each lane: the rows that JointRows::lock would write, in SIMD form.
//     C    = xA + rA - xB - rB
//     Cdot = vA + wA x rA - vB - wB x rB
//     J    = [I, -skew(rA), -I, skew(rB)]
#pragma once

#include "solver/kernels/body_kernel.hpp"
#include "solver/tuning.hpp"

namespace nwphx {

template <class F>
class PointConstraintKernel {
public:
    NWPHX_INLINE PointConstraintKernel(Slice<F> slice, JointBatch& batch, const BodyArrays& bodies)
        : at_(slice), batch_(batch), bodies_(bodies) {}

    NWPHX_INLINE void update(const JointPass& pass) {
        if (!batch_.anyPointConstraint) return;
        PointConstraintLanes& pointConstraint = batch_.pointConstraint;
        const Anchor a = trackAnchor(batch_.a, pointConstraint.startAnchorA, pointConstraint.anchorA);
        const Anchor b = trackAnchor(batch_.b, pointConstraint.startAnchorB, pointConstraint.anchorB);
        const Vector<F> error = at_(pointConstraint.startError) + (a.moved - b.moved);
        if (pass.stage != JointStage::LaterCorrection) at_.store(pointConstraint.complianceError, error);

        const Vector<F> rate =
            pass.stage < JointStage::FirstCorrection
                ? error * splat<F>(-tuning::baumgarteFactor / pass.substep) - (a.curvature - b.curvature)
                : at_(pointConstraint.complianceError) * at_(batch_.compliant) - error -
                      at_(pointConstraint.positionError) * at_(batch_.errorReduction);
        if (batch_.pivoted) {
            at_.store(batch_.rows[0].minRate, rate.x);
            at_.store(batch_.rows[1].minRate, rate.y);
            at_.store(batch_.rows[2].minRate, rate.z);
            return;
        }
        const F none{};
        write(0, {none, a.offset.z, -a.offset.y}, {none, -b.offset.z, b.offset.y}, rate.x);
        write(1, {-a.offset.z, none, a.offset.x}, {b.offset.z, none, -b.offset.x}, rate.y);
        write(2, {a.offset.y, -a.offset.x, none}, {-b.offset.y, b.offset.x, none}, rate.z);
    }

private:
    struct Anchor {
        Vector<F> offset;     ///< from the centre of mass
        Vector<F> moved;      ///< in this step
        Vector<F> curvature;  ///< what the rotation of the offset adds to its mean rate in a substep
    };

    NWPHX_INLINE Anchor trackAnchor(const BatchSide& side, const Wide3& startOffset, Wide3& offset) const {
        const std::int32_t* body = side.body.data() + at_.first;
        const Vector<F> deltaPosition =
            gather<F>([&](int lane) -> const Quad& { return bodies_.jointedPose[body[lane]].position; });
        const Vector<F> omega = gatherSpin(at_, side, bodies_);

        const Vector<F> start = at_(startOffset);
        const Vector<F> rotated = gatherRotation(at_, side, bodies_).changeOf(start);
        const Vector<F> now = start + rotated;
        const Vector<F> curvature = omega.cross(now - at_(offset)) * splat<F>(0.5F);
        at_.store(offset, now);
        return {now, deltaPosition + rotated, curvature};
    }

    NWPHX_INLINE void write(int index, const Vector<F>& angularA, const Vector<F>& angularB, const F& rate) {
        RowLanes& row = batch_.rows[index];
        write(row.angularA, angularA);
        write(row.angularB, angularB);
        write(row.minRate, rate);
        write(row.maxRate, rate);
    }

    NWPHX_INLINE void write(Wide3& to, const Vector<F>& value) {
        write(to.x, value.x);
        write(to.y, value.y);
        write(to.z, value.z);
    }

    NWPHX_INLINE void write(Wide& to, const F& value) {
        at_.store(to, at_(batch_.pointConstraint.exists) > 0 ? value : at_(to));
    }

    Slice<F> at_;
    JointBatch& batch_;
    const BodyArrays& bodies_;
};

}  // namespace nwphx
