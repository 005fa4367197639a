// Moves single values in and out of the solver's wide memory.
#pragma once

#include "base/twist.hpp"
#include "solver/batches.hpp"

namespace nwphx {

inline void setLane(Wide3& to, int lane, const Vec3& value) {
    to.x.lane[lane] = value.x();
    to.y.lane[lane] = value.y();
    to.z.lane[lane] = value.z();
}

inline Vec3 getLane(const Wide3& from, int lane) {
    return {from.x.lane[lane], from.y.lane[lane], from.z.lane[lane]};
}

inline Quad toQuad(const Vec3& value, float fourth = 0) {
    return {value.x(), value.y(), value.z(), fourth};
}

inline MotionRow toRow(const Twist& twist) {
    return {toQuad(twist.linear), toQuad(twist.angular)};
}

inline Twist toTwist(const MotionRow& row) {
    return {{row.linear.x, row.linear.y, row.linear.z}, {row.angular.x, row.angular.y, row.angular.z}};
}

}  // namespace nwphx
