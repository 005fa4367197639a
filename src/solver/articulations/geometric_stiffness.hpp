// A force f at the anchor r resists a rotation across r with the geometric stiffness K = |f| |r|. That acts
// explicitly, so a light link under a heavy load would shake once h^2 K passes four times its inertia I. What
// h^2 K has over I is therefore taken implicitly, as a damper D: (I + D) w' = I w + h torque. Nearly always
// there is no such excess, and nothing is damped.
#pragma once

#include "solver/articulations/articulation.hpp"

namespace nwphx {

class GeometricStiffness {
public:
    /// Once the articulation is built. Nothing else allocates.
    void prepare(Articulation& articulation, const Problem& problem);

    /// Finds the stiffness that the rows' impulses make, in a substep of that length. Returns whether some
    /// body is damped too little for it.
    bool measure(Articulation& articulation, double seconds);

    /// Gives the bodies the inertia I + D, for the stiffness last measured. Unless it `mayFall`, D only
    /// grows.
    void setInertias(Articulation& articulation, const Problem& problem, bool mayFall);

    /// What the damper leaves of a body's angular velocity.
    [[nodiscard]] Vec3d damped(int body, const Vec3d& angular) const {
        return bodies_[body].dampedRatio > 1 ? Vec3d(bodies_[body].damping * angular) : angular;
    }

private:
    struct BodyState {
        double ratio = 0;        ///< h^2 K / I
        double dampedRatio = 1;  ///< that which D is for
        double relief = 1;       ///< the share of I in the inertia that the body rotates with
        int joints = 0;
        Mat3d stiffness = Mat3d::Zero();    ///< h^2 K
        Mat3d damping = Mat3d::Identity();  ///< (I + D)^-1 I
    };

    struct JointLoad {
        double leverageA = 0;  ///< |r| / I
        double leverageB = 0;
        double load = 0;  ///< h^2 |f|
    };

    std::vector<BodyState> bodies_;
    std::vector<JointLoad> joints_;
};

/// K = J M^-1 J^T of a body at an anchor: the mean of the two directions across it.
double inverseMassAcross(const SolverBody& body, const Vec3& anchor);

}  // namespace nwphx
