#pragma once

#include <vector>

#include "base/crew.hpp"
#include "base/id_set.hpp"
#include "collision/collide.hpp"
#include "collision/query/nearest_move.hpp"
#include "joints/urge.hpp"
#include "solver/solver.hpp"
#include "world/body.hpp"
#include "world/buoyancy.hpp"
#include "world/ray_index.hpp"
#include "world/roles.hpp"

namespace nwphx {

/// One point of contact as one of its bodies felt it in the last step, in world space.
struct ContactReport {
    BodyId other;  ///< None once that body is destroyed
    Vec3d position;
    Vec3 normal;  ///< toward the asked body
    Vec3 force;   ///< on the asked body
    float closingSpeed;
    float slipSpeed;   ///< along the slip, so negative while sliding
    float crossSpeed;  ///< across the slip
};

/// The memory of the narrow phase.
struct PatchWorkspace {
    Collider collider;
    std::vector<Manifold> manifolds;
    std::vector<ContactPatch> former;
};

/// A constraint's load over the mass and the size of what it holds, in 1/s^2. Its give, as a share of that
/// size, is about the strain times the square of the substep.
struct Strain {
    float borne = 0;
    float feared = 0;  ///< should the lighter body have to stop the heavier one

    void include(const Strain& other) {
        borne = std::max(borne, other.borne);
        feared = std::max(feared, other.feared);
    }
};

/// A contact that has patches.
struct Touch {
    ContactId contact;
    BodyId a;
    BodyId b;
    std::size_t patchCount;
    int awakeA = -1;  ///< their awake indices, so that the stages on one thread need not fetch the bodies
    int awakeB = -1;
    Strain strain{};
    bool loaded = false;
    bool settling = false;  ///< touches so gently that it is about to bear a load
    bool shoved = false;
    bool crushed = false;  ///< A is deep in a static body
    bool driven = false;   ///< B is
    bool stirs = false;    ///< may wake or jolt a body
};

/// What one piece of the search for contacts has found.
struct Findings {
    std::vector<Touch> touches;
    std::vector<ContactConstraint> constraints;  ///< for their patches, as yet without bodies
    std::vector<ContactId> dormant;              ///< neither body moves
    std::vector<ContactId> parted;               ///< the fat boxes no longer meet
    std::vector<ContactId> changing;             ///< their touch may begin or end
};

enum class Cover : std::uint8_t { Fine, Stale };

/// Enough to be worth handing to another thread.
inline constexpr int bodiesInPiece = 64;

/// What those stages need of an awake body.
struct BodySurvey {
    Effort effort;
    float spin;  ///< if it is jointed
    bool weightless;
    bool buoyed;
    bool forced;
    bool supported;
};

/// What is known of an island before it has its place in the solver's problem.
struct IslandPlan {
    int bodies = 0;
    int drivers = 0;  ///< its constraints with driven bodies
    int contacts = 0;
    int joints = 0;
    Strain strain;             ///< the greatest
    int loaded = 0;            ///< of its pairs of bodies, those that bear a load
    int settling = 0;          ///< and those that are about to
    float settlingStrain = 0;  ///< the greatest of theirs, under one body's weight
    float spin = 0;            ///< of its fastest jointed body
    Effort effort;
    bool anchored = false;    ///< rests on or hangs from something still
    bool weightless = false;  ///< one of its bodies feels no gravity
    bool shoved = false;
    float borne = 1;  ///< the least share of its load that a joint could bear
    int island = 0;   ///< its place in the problem
};

/// A plane that a character may not cross.
struct Obstacle {
    Vec3 normal;
    float gap;
    Vec3 point;  ///< on the body, from the character's feet at the start of the step
    BodyId body;
    MaterialId material;
};

/// Memory that the stages of a step hand to each other, kept so that a settled step allocates nothing.
struct Workspace {
    Crew crew;
    std::vector<BodyId> pending;  ///< bodies whose contacts need a look
    std::vector<BodyId> jolted;
    std::vector<BodyId> everJolted;  ///< in any round: a step that fails leaves their jolts behind
    std::vector<Cover> covers;       ///< of the pending or the moved bodies
    std::vector<ContactId> updating;
    std::vector<BodyId> seekers;
    std::vector<std::vector<std::pair<BodyId, BodyId>>> newPairs;  ///< by piece
    std::vector<Findings> findings;
    std::size_t findingsUsed = 0;
    std::vector<PatchWorkspace> patches;  ///< by member of the crew
    std::vector<JointId> joints;          ///< for the solver
    std::vector<Buoyancy> buoyancies;

    std::vector<BodySurvey> surveys;  ///< by awake index
    std::vector<int> planOf;          ///< by awake index
    std::vector<int> slotOf;          ///< by awake index: the body's place in the problem
    std::vector<IslandPlan> plans;
    std::vector<int> planOrder;
    std::vector<BodyId> bodyOf;  ///< by place in the problem; None for a driver
    Problem problem;
    Solver solver;

    std::vector<std::pair<int, BodyId>> slices;
    std::vector<BodyId> riders;
    IdSet<BodyId> metRiders;
    std::vector<std::pair<BodyId, Twist>> unjolted;  ///< the velocities that riders had
    std::vector<Obstacle> obstacles;
    std::vector<Obstacle> props;
    std::vector<MoveBound> moveBounds;
    std::vector<Trigger::Visitor> visitors;
    std::vector<std::pair<BodyId, Twist>> loads;  ///< of the update under way
    std::vector<std::pair<JointId, Urge>> urges;

    RayIndex rayIndex;
    BodyId reported = BodyId::None;
    std::vector<ContactReport> report;

    [[nodiscard]] std::span<Findings> usedFindings() { return std::span(findings).first(findingsUsed); }

    std::span<Findings> addFindings(std::size_t count) {
        findings.resize(std::max(findings.size(), findingsUsed + count));
        findingsUsed += count;
        const std::span<Findings> added = usedFindings().last(count);
        for (Findings& each : added) {
            each.touches.clear();
            each.constraints.clear();
            each.dormant.clear();
            each.parted.clear();
            each.changing.clear();
        }
        return added;
    }
};

}  // namespace nwphx
