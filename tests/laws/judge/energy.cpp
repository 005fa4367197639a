#include "laws/judge/laws.hpp"
#include "laws/scene/surfaces.hpp"

namespace nwphx::laws {
namespace {

/// The integral of depth over the wet volume, and that volume.
struct Displacement {
    double moment = 0, volume = 0;

    /// By the divergence theorem, they are the fluxes of depth^2 / 2 and of depth down through the wet
    /// surface. Here y is the depth.
    void addWet(const Vec& a, const Vec& b, const Vec& c) {
        const double area = -cross(b - a, c - a).y / 2;
        moment += area * (square(a.y + b.y + c.y) + square(a.y) + square(b.y) + square(c.y)) / 24;
        volume += area * (a.y + b.y + c.y) / 3;
    }

    void addClipped(const std::array<Vec, 3>& triangle) {
        std::array<Vec, 4> wet;
        int count = 0;
        for (int i = 0; i < 3; ++i) {
            const Vec& from = triangle[i];
            const Vec& to = triangle[(i + 1) % 3];
            if (from.y > 0) wet[count++] = from;
            if ((from.y > 0) != (to.y > 0)) wet[count++] = from + (to - from) * (from.y / (from.y - to.y));
        }
        for (int i = 2; i < count; ++i) addWet(wet[0], wet[i - 1], wet[i]);
    }
};

Displacement displacementOf(const Triangles& surface, const Pose& pose, double level) {
    const auto sunk = [&](const Vec& local) {
        const Vec arm = pose.axes * local;
        return Vec{arm.x, level - pose.position.y - arm.y, arm.z};
    };
    Displacement sum;
    for (const auto& [a, b, c] : surface) sum.addClipped({sunk(a), sunk(b), sunk(c)});
    return sum;
}

double springEnergy(const Run& run, const Joint& joint) {
    if (joint.kind == JointKind::Spring) return joint.stiffness * square(stretchOf(run, joint)) / 2;
    if (joint.kind != JointKind::Suspension) return 0;
    const std::vector<Body>& bodies = run.scene.bodies;
    const bool held = joint.body2 == theWorld || bodies[joint.body2].path;
    return bodies[held ? joint.body1 : joint.body2].mass * joint.stiffness *
           square(travelOf(run, run.now, joint)) / 2;
}

void addTireEnergy(const Run& run, const Vehicle& vehicle, Energy& energy) {
    const BodyState& chassis = run.now.bodies[vehicle.chassis];
    const Vec& up = chassis.pose.axes.y;
    const double mass = vehicle.tireMass;
    for (int i = 0; i < Vehicle::tires; ++i) {
        const TireState& tire = run.now.tires[i];
        const double steer = vehicle.steerOf(i) * degree;
        const Vec omega = chassis.omega + chassis.pose.axes * Vec{cosine(steer), 0, -sine(steer)} * tire.spin;
        const Vec velocity = chassis.velocityAt(tire.hub);
        const Vec moved = (tire.hub - run.before.tires[i].hub) / stepSeconds;

        // No command gives the speed along the strut. It lies between 0 and the chassis' own, or the mean.
        const double alongStrut = mass * std::max(square(dot(velocity, up)), square(dot(moved, up))) / 2;
        energy.kinetic += mass * (dot(velocity, velocity) - square(dot(velocity, up))) / 2 + alongStrut / 2 +
                          0.4 * mass * square(vehicle.radius) * dot(omega, omega) / 2;
        energy.doubt += alongStrut / 2 + mass * earthGravity * std::abs(velocity.y) * stepSeconds / 2;
        energy.potential +=
            mass * earthGravity * tire.hub.y +
            tireStiffness(run, vehicle) * square(chassis.pose.toLocal(tire.hub).y - vehicle.hub.y) / 2;
    }
}

}  // namespace

double tireStiffness(const Run& run, const Vehicle& vehicle) {
    constexpr double h = 1.0 / 180;
    const Vec arm = cross(vehicle.hub, {0, 1, 0});
    const double inverseMass = 1 / vehicle.tireMass + 1 / run.scene.bodies[vehicle.chassis].mass +
                               dot(arm, inverse(run.built.bodies[vehicle.chassis].inertia) * arm);
    const double sharing = std::sqrt(std::numbers::sqrt2) - 0.999;
    return vehicle.spring / (inverseMass * sharing * (1 + h * vehicle.shock + h * h * vehicle.spring));
}

double travelOf(const Run& run, const State& state, const Joint& joint) {
    const Vec gap =
        run.carried(state, joint.body1, joint.anchor) - run.carried(state, joint.body2, joint.anchor);
    return dot(gap, run.turned(state, joint.body2, unit(joint.axis)));
}

double stretchOf(const Run& run, const Joint& joint) {
    const Vec span =
        run.carried(run.now, joint.body1, joint.anchor) - run.carried(run.now, joint.body2, joint.anchor2);
    return length(span) - length(joint.anchor - joint.anchor2);
}

EnergyMeter::EnergyMeter(const Run& run) {
    if (!run.scene.water) return;
    for (std::size_t i = 0; i < run.scene.bodies.size(); ++i) {
        // The facets of a round shape hold a little less than it does.
        const Triangles surface = surfaceOf(run.scene.bodies[i]);
        const double roundness = phBodyGetVolume(run.built.bodies[i].handle.value) / volumeOf(surface);
        hulls_.push_back({surface, run.scene.water->density * earthGravity * roundness});
    }
}

Energy EnergyMeter::read(const Run& run) const {
    const Scene& scene = run.scene;
    Energy energy;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        if (scene.bodies[i].path) continue;
        const BodyState& body = run.now.bodies[i];
        const double mass = scene.bodies[i].mass;
        double weight = mass * scene.gravity();
        energy.kinetic +=
            (mass * dot(body.velocity, body.velocity) + dot(body.omega, body.angularMomentum)) / 2;
        energy.potential += weight * body.centre.y;
        if (scene.water) {
            const Displacement wet = displacementOf(hulls_[i].surface, body.pose, scene.water->level);
            energy.potential += hulls_[i].liftPerVolume * wet.moment;
            weight -= hulls_[i].liftPerVolume * wet.volume;
        }
        // The commands promise semi-implicit Euler, whose positions are half a step ahead of its velocities.
        energy.doubt += std::abs(weight * body.velocity.y) * stepSeconds / 2;
    }
    for (const Joint& joint : scene.joints) energy.potential += springEnergy(run, joint);
    if (scene.vehicle) addTireEnergy(run, *scene.vehicle, energy);
    return energy;
}

