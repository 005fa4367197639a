#pragma once

#include <optional>

#include "solver/impacts/impact.hpp"
#include "solver/problem.hpp"

namespace nwphx {

/// Restitution, by an event queue: impacts are resolved in the order of their times within the step. Passing
/// them on in waves is what makes Newton's cradle come out: manifolds that close at one moment and share a
/// body are one impact, and what that sets closing belongs to the next wave. Only a support takes part at
/// once. What is below the restitution threshold is left to the substeps.
class Impacts {
public:
    /// Changes the island's velocities, and defers the part of each change that came too late to move the
    /// body. Returns the energy that was lost; nothing if there was no impact.
    std::optional<double> resolve(Problem& problem, const Island& island);

private:
    struct Event {
        float time;
        int serial;  ///< breaks ties, oldest first, and tells a stale event from its contact's latest
        int contact;

        bool operator>(const Event& other) const {
            return time != other.time ? time > other.time : serial > other.serial;
        }
    };

    struct ContactMarks {
        int event = 0;        ///< the serial of its latest event, or of the latest search that found none
        int impact = 0;       ///< the serial of the latest impact that it was part of
        bool due = false;     ///< has an event that no impact has dealt with
        bool jammed = false;  ///< is left to the substeps
    };

    void buildAdjacency(const Problem& problem, const Island& island);
    [[nodiscard]] std::span<const int> contactsOf(int body) const;
    void schedule(const Problem& problem, int contact, float now);
    int resolveWave(Problem& problem, int budget);
    void resolveImpact(const Problem& problem, int first, float time);
    void join(const Problem& problem, int contact, bool bounces);
    [[nodiscard]] bool takesPart(const Problem& problem, int contact) const;
    [[nodiscard]] bool rattles(const Problem& problem, int contact) const;
    void gatherHits(const Problem& problem, int first, float time);
    bool gatherSupports(const Problem& problem);

    std::vector<int> adjacencyStarts_;  ///< by body, into `adjacency_`
    std::vector<int> adjacency_;
    std::vector<ContactMarks> marks_;
    std::vector<int> members_;  ///< the contacts of the present impact
    std::vector<int> pressed_;  ///< those about to join it
    std::vector<int> struck_;   ///< the bodies that the present wave has moved
    std::vector<Event> queue_;
    int maxRows_ = 0;  ///< of the present impact
    bool crowded_ = false;
    bool collapsing_ = false;  ///< an impact is then of two bodies and the scenery, and sees no joints
    int serial_ = 0;           ///< counts events and impacts
    Impact impact_;
};

}  // namespace nwphx
