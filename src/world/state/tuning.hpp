// The tuning constants of the world layer. A body's "size" is about its inner radius: see Extent.
#pragma once

#include <array>
#include <cstddef>

namespace nwphx::tuning {

// ---- Bodies

/// Units, and radians, a second. The contract's caps, which keep state finite; tests/random pins both.
inline constexpr float maxSpeed = 100000;
inline constexpr float maxSpin = 2000;

/// Units of mass, and of inertia over mass. Chosen: the inverse and its square still fit a float.
inline constexpr float minMass = 1e-18F;
inline constexpr double minInertiaOverMass = 1e-18;

/// The smallest principal moment over the largest. Chosen so that a needle's tensor can be inverted.
inline constexpr double minInertiaRatio = 1e-9;

/// The smallest size over the longest side. Chosen: a sheet's tolerances would otherwise vanish.
inline constexpr float minSizeOverLength = 0.01F;

/// Newton's damping: the default coefficient, and the share of velocity that a coefficient of 1 takes in a
/// step of any length. Measured on Newton 1.53.
inline constexpr float defaultDamping = 0.1045F;
inline constexpr float dampingPerStep = 0.02F;

/// A capsule or a ball would roll to and fro on the ground for a minute, where flesh does not. So the roll of
/// a lying limb has this many times its angular damping, up to that share in a step. Chosen: critical for an
/// arm.
inline constexpr float limbRollDamping = 120;
inline constexpr float maxLimbRollLoss = 0.3F;

/// So would a head swing that dangles from a lying figure, which has at least that many joints. Dry friction
/// takes this many radians a second from its spin in a second, at the default damping. Chosen.
inline constexpr float limbFriction = 2;
inline constexpr int minFigureJoints = 5;

/// A body left with less than this share of its mass loses its warm start, which would launch it. Chosen.
inline constexpr float warmStartMassShare = 0.5F;

/// Radians in one iteration of the gyroscopic torque, for which one round of Newton's method suffices; and
/// the iterations in a step. Chosen.
inline constexpr float maxPrecessionAngle = 0.25F;
inline constexpr int maxPrecessionIterations = 16;

/// A slow body's iteration has converged where a round changes it by less than this share. Derived: the error
/// that is left is the square of this, about that of the midpoint rule itself.
inline constexpr float precessionTolerance = 0.02F;

// ---- Materials: Newton 1.53's defaults and ranges

inline constexpr float defaultStaticFriction = 0.9F;
inline constexpr float defaultKineticFriction = 0.5F;
inline constexpr float maxFriction = 2;
inline constexpr float defaultRestitution = 0.4F;
inline constexpr float maxRestitution = 2;
inline constexpr float defaultSoftness = 0.1F;
inline constexpr float minSoftness = 0.01F;

/// Units a second of tangential velocity, below which friction is static. Measured on Newton 1.53.
inline constexpr float staticFrictionSpeed = 0.3F;

/// Penetration is removed at this many times softness times depth, a second. Measured on Newton 1.53.
inline constexpr float depenetrationRateOverSoftness = 10;

// ---- Broad phase

/// The fat AABB's margin over the outer radius. Chosen: wider means fewer tree updates and more pairs.
inline constexpr float fatAabbMargin = 0.1F;

/// Steps of motion by which the fat AABB is extended ahead, up to as many outer radii. Chosen.
inline constexpr float fatAabbLookAhead = 2;

/// Radians of a kinematic body's rotation that its swept AABB, and its contacts' margins, allow for. The
/// first is derived: no chord is longer than two radii. The second is chosen.
inline constexpr float maxKinematicSweepAngle = 2;
inline constexpr float maxKinematicMarginAngle = 1;

/// A body is in a clump where this many others reach so far into it that their centres are within that share
/// of their inner radii. It then takes no more than that many contacts, and looks at no more than that many
/// bodies for them. Chosen: no pile gets there, and the contacts fit the solver's colours.
inline constexpr int clumpIntruders = 8;
inline constexpr float intrusionDistance = 0.9F;
inline constexpr std::size_t maxContactsInClump = 16;
inline constexpr int maxClumpCandidates = 2048;

/// Outside a clump, a body with this many contacts takes no more with larger dynamic bodies. Chosen.
inline constexpr std::size_t maxContactsOfSmallerBody = 512;

// ---- Narrow phase: lengths are shares of the smaller body's size

/// The speculative margin: manifolds are found this far ahead, besides the bodies' motion. Chosen.
inline constexpr float speculativeMargin = 0.04F;

/// A separation that is reported as a touch, and the ghost-collision tolerance. Chosen: 2 mm for a unit cube.
inline constexpr float touchDistance = 0.004F;

/// Hysteresis: a touch ends at this many times the distance at which it begins. Chosen.
inline constexpr float touchEndFactor = 4;

/// How far a pair may move before its manifolds are found anew. Less than the speculative margin, so that
/// nothing unseen can have come into contact. Chosen lower for what rolls on scenery, where a lag in a crease
/// would keep it awake.
inline constexpr float recycleDistance = 0.8F * speculativeMargin;
inline constexpr float rollingRecycleDistance = 0.5F * speculativeMargin;

/// The share of that distance for a body that rocks, since an anchor that lags feeds its rocking. Chosen:
/// what that feeds is below the sleep threshold.
inline constexpr float rockingRecycleShare = 0.05F;

/// The outer radius over the size, beyond which a body is slender. Chosen for speed.
inline constexpr float slenderness = 8;

/// The cosine within which a new manifold takes over a former one's warm start, and what a change of material
/// takes off it, to break ties. Chosen.
inline constexpr float manifoldMatchCosine = 0.9F;
inline constexpr float manifoldMaterialPenalty = 0.01F;

/// Radians by which a rocking body is rotated ahead, at most, to find its manifolds. Chosen: small angles.
inline constexpr float maxMidstepRotation = 0.1F;

/// Translation in a step, over the touch distance, below which a body is not closing on a manifold. Chosen.
inline constexpr float minClosingTranslation = 0.01F;

/// A normal within this cosine of straight up bears a body's weight: 60 degrees. Chosen.
inline constexpr float groundCosine = 0.5F;

/// Within this cosine, 26 degrees, a body that lies still cannot slide on to a separated manifold. Chosen.
inline constexpr float flatGroundCosine = 0.9F;

// ---- Contact constraints

/// The solver's tolerance and its smallest slop, over the size. Chosen.
inline constexpr float contactTolerance = 1e-3F;
inline constexpr float contactSlop = 2e-5F;

/// Slop includes the resting compression, about this many times g h^2, so that a body that slides on to a new
/// support does not trigger position correction. Derived: 1.4 K F h^2, with K F about 4 g at a box's corner.
inline constexpr float restingCompression = 6;

/// A pair that moves loses this share of its travel in penetration, if that is more than its softness would
/// take. Chosen: more than a curved path adds in a step, and too little to see.
inline constexpr float travelDepenetration = 0.1F;

/// A closing speed that this many steps of the steady acceleration explain is rest, and does not bounce. From
/// the contract's "a step or two".
inline constexpr float restingSteps = 2;

/// The rest of the restitution threshold: sizes a second, up to a size of 1. Chosen so that 0.02 units a
/// second rebounds, as in Newton 1.53.
inline constexpr float minRestitutionThreshold = 0.005F;

/// Free flight adds at most 3/4 of the restitution threshold to a closing speed within a step, so a contact
/// that starts below this share of it is no impact.
inline constexpr float impactCandidateShare = 0.25F;

/// A predicted translation after impact that is shorter than this, over the size, is left for the next step
/// to find. Chosen. Restitution multiplies the closing motion by 3 at most, so a pair that closes by less
/// than the second cannot cause one.
inline constexpr float minImpactTranslation = 0.2F;
inline constexpr float minImpactClosing = 0.25F * minImpactTranslation;

/// Once more bodies than this are deflected in a step, they meet other loose bodies a step late. Chosen for
/// speed: nobody can tell in a collapse.
inline constexpr std::size_t maxFollowedDeflections = 96;

/// A contact bears a load if its force would accelerate its bodies by this share of gravity. Chosen: a body
/// that lies on another has 1 or more, and the balls of a Newton's cradle have next to none.
inline constexpr float supportLoad = 0.1F;

// ---- Substep count

/// Chosen: the fewest that hold a column of 20, and the most that a small island can afford.
inline constexpr int minSubsteps = 8;
inline constexpr int maxSubsteps = 128;

/// For an island that a moved static body displaces, which must be clear of it within the step. Chosen.
inline constexpr float displacedSubsteps = 4 * minSubsteps;

/// The compliance error that an island aims for, over the size of its bodies; and the one that even a crowd
/// must keep a heavy body's crushing of a light one within. Chosen; tests/scenes pins them with 1,000:1.
inline constexpr float fineComplianceError = 1e-3F;
inline constexpr float coarseComplianceError = 0.02F;

/// An island can afford this many substeps over the square root of its contacts, with a joint as dear as that
/// many contacts. Chosen for speed.
inline constexpr float substepBudget = 800;
inline constexpr int contactsPerJoint = 8;

/// Motion hides compliance. An island is in turmoil once the first share of its pairs move, until less than
/// the second do. In a world that costs more than that many contacts, it then shares its budgets with all of
/// it, and gets this share. Chosen for speed.
inline constexpr float turmoilShare = 0.5F;
inline constexpr float calmShare = 0.125F;
inline constexpr int busyWorldCost = 256;
inline constexpr float turmoilBudgetShare = 0.5F;

/// A joint that is solved directly costs as much as this many contacts more, and an island of such joints
/// that is in turmoil may take that few substeps. Measured, and chosen: the joints stay rigid.
inline constexpr int contactsPerDirectJoint = 16;
inline constexpr int minDirectSubsteps = 4;

/// A column buckles before it sags: the stiffness that it needs grows faster than its load. A contact counts
/// as part of one where its force over mass exceeds this many times gravity. Chosen.
inline constexpr float bucklingLoad = 10;

/// Radians that a jointed body may rotate in a substep, over which its Jacobians are held. Chosen.
inline constexpr float maxJointRotationPerSubstep = 0.2F;

/// Units: the outer radius that a null body counts as. Chosen: a unit ball's.
inline constexpr float nullBodyRadius = 0.5F;

/// Impacts settle a hit between bodies up to about this mass ratio; beyond it the substeps must help. Chosen.
inline constexpr float impactMassRatio = 100;

/// Hysteresis: the count halves once the need has been below this share of it for that many steps, or at once
/// where it is that much over the budget. Chosen.
inline constexpr float substepDropShare = 0.45F;
inline constexpr int substepDropDelay = 30;
inline constexpr float substepOverdraft = 1.2F;

/// So that thin bodies do not sink through each other, an island may take this many substeps over its
/// pairs that bear a load, and that many at most. Chosen: about a millisecond, and enough for a pack of
/// cards.
inline constexpr float crushingBudget = 16384;
inline constexpr int maxCrushingSubsteps = 512;

/// The same budget serves a heavy body on a light one, but any island may take this many. Chosen: a unit cube
/// then gives by 8% under 1,000 times its weight.
inline constexpr float minHeavySubsteps = 32;

/// What counts of the load on a jointed body's contact. Chosen: limbs are not stacked, so they may
/// give four times as much, at half the substeps.
inline constexpr float jointedContactLoadShare = 0.25F;

/// What counts of the load on a joint that is solved directly. It has no compliance, and needs substeps only
/// for its geometric stiffness. Derived: at this share of `fineComplianceError`, h^2 K / I is about 1/2.
inline constexpr float directJointLoadShare = 3.5e-3F;

// ---- Slices: lengths are shares of the smaller body's size

/// How far a rotating surface may leave its tangent in a slice: the speculative margin.
inline constexpr float maxArcError = speculativeMargin;

/// How far a body may slide along a plane that it has just met, in a slice; and half of how far it may go
/// beyond its predicted motion. Chosen; tests/scenes pins it with kerbs.
inline constexpr float maxUnseenTravel = 0.25F;

/// Radians that a held body with unequal moments may spin in a slice. Chosen; tests/scenes pins it with
/// gyroscopes.
inline constexpr float maxGyroscopeAngle = 0.5F;

/// An island's slices, and those times its bodies and constraints. Chosen for speed.
inline constexpr int maxSlices = 32;
inline constexpr int sliceBudget = 512;

/// Among more awake bodies than this, the slices fall with the square root of their number, and loose bodies
/// get that share of them. Chosen for speed.
inline constexpr float busyWorldBodies = 128;
inline constexpr float busySliceShare = 0.25F;

/// Derived: with one, the warm start would repeat no change of velocity.
inline constexpr int minSubstepsInSlice = 2;

// ---- Conservation

/// The energy that an island may gain and keep, as a share of its kinetic energy; and as a lift by this share
/// of its bodies' size. Chosen: above the swing of the integrator's error, and above what soft contacts
/// store.
inline constexpr double energyAllowance = 0.004;

/// For this long after a body was disturbed, an overlap is taken for the game's. Derived: the default
/// softness removes 95% of one in that time.
inline constexpr float disturbanceSeconds = 3;

/// A pile of more bodies is not watched. Chosen for speed: its friction takes far more than
/// its errors give.
inline constexpr int maxWatchedPile = 256;

/// The share of that lift which lapses in a step, at a damping of 1. Chosen: twice the share of kinetic
/// energy.
inline constexpr double allowanceDecay = 4 * dampingPerStep;

// ---- Continuous collision

/// A body that is less deep in another than this share of its inner radius, and moves less, is not swept.
/// Chosen.
inline constexpr float harmlessPenetration = 0.25F;

/// The depth at which the swept sphere stops, over its radius. Chosen: above rounding error.
inline constexpr float continuousSlop = 1e-4F;

// ---- Sleep

/// Units a second, radians a second, and steps. From the contract.
inline constexpr float defaultSleepSpeed = 0.015F;
inline constexpr float defaultSleepSpin = 0.015F;
inline constexpr int defaultSleepSteps = 20;

/// A sleeper's mean acceleration is below this many thresholds a second, and below this share of gravity, so
/// that nothing sleeps at the top of a throw. Chosen.
inline constexpr float sleepAccelerationThresholds = 2;
inline constexpr float sleepAccelerationOverGravity = 0.05F;

/// Steps over which the peak of an island's motion is taken, and the share of the former peak that it must
/// fall below to be running down. Derived: at the default damping a swing falls to 0.88 in that time.
inline constexpr unsigned jitterSteps = 120;
inline constexpr double runningDownShare = 0.95;

// ---- Characters: lengths are shares of the radius

/// The step height over the height, the push force over the mass, and the cosine of 50 degrees. The defaults
/// that the help promises.
inline constexpr float defaultStepHeight = 0.2F;
inline constexpr float defaultPushAcceleration = 8;
inline constexpr float defaultSlopeCosine = 0.642788F;

/// Off the cosine, so that a slope of just the maximum angle counts, and level ground always does. Chosen:
/// above rounding error.
inline constexpr float slopeCosineTolerance = 1e-4F;

/// The skin width, a separation that counts as contact; and the ghost-collision tolerance. Chosen.
inline constexpr float characterSkin = 0.02F;
inline constexpr float characterGhostTolerance = 1e-3F;

/// A walk shorter than this is none. Chosen: above rounding error.
inline constexpr float minWalk = 1e-5F;

/// The Y of a normal below which an obstacle is a wall: about a degree from upright. Chosen.
inline constexpr float minFloorNormalY = 0.02F;

/// The rays that tell a step from a slope start this far beside its edge, and this far above it. Chosen.
inline constexpr float stepProbeOffset = 0.05F;
inline constexpr float stepProbeHeight = 0.3F;

/// A steep face is probed this many times to each side, as far as the step height and the radius together,
/// for its foot and its crest. Chosen.
inline constexpr int slopeProbes = 8;

/// The plane solver's weight on rising. Chosen so low that a slope takes none of the level speed.
inline constexpr double walkRiseWeight = 0.01;

/// The planes in one collide-and-slide, and the casts in one vertical move. Chosen.
inline constexpr std::size_t maxWalkPlanes = 12;
inline constexpr int maxClimbIterations = 8;

/// Shares of the wanted walk: it tries a step where the first is blocked, and a step must gain the second of
/// what is; below the third it has stalled; the last is rounding error. Chosen.
inline constexpr float hinderedShare = 0.005F;
inline constexpr float minStepGain = 0.05F;
inline constexpr float stalledProgress = 0.1F;
inline constexpr float walkTolerance = 1e-4F;

/// Seconds. A prop that has not moved for this long is climbed, if it is low enough. Chosen.
inline constexpr float secondsBeforeClimbing = 0.3F;

/// A foot's friction is 1, and this many times the tangent of the slope. Chosen: over 1, so that it holds.
inline constexpr float footFrictionMargin = 1.2F;

/// In gravities: what air control is a share of, for a character whose acceleration has no limit. Chosen.
inline constexpr float airAcceleration = 4;

/// The share of its own velocity that a hovering character loses in a second. Chosen: a blow moves it by a
/// tenth of a second's travel.
inline constexpr float hoverDamping = 10;

/// The share of a flight's speed that may be upward, for a character that stays on its ground. Chosen.
inline constexpr float levelFlightShare = 0.02F;

/// A swimmer's buoyancy over its weight, at most, and its drag in units of sqrt(gravity / height). Chosen: a
/// fifth of it stays dry, and a bob dies within one period.
inline constexpr float swimmerBuoyancy = 1.25F;
inline constexpr float swimmerDrag = 1.5F;

/// Shares of the height. A character swims in water deeper than the first, can jump while it is not deeper
/// than the second, and climbs a bank as high over the water as the third, at that speed. Chosen.
inline constexpr float swimmingDepth = 0.6F;
inline constexpr float surfacedDepth = 0.95F;
inline constexpr float bankHeight = 0.35F;
inline constexpr float mantleSpeed = 1.5F;

// ---- Ragdolls: see also ragdoll/tuning.hpp

/// In seconds: how long a part takes to ease into the animation as it regains its full power. Chosen.
inline constexpr float ragdollRecoverySeconds = 0.2F;

/// Radians a second: the fastest that a ragdoll's servo turns. Chosen: a throwing arm.
inline constexpr float ragdollServoSpin = 25;

/// A figure that follows is drawn to its animation with these time constants of position and velocity, in
/// seconds, and at most this many gravities times the square of its power. Chosen: it stands at half power.
inline constexpr float assistPositionSeconds = 0.12F;
inline constexpr float assistVelocitySeconds = 0.04F;
inline constexpr float assistGravities = 5;

// ---- Vehicles

/// Measured on Newton 1.53: how often it stepped a vehicle; a tire's inertia about every axis over mass times
/// radius squared; and a tire's friction over its material's, lengthwise and sideways.
inline constexpr float vehicleStepsPerSecond = 180;
inline constexpr double tireInertia = 0.4;
inline constexpr std::array<float, 2> tireFrictionGain{3, 2};

/// The mass of a tire that is given none, over its chassis'. Chosen.
inline constexpr float masslessTireShare = 0.01F;

/// Brakes that hold less than this share of the chassis' weight keep it from no motion worth waking for.
/// Chosen.
inline constexpr float idleBraking = 2e-3F;

/// A tire rolls on its tread above this many radians a second, with its axle within this cosine of the
/// normal, and its contact points this share of its radius from a line across. Chosen.
inline constexpr float minRollingSpin = 0.25F;
inline constexpr float maxRollingAxleCosine = 0.5F;
inline constexpr float maxTreadLineOffset = 0.2F;

// ---- Platforms

/// A rider takes as much of its platform's sudden change of velocity as friction and gravity would give it in
/// these seconds; a character, as with this coefficient. Chosen; tests/scenes pins them with a lift.
inline constexpr float riderCatchUpSeconds = 0.5F;

/// In seconds of gravity: a smaller change of a platform's velocity is rounding, and is left to friction.
/// Chosen.
inline constexpr float minRiderJolt = 1e-4F;
inline constexpr float characterRidingFriction = 2;

/// A kinematic body reaches its target in a step that would cover this share of the way. Chosen: above the
/// rounding error of a game's own clock.
inline constexpr double targetReachedShare = 0.999;

/// Bodies are pinched if one would have to move this many times as fast as the kinematic body. Chosen: a
/// lever should still work.
inline constexpr float maxPinchAdvantage = 10;

/// The friction of a kinematic body in a pinch, and the least that any contact is tested with. Derived: a
/// wedge of 2 atan(0.3) jams at it, and a wider one drives a body at under twice its own speed.
inline constexpr float pinchFriction = 0.3F;

/// In steps: how far ahead a gap counts as closed. Derived: no gap is then more than halved in a step with
/// impacts, which at most doubles the speed of what rattles in it.
inline constexpr float pinchLookAhead = 2;

/// A yielding contact pushes with this many times the lightest body's weight, besides what brings that to
/// speed. Chosen: enough to move it against friction.
inline constexpr float pinchWeights = 4;

/// The precision of the test, as a share of the speed of the push. Chosen.
inline constexpr float pinchTolerance = 0.01F;

// ---- Water

/// A body whose full buoyancy is more than this many times its weight meets drag as it rises, as a cork does.
/// Chosen: without any, an air-filled box would leave the water at hundreds of units a second.
inline constexpr double corkRatio = 30;

/// A force is held for a whole step up to this (frequency * step)^2, or drag * step / mass. Chosen: an
/// explicit force is stable below 4, or 2, and exact only well below.
inline constexpr float maxExplicitStiffness = 0.1F;
inline constexpr float maxExplicitDrag = 0.5F;

/// A second: a water volume's drag across a body's thinnest side. Chosen: a crate's bobbing dies in a few
/// periods.
inline constexpr float defaultWaterDrag = 3;

/// The drag coefficient of a bluff body.
inline constexpr float waterDragCoefficient = 1;

/// The discharge coefficient of a weir, times the share of the hollow's length that a rim's points stand for.
/// Chosen: a boat whose rim is a hand under water fills in a few seconds.
inline constexpr float floodingRate = 0.15F;

/// A vessel that leans further than this cosine holds no air, and fills in that many seconds. Chosen.
inline constexpr float capsizedCosine = 0.1F;
inline constexpr float capsizedFloodingSeconds = 0.5F;

/// A hollow that is fuller than this keeps its cargo dry no more. Chosen.
inline constexpr float maxDryFlooding = 0.5F;

// ---- Explosions

/// The rays along each side of a body's outline, and the fewer in a crowd of more than that many bodies.
/// Chosen: the area of a ball comes out within 5%.
inline constexpr int blastRaysAcross = 10;
inline constexpr int crowdBlastRaysAcross = 4;
inline constexpr std::size_t blastCrowd = 64;

/// In radii a second: the wind of a blast, which nothing that it throws outruns. Chosen.
inline constexpr float blastWindSpeed = 20;

// ---- Triggers

/// Hysteresis, in touch distances: a body enters this far inside, and leaves this far outside. Chosen.
inline constexpr float triggerHysteresis = 0.5F;

// ---- Queries and the clock

/// The ray index is built after this many rays into an unchanged world, and one more for each body. Chosen
/// for speed.
inline constexpr std::size_t minRaysForIndex = 256;

/// Of a step. A game that passes its own 1/60 must get one step each time, however that is rounded. Chosen.
inline constexpr double clockTolerance = 1e-3;

// ---- Threads and memory: all chosen for speed. The sort changes the order of constraints, and so the bits

inline constexpr int awakeBodiesPerThread = 128;
inline constexpr int maxAutomaticThreads = 8;
inline constexpr int bodiesPerChunk = 64;
inline constexpr int contactsPerChunk = 128;
inline constexpr int movedProxiesPerChunk = 16;
inline constexpr std::size_t contactPrefetchDistance = 6;

/// The spatial sort runs from this many awake bodies on, in every so many steps, unless the sleepers'
/// contacts, which it sorts too, outnumber the awake bodies so far.
inline constexpr std::size_t minBodiesToSort = 256;
inline constexpr unsigned stepsBetweenSorts = 32;
inline constexpr std::size_t maxSortedContactsPerBody = 64;

/// Memory is given back where there was room for this many bodies and contacts, once that many times fewer
/// are left; scratch memory, when that has lasted this many steps.
inline constexpr std::size_t minReleasedItems = 4096;
inline constexpr std::size_t releaseRatio = 4;
inline constexpr int releaseSteps = 120;

}  // namespace nwphx::tuning
