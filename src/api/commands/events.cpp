// The queue of events.
#include "api/call.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

/// `work(const WorldEvent&)`
template <class Work>
auto readEvent(const char* command, const Work& work) noexcept {
    return readScene(command, [&](const Scene& scene) { return work(scene.event); });
}

}  // namespace

int NWPHX_CALL phEventNext() {
    return Call(__func__).run([](Scene& scene) {
        scene.event = scene.world.events.take();
        return static_cast<int>(scene.event.kind);
    });
}

int NWPHX_CALL phEventGetBody1() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.first; });
}

int NWPHX_CALL phEventGetBody2() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.second; });
}

int NWPHX_CALL phEventGetJoint() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.joint; });
}

float NWPHX_CALL phEventGetImpulse() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.impulse; });
}

float NWPHX_CALL phEventGetSpeed() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.speed; });
}

float NWPHX_CALL phEventGetX() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.position.x(); });
}

float NWPHX_CALL phEventGetY() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.position.y(); });
}

float NWPHX_CALL phEventGetZ() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.position.z(); });
}

float NWPHX_CALL phEventGetNX() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.normal.x(); });
}

float NWPHX_CALL phEventGetNY() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.normal.y(); });
}

float NWPHX_CALL phEventGetNZ() {
    return readEvent(__func__, [](const WorldEvent& event) { return event.normal.z(); });
}

int NWPHX_CALL phEventGetMat() {
    return readEvent(__func__, [](const WorldEvent& event) { return int{event.material}; });
}
