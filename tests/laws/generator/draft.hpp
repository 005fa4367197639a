// A scene while it is being drawn, and the things that can be drawn into it.
#pragma once

#include "laws/generator/dice.hpp"
#include "laws/scene/scene.hpp"

namespace nwphx::laws {

/// Speeds and forces follow the scale as in a model of a larger scene: the Froude number stays the same.
struct Draft {
    Dice dice;
    Scene scene{};
    double massRatio = 1;  ///< the most between two bodies

    double unitSpeed() const { return std::sqrt(earthGravity * scene.scale); }
    double unitSpin() const { return unitSpeed() / scene.scale; }
    double unitMass() const { return 20 * scene.scale * scene.scale * scene.scale; }
};

// bodies.cpp

/// Any shape, about `size` across, of any mass and turned any way, at the origin.
Body drawBody(Draft& draft, double size);

double drawMass(Draft& draft);

/// Whether the bounding sphere of `body` is clear of those of the scene's dynamic bodies.
bool isClear(const Scene& scene, const Body& body);

/// Adds bodies about the Y axis, no further than `reach` from it along X or Z, and above y = 0.
void addProps(Draft& draft, int count, double reach);

/// Sets every dynamic body moving and spinning at up to `vigour` times the unit speeds.
void throwBodies(Draft& draft, double vigour);

// linkages.cpp

enum class Topology : std::uint8_t { Chain, Tree, Loop };

/// Adds jointed bodies to an empty scene. The first is at the origin.
void addLinkage(Draft& draft, Topology topology);

/// Adds a chain of capsules that are jointed tip to tip, as a ragdoll's are. The first is at the top.
void addLimbs(Draft& draft);

/// Adds a level square of bodies, each joined to its four neighbours or to the world.
void addNet(Draft& draft);

/// Joins the first body, from just above it, to the world or to another body.
void hangLinkage(Draft& draft, int holder);

/// Adds a joint of one of the kinds that hold a single body.
void addLoneJoint(Draft& draft, int body);

/// Turns one joint or more into driven hinges and sliders.
void addMotors(Draft& draft);

// grounds.cpp

GroundKind drawGroundKind(Draft& draft);

/// Makes the ground, and lifts the scene until its lowest bounding sphere is `clearance` above all of it.
void addGround(Draft& draft, GroundKind kind, double clearance);

/// A ground that is flat at y = 0, under and around the bodies as they are.
void addFlatGround(Draft& draft, GroundKind kind);

/// A bowl that is up to 400 times the scale across. The bodies are moved on to its side.
void addValley(Draft& draft);

// machines.cpp: each draws a whole scene.

void drawPlatform(Draft& draft);
void drawPaddle(Draft& draft);
void drawShaker(Draft& draft);
void drawPress(Draft& draft);
void drawCrane(Draft& draft);
void drawVehicle(Draft& draft);
void drawCart(Draft& draft);

}  // namespace nwphx::laws
