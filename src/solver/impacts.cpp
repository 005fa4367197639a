#include "solver/impacts.hpp"

#include <cassert>
#include <functional>
#include <numeric>

#include "solver/tuning.hpp"

namespace nwphx {
namespace {

/// Below a restitution of 1 a sequence of impacts need never end (inelastic collapse).
int impactBudget(const Island& island) {
    const int contacts = island.contacts.size();
    return std::max(tuning::smallIslandImpactBudget * tuning::smallIslandContacts /
                        std::max(contacts, tuning::smallIslandContacts),
                    tuning::baseImpactBudget + contacts);
}

/// When the manifold next closes fast enough to bounce, from `now` on; infinite if it does not in this step.
float timeOfImpact(const Problem& problem, const ContactConstraint& contact, float now) {
    const SolverBody& a = problem.bodies[contact.a];
    const SolverBody& b = problem.bodies[contact.b];
    const ManifoldTrajectory trajectory(contact, a, b, problem.seconds);
    float first = infinity;
    for (const ContactPoint& point : contact.manifold->points) {
        const float rate = trajectory.rate(point, now);
        if (rate + std::min(trajectory.acceleration, 0.0F) * (problem.seconds - now) >=
            -contact.restitutionThreshold)
            continue;

        // The first root of separation + rate t + acceleration t^2 / 2, in the form for a small acceleration.
        const float separation = std::max(trajectory.separation(point, now), 0.0F);
        const float speedSquared = square(rate) - 2 * trajectory.acceleration * separation;
        if (speedSquared <= square(contact.restitutionThreshold)) continue;
        const float meanSpeed = 0.5F * (std::sqrt(speedSquared) - rate);
        if (meanSpeed > 0) first = std::min(first, now + separation / meanSpeed);
    }
    return first <= problem.seconds ? first : infinity;
}

}  // namespace

void Impacts::resolve(Problem& problem, const Island& island) {
    const bool bounces = std::ranges::any_of(island.contacts.of(problem.contacts), [&](const auto& contact) {
        return contact.mayImpact && timeOfImpact(problem, contact, 0) != infinity;
    });
    if (!bounces) return;

    buildAdjacency(problem, island);
    latest_.resize(problem.contacts.size());
    queue_.clear();
    serial_ = 0;
    for (int contact = island.contacts.begin; contact < island.contacts.end; ++contact) {
        if (problem.contacts[contact].mayImpact) schedule(problem, contact, 0);
    }

    for (int budget = impactBudget(island); budget > 0 && !queue_.empty();) {
        std::ranges::pop_heap(queue_, std::greater<>());
        const Event event = queue_.back();
        queue_.pop_back();
        if (event.serial != latest_[event.contact]) continue;
        resolveEvent(problem, event);
        --budget;
    }
}

void Impacts::buildAdjacency(const Problem& problem, const Island& island) {
    adjacencyStarts_.resize(problem.bodies.size() + 1);
    const std::span<int> starts =
        std::span(adjacencyStarts_).subspan(island.bodies.begin, island.bodies.size() + 1);
    std::ranges::fill(starts, 0);
    const auto forEachEnd = [&](auto visit) {
        for (int index = island.contacts.begin; index < island.contacts.end; ++index) {
            const ContactConstraint& contact = problem.contacts[index];
            if (contact.a != fixedBody) visit(contact.a, index);
            if (contact.b != fixedBody) visit(contact.b, index);
        }
    };
    forEachEnd([&](int body, int /*contact*/) {
        assert(body >= island.bodies.begin && body < island.bodies.end);
        ++adjacencyStarts_[body];
    });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    adjacency_.resize(starts.back());
    forEachEnd([&](int body, int contact) { adjacency_[--adjacencyStarts_[body]] = contact; });
}

std::span<const int> Impacts::contactsOf(int body) const {
    if (body == fixedBody) return {};
    return std::span(adjacency_)
        .subspan(adjacencyStarts_[body], adjacencyStarts_[body + 1] - adjacencyStarts_[body]);
}

void Impacts::schedule(const Problem& problem, int contact, float now) {
    latest_[contact] = ++serial_;
    const float time = timeOfImpact(problem, problem.contacts[contact], now);
    if (time == infinity) return;
    queue_.push_back({time, serial_, contact});
    std::ranges::push_heap(queue_, std::greater<>());
}

// All the manifolds of a pair are one impact, and so are all of a body's with the fixed body: else a cube
// that lands flat would leave spinning.
void Impacts::resolveEvent(Problem& problem, const Event& event) {
    const int a = problem.contacts[event.contact].a;
    const int b = problem.contacts[event.contact].b;
    impact_.begin(problem.bodies[a], problem.bodies[b], event.time, problem.seconds);
    for (const int index : contactsOf(a == fixedBody ? b : a)) {
        const ContactConstraint& contact = problem.contacts[index];
        if (contact.a == a && contact.b == b) impact_.add(contact);
    }
    impact_.resolve();

    for (const int index : contactsOf(a)) schedule(problem, index, event.time);
    for (const int index : contactsOf(b)) {
        if (a == fixedBody || problem.contacts[index].a != a) schedule(problem, index, event.time);
    }
}

}  // namespace nwphx
