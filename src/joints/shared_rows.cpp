#include "joints/shared_rows.hpp"

namespace nwphx {

Measure Winding::unwrap(const JointRows& rows, Measure angle, Interval range) {
    constexpr float turn = 2 * pi;
    if (std::abs(angle.value - last_) > pi) turns_ += angle.value < last_ ? 1 : -1;
    last_ = angle.value;

    // The game can turn a body any distance at once. Where only one turn can fit the range, that is meant.
    if (rows.isDisturbed() && range.most - range.least < turn) {
        turns_ = std::floor((0.5F * (range.least + range.most) - angle.value) / turn + 0.5F);
    }
    angle.value += turns_ * turn;
    return angle;
}

}  // namespace nwphx