EnergyLaw::EnergyLaw(const Run& run, const Energy& start)
    : lowest_(start.total() + start.doubt), highestEnergy_(start.total()), lowestPotential_(start.potential) {
    const Scene& scene = run.scene;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const BuiltBody& body = run.built.bodies[i];
        const double displaced = scene.water ? scene.water->density * phBodyGetVolume(body.handle.value) : 0;
        leastOwn_ += std::max(scene.bodies[i].mass, displaced) *
                     (scene.gravity() * body.radius + square(sleepSpeed) / 2);
    }
}

// Work that was credited and not done lowers `lowest_`, so it cannot be saved up to excuse a later gain.
Finding EnergyLaw::check(const Run& run, const Energy& energy) {
    work_ += workInStep(run);
    lowestPotential_ = std::min(lowestPotential_, energy.potential);
    const double gain = energy.total() - energy.doubt - work_ - lowest_;
    lowest_ = std::min(lowest_, energy.total() + energy.doubt - work_);
    highestEnergy_ = std::max(highestEnergy_, energy.total() - std::max(gain, 0.0));
    const double own = highestEnergy_ - lowestPotential_ + leastOwn_;
    if (gain <= 0) return {};
    return {gain / (energyTolerance * own), "gains, in percent of its own energy,", 100 * gain / own};
}

}  // namespace nwphx::laws
