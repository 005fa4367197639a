#include "solver/impacts.hpp"

#include <functional>
#include <numeric>

namespace nwphx {
namespace {

/// Below elasticity 1 a sequence need never end. A ball between a wall and one a million times heavier needs
/// 3,142 impacts; a crowd gets fewer, since nobody can tell.
int impactBudget(const Island& island) {
    constexpr int forFewContacts = 4096;
    constexpr int forEachInCrowd = 1;
    const int contacts = island.contacts.size();
    return std::max(forFewContacts * 4 / std::max(contacts, 4), 64 + forEachInCrowd * contacts);
}

/// When the patch next closes fast enough to bounce, from `now` on; infinite if it does not in this step.
float momentOfImpact(const Problem& problem, const ContactConstraint& contact, float now) {
    const SolverBody& a = problem.bodies[contact.a];
    const SolverBody& b = problem.bodies[contact.b];
    const PatchCourse course(contact, a, b, problem.seconds);
    float first = infinity;
    for (const ContactPoint& point : contact.patch->points) {
        const float rate = course.rate(point, now);
        if (rate + std::min(course.acceleration, 0.0F) * (problem.seconds - now) >= -contact.leastBounce)
            continue;

        // The first root of gap + rate t + acceleration t^2 / 2, in the form that suits a small acceleration.
        const float gap = std::max(course.gap(point, now), 0.0F);
        const float speedSquared = square(rate) - 2 * course.acceleration * gap;
        if (speedSquared <= square(contact.leastBounce)) continue;
        const float meanSpeed = 0.5F * (std::sqrt(speedSquared) - rate);
        if (meanSpeed > 0) first = std::min(first, now + gap / meanSpeed);
    }
    return first <= problem.seconds ? first : infinity;
}

}  // namespace

void Impacts::resolve(Problem& problem, const Island& island) {
    const bool bounces = std::ranges::any_of(island.contacts.of(problem.contacts), [&](const auto& contact) {
        return contact.mayHit && momentOfImpact(problem, contact, 0) != infinity;
    });
    if (!bounces) return;

    linkBodiesToContacts(problem, island);
    latest_.resize(problem.contacts.size());
    queue_.clear();
    serial_ = 0;
    for (int contact = island.contacts.begin; contact < island.contacts.end; ++contact) {
        if (problem.contacts[contact].mayHit) schedule(problem, contact, 0);
    }

    for (int budget = impactBudget(island); budget > 0 && !queue_.empty();) {
        std::ranges::pop_heap(queue_, std::greater<>());
        const Event event = queue_.back();
        queue_.pop_back();
        if (event.serial != latest_[event.contact]) continue;
        strike(problem, event);
        --budget;
    }
}

void Impacts::linkBodiesToContacts(const Problem& problem, const Island& island) {
    linkStarts_.resize(problem.bodies.size() + 1);
    const std::span<int> starts =
        std::span(linkStarts_).subspan(island.bodies.begin, island.bodies.size() + 1);
    std::ranges::fill(starts, 0);
    const auto forEachLink = [&](auto visit) {
        for (int index = island.contacts.begin; index < island.contacts.end; ++index) {
            const ContactConstraint& contact = problem.contacts[index];
            if (contact.a != stillBody) visit(contact.a, index);
            if (contact.b != stillBody) visit(contact.b, index);
        }
    };
    forEachLink([&](int body, int /*contact*/) { ++linkStarts_[body]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    links_.resize(starts.back());
    forEachLink([&](int body, int contact) { links_[--linkStarts_[body]] = contact; });
}

std::span<const int> Impacts::contactsOf(int body) const {
    if (body == stillBody) return {};
    return std::span(links_).subspan(linkStarts_[body], linkStarts_[body + 1] - linkStarts_[body]);
}

void Impacts::schedule(const Problem& problem, int contact, float now) {
    latest_[contact] = ++serial_;
    const float time = momentOfImpact(problem, problem.contacts[contact], now);
    if (time == infinity) return;
    queue_.push_back({time, serial_, contact});
    std::ranges::push_heap(queue_, std::greater<>());
}

// All the patches of a pair are one impact, and so are all of a body's patches with still things: else a cube
// that lands flat would leave spinning.
void Impacts::strike(Problem& problem, const Event& event) {
    const int a = problem.contacts[event.contact].a;
    const int b = problem.contacts[event.contact].b;
    impact_.begin(problem.bodies[a], problem.bodies[b], event.time, problem.seconds);
    for (const int index : contactsOf(a == stillBody ? b : a)) {
        const ContactConstraint& contact = problem.contacts[index];
        if (contact.a == a && contact.b == b) impact_.add(contact);
    }
    impact_.resolve();

    for (const int index : contactsOf(a)) schedule(problem, index, event.time);
    for (const int index : contactsOf(b)) {
        if (a == stillBody || problem.contacts[index].a != a) schedule(problem, index, event.time);
    }
}

}  // namespace nwphx
