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

Vec3 shareBound(double most, const Vec3d& wanted) {
    const double size = wanted.norm();
    const Vec3d needed = size > most ? Vec3d(wanted * (most / size)) : wanted;
    const double spare = std::max(square(most) - square(size), 0.0) / 3;
    return (needed.array().square() + spare).sqrt().cast<float>();
}

}  // namespace nwphx
