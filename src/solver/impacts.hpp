#pragma once

#include "solver/impact.hpp"
#include "solver/problem.hpp"

namespace nwphx {

/// Restitution, by an event queue: impacts are resolved in the order of their times within the step. Passing
/// them on pair by pair is what makes Newton's cradle come out. What is below the restitution threshold is
/// left to the substeps.
class Impacts {
public:
    /// Changes the island's velocities, and defers the part of each change that came too late to move the
    /// body.
    void resolve(Problem& problem, const Island& island);

private:
    struct Event {
        float time;
        int serial;  ///< breaks ties, oldest first, and tells a stale event from its contact's latest
        int contact;

        bool operator>(const Event& other) const {
            return time != other.time ? time > other.time : serial > other.serial;
        }
    };

    void buildAdjacency(const Problem& problem, const Island& island);
    [[nodiscard]] std::span<const int> contactsOf(int body) const;
    void schedule(const Problem& problem, int contact, float now);
    void resolveEvent(Problem& problem, const Event& event);

    std::vector<int> adjacencyStarts_;  ///< by body, into `adjacency_`
    std::vector<int> adjacency_;
    std::vector<int> latest_;  ///< by contact: the serial of its event
    std::vector<Event> queue_;
    int serial_ = 0;
    Impact impact_;
};

}  // namespace nwphx
