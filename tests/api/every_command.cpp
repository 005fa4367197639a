#include "api/every_command.hpp"

namespace nwphx::test {
namespace {

std::vector<Parameter> parametersOf(const std::string& command) {
    static const std::string header = [] {
        std::ostringstream text;
        text << std::ifstream(NWPHX_TEST_DATA "/../../include/nwphx.h").rdbuf();
        return text.str();
    }();
    const std::size_t start = header.find('(', header.find("NWPHX_CALL " + command + "(")) + 1;
    std::istringstream list(header.substr(start, header.find(')', start) - start));
    std::vector<Parameter> parameters;
    for (std::string text; std::getline(list >> std::ws, text, ',') && text != "void";) {
        const std::size_t space = text.rfind(' ');
        parameters.push_back({text.substr(0, space), text.substr(space + 1)});
    }
    return parameters;
}

template <class Value>
Value argumentFrom(double number) {
    static std::array<float, 16> bank{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
    if constexpr (std::is_pointer_v<Value>) {
        return number == 0 ? nullptr : bank.data();
    } else {
        return static_cast<Value>(number);
    }
}

template <class Result, class... Values, std::size_t... Index>
double callWith(Result(NWPHX_CALL* function)(Values...), [[maybe_unused]] const std::vector<double>& numbers,
                std::index_sequence<Index...>) {
    if constexpr (std::is_void_v<Result>) {
        function(argumentFrom<Values>(numbers[Index])...);
        return 0;
    } else {
        return function(argumentFrom<Values>(numbers[Index])...);
    }
}

template <class Result, class... Values>
Command describe(const char* name, Result(NWPHX_CALL* function)(Values...)) {
    return {name, parametersOf(name), [function](const std::vector<double>& numbers) {
                return callWith(function, numbers, std::index_sequence_for<Values...>());
            }};
}

}  // namespace

#define COMMAND(name) describe(#name, &(name))

const std::vector<Command>& everyCommand() {
    // clang-format off
    static const std::vector<Command> commands{
        COMMAND(phWorldStep), COMMAND(phWorldSetGravity), COMMAND(phWorldSetSize),
        COMMAND(phWorldSetSolverModel), COMMAND(phWorldSetFrictionModel), COMMAND(phWorldMagnetize),
        COMMAND(phMatCreate), COMMAND(phMatSetCollidable), COMMAND(phMatSetFriction),
        COMMAND(phMatSetElasticity), COMMAND(phMatSetSoftness), COMMAND(phMatSetDefCollidable),
        COMMAND(phMatSetDefFriction), COMMAND(phMatSetDefElasticity), COMMAND(phMatSetDefSoftness),
        COMMAND(phBodyCreateNull), COMMAND(phBodyCreateBox), COMMAND(phBodyCreateSphere),
        COMMAND(phBodyCreateCyl), COMMAND(phBodyCreateCone), COMMAND(phBodyCreateCapsule),
        COMMAND(phBodyCreateHull), COMMAND(phBodyCreateMesh), COMMAND(phBodyCompoundBegin),
        COMMAND(phBodyCompoundAddHull), COMMAND(phBodyCompoundAddBody), COMMAND(phBodyCompoundEnd),
        COMMAND(phBodyCompoundExBegin), COMMAND(phBodyCompoundExAddHull),
        COMMAND(phBodyCompoundExAddHullDens), COMMAND(phBodyCompoundExAddBody), COMMAND(phBodyCompoundExEnd),
        COMMAND(phBodyDestroy), COMMAND(phLevelBuildBegin), COMMAND(phLevelAddFace), COMMAND(phLevelBuildEnd),
        COMMAND(phTerrainCreate), COMMAND(phBodySetPos), COMMAND(phBodyGetX), COMMAND(phBodyGetY),
        COMMAND(phBodyGetZ), COMMAND(phBodySetRot), COMMAND(phBodyGetPitch), COMMAND(phBodyGetYaw),
        COMMAND(phBodyGetRoll), COMMAND(phBodyGetMatrix), COMMAND(phBodySetVel), COMMAND(phBodyGetVelX),
        COMMAND(phBodyGetVelY), COMMAND(phBodyGetVelZ), COMMAND(phBodyGetVelXAtPos),
        COMMAND(phBodyGetVelYAtPos), COMMAND(phBodyGetVelZAtPos), COMMAND(phBodySetOmega),
        COMMAND(phBodyGetOmegaX), COMMAND(phBodyGetOmegaY), COMMAND(phBodyGetOmegaZ), COMMAND(phBodyAddForce),
        COMMAND(phBodyAddRelForce), COMMAND(phBodyAddForceAtPos), COMMAND(phBodyAddRelForceAtRelPos),
        COMMAND(phBodyAddTorque), COMMAND(phBodyAddRelTorque), COMMAND(phBodyAddImpulse),
        COMMAND(phBodySetGravityMode), COMMAND(phBodyGetGravityMode), COMMAND(phBodySetDamping),
        COMMAND(phBodySetWater), COMMAND(phBodyDisableWater), COMMAND(phBodySetMass), COMMAND(phBodyGetMass),
        COMMAND(phBodySetMassMatrix), COMMAND(phBodyGetMassIxx), COMMAND(phBodyGetMassIyy),
        COMMAND(phBodyGetMassIzz), COMMAND(phBodySetMassCentre), COMMAND(phBodyGetMassCentreX),
        COMMAND(phBodyGetMassCentreY), COMMAND(phBodyGetMassCentreZ), COMMAND(phBodyGetVolume),
        COMMAND(phBodySetMat), COMMAND(phBodyGetMat), COMMAND(phBodySetEntity), COMMAND(phBodyGetEntity),
        COMMAND(phBodySetData), COMMAND(phBodyGetData), COMMAND(phBodySetContinuousCollisionMode),
        COMMAND(phBodyGetContinuousCollisionMode), COMMAND(phBodySetSleep), COMMAND(phBodyGetSleep),
        COMMAND(phBodySetAutoSleep), COMMAND(phBodySetAutoSleepTreshold), COMMAND(phBodyGetCollNum),
        COMMAND(phBodyGetCollBody), COMMAND(phBodyGetCollX), COMMAND(phBodyGetCollY), COMMAND(phBodyGetCollZ),
        COMMAND(phBodyGetCollNX), COMMAND(phBodyGetCollNY), COMMAND(phBodyGetCollNZ),
        COMMAND(phBodyGetCollFX), COMMAND(phBodyGetCollFY), COMMAND(phBodyGetCollFZ),
        COMMAND(phBodyGetCollNVel), COMMAND(phBodyGetCollTVel), COMMAND(phBodyGetCollBVel),
        COMMAND(phBodyIsCollidedWith), COMMAND(phRayCast), COMMAND(phRayGetX), COMMAND(phRayGetY),
        COMMAND(phRayGetZ), COMMAND(phRayGetNX), COMMAND(phRayGetNY), COMMAND(phRayGetNZ),
        COMMAND(phRayGetBody), COMMAND(phBodySetRayCasting), COMMAND(phBodyGetRayCasting),
    };
    // clang-format on
    return commands;
}

}  // namespace nwphx::test
