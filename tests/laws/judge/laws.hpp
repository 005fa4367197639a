// The laws. Each is asked after every step for the worst that it finds.
#pragma once

#include "laws/judge/energy.hpp"

namespace nwphx::laws {

/// Energy never rises over its lowest so far by more than the work put in, plus this share of the scene's
/// own.
inline constexpr double energyTolerance = 0.02;

/// An isolated scene keeps its momentum and its angular momentum, within this share of its bodies' own.
inline constexpr double momentumTolerance = 0.01;

/// A joint or a limit gives by no more than this share of the scene's scale, or than this angle.
inline constexpr double jointGapTolerance = 0.02;
inline constexpr double jointAngleTolerance = 2 * degree;

/// No body ends deeper in a wall or a floor than this share of its radius.
inline constexpr double sinkingTolerance = 0.1;

/// A body moves as far as its velocity says, within this share of the way.
inline constexpr double motionTolerance = 0.1;

/// The default of phBodySetAutoSleepTreshold, in units/s and in radians/s.
inline constexpr double sleepSpeed = 0.015;

class EnergyLaw {
public:
    EnergyLaw(const Run& run, const Energy& start);
    Finding check(const Run& run, const Energy& energy);

private:
    double work_ = 0;
    double lowest_;  ///< of the energy less the work
    double highestEnergy_;
    double lowestPotential_;
    double leastOwn_ = 0;  ///< what it takes to lift each body by its radius, and to keep it awake
};

class MomentumLaw {
public:
    Finding check(const Run& run);

private:
    double linearScale_ = 0, angularScale_ = 0;
};

/// With damping and friction, everything falls asleep.
class RestLaw {
public:
    explicit RestLaw(const Scene& scene);
    Finding check(const Run& run, const Energy& energy);

    /// Whether the scene has slept, or has been played for long enough.
    bool isOver(const Run& run) const;

private:
    /// Means over a period, and the greatest speed or spin in it.
    struct Period {
        double energy = 0, kinetic = 0, fastest = 0;
    };

    bool runsDown(const Scene& scene) const;

    int patience_;  ///< the step from which two idle periods in a row break the law
    int deadline_;  ///< and from which one does
    Period last_, present_;
    int idlePeriods_ = 0;
};

class MotionLaw {
public:
    Finding check(const Run& run);

private:
    /// Sums over the present window of steps.
    struct Tally {
        Vec error;
        double allowed = 0;

        void add(const Vec& moved, const Vec& before, const Vec& after);
    };

    std::vector<Tally> shifts_, turns_;
    double fastest_ = 0;
};

Finding checkJoints(const Run& run);

/// No body lies wholly beyond a wall or a floor; and at the end, none is sunk in one.
Finding checkWalls(const Run& run, bool atEnd);

}  // namespace nwphx::laws
