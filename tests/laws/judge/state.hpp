// What the judge reads from the library after each step, and how the laws report on it.
#pragma once

#include "laws/scene/builder.hpp"

namespace nwphx::laws {

struct BodyState {
    Pose pose{};
    Vec centre{};  ///< of mass
    Vec velocity{};
    Vec omega{};
    Vec angularMomentum{};  ///< about the centre
    bool asleep = false;

    Vec velocityAt(const Vec& point) const { return velocity + cross(omega, point - centre); }
};

struct TireState {
    Vec hub;
    double spin;  ///< relative to the chassis
};

struct State {
    int steps = 0;
    std::vector<BodyState> bodies;
    std::vector<TireState> tires;

    /// Takes theWorld too.
    const BodyState& body(int index) const;
};

State readState(const Scene& scene, const Built& built, int steps);

/// A scene that is being played.
struct Run {
    const Scene& scene;
    Built built;
    State start, before, now;  ///< `before` is one step behind `now`

    /// Where a point of a body is in `state`, and how a direction in it lies, given how they were at the
    /// start.
    Vec carried(const State& state, int body, const Vec& point) const {
        return state.body(body).pose * start.body(body).pose.toLocal(point);
    }
    Vec turned(const State& state, int body, const Vec& direction) const {
        return state.body(body).pose.axes * (transposed(start.body(body).pose.axes) * direction);
    }
};

/// The worst of the measurements that a law has taken in a step. A ratio above 1 breaks the law.
struct Finding {
    double ratio = 0;
    const char* what = "";  ///< such as "is open by"
    double amount = 0;
    const char* subject = "the scene";
    int index = -1;  ///< of the subject, if it has one

    /// Keeps the worse. What is not a number is the worst of all.
    void take(const Finding& other) {
        if (!(other.ratio <= ratio) && !std::isnan(ratio)) *this = other;
    }
};

}  // namespace nwphx::laws
