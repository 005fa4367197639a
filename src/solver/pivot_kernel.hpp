// The rows of a pivot, one joint in each lane: what JointRows::lock writes for them, in wide form.
#pragma once

#include "solver/body_kernel.hpp"

namespace nwphx {

template <class F>
class PivotKernel {
public:
    NWPHX_INLINE PivotKernel(Slice<F> slice, JointBatch& batch, const BodyRows& rows)
        : at_(slice), batch_(batch), rows_(rows) {}

    NWPHX_INLINE void follow(float substep) {
        if (!batch_.hasPivots) return;
        PivotLanes& pivot = batch_.pivot;
        const Anchor a = followAnchor(batch_.a, pivot.startLeverA, pivot.leverA);
        const Anchor b = followAnchor(batch_.b, pivot.startLeverB, pivot.leverB);
        const Vector<F> error = at_(pivot.startError) + (a.moved - b.moved);
        at_.store(pivot.error, error);

        const Vector<F> rate = error * splat<F>(-rigidPush / substep) - (a.curving - b.curving);
        const F none{};
        write(0, {none, a.lever.z, -a.lever.y}, {none, -b.lever.z, b.lever.y}, rate.x);
        write(1, {-a.lever.z, none, a.lever.x}, {b.lever.z, none, -b.lever.x}, rate.y);
        write(2, {a.lever.y, -a.lever.x, none}, {-b.lever.y, b.lever.x, none}, rate.z);
    }

private:
    struct Anchor {
        Vector<F> lever;
        Vector<F> moved;    ///< in this step
        Vector<F> curving;  ///< what the turning of the lever adds to its mean rate in a substep
    };

    NWPHX_INLINE Anchor followAnchor(const BatchSide& side, const Wide3& startLever, Wide3& lever) const {
        const std::int32_t* body = side.body.data() + at_.first;
        F cosine;
        const Vector<F> sine =
            gather<F>([&](int lane) -> const Quad& { return rows_.turn[body[lane]]; }, cosine);
        const Vector<F> shift =
            gather<F>([&](int lane) -> const Quad& { return rows_.displacement[body[lane]].linear; });
        const Vector<F> omega =
            gather<F>([&](int lane) -> const Quad& { return rows_.previous[body[lane]].angular; });

        const Vector<F> start = at_(startLever);
        const Vector<F> across = sine.cross(start) * splat<F>(2);
        const Vector<F> swung = across * cosine + sine.cross(across);
        const Vector<F> now = start + swung;
        const Vector<F> curving = omega.cross(now - at_(lever)) * splat<F>(0.5F);
        at_.store(lever, now);
        return {now, shift + swung, curving};
    }

    NWPHX_INLINE void write(int index, const Vector<F>& angularA, const Vector<F>& angularB, const F& rate) {
        RowLanes& row = batch_.rows[index];
        write(row.angularA, angularA);
        write(row.angularB, angularB);
        write(row.leastRate, rate);
        write(row.mostRate, rate);
    }

    NWPHX_INLINE void write(Wide3& to, const Vector<F>& value) {
        write(to.x, value.x);
        write(to.y, value.y);
        write(to.z, value.z);
    }

    NWPHX_INLINE void write(Wide& to, const F& value) {
        at_.store(to, at_(batch_.pivot.exists) > 0 ? value : at_(to));
    }

    Slice<F> at_;
    JointBatch& batch_;
    const BodyRows& rows_;
};

}  // namespace nwphx
