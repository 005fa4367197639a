// Copies of the whole world.
#include "api/guard.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

auto snapshotFrom(Scene& scene, IntArgument handle) {
    const auto found = scene.snapshots.find(handle.value);
    if (found == scene.snapshots.end()) refuse(handle, "is not the handle of a snapshot of this world");
    return found;
}

/// Calls `visit(id, handle)` for each body that `state` has and `other` has not.
template <class Visit>
void forEachBodyOnlyIn(SceneState& state, const SceneState& other, Visit visit) {
    for (const int handle : state.roster) {
        if (!other.handles.has(handle, HandleKind::Body))
            visit(static_cast<BodyId>(state.handles.at({handle, "body"}, HandleKind::Body).index), handle);
    }
}

void restore(Scene& scene, const SceneState& snapshot) {
    SceneState restored = snapshot;
    reserveLists(restored.world);
    scene.entities.reserveFor(restored.world);

    // Nothing fails from here on.
    forEachBodyOnlyIn(scene, restored, [&](BodyId id, int /*handle*/) { scene.releaseEntity(id); });
    forEachBodyOnlyIn(restored, scene, [&](BodyId id, int handle) { scene.entities.unshelve(id, handle); });
    static_cast<SceneState&>(scene) = std::move(restored);
    scene.world.workspace.rayIndex.forget();
    scene.world.workspace.reported = BodyId::None;
    scene.world.events.clear();
    scene.event = {};
    scene.queries = {};
    scene.entities.placeAll(scene.world);
}

}  // namespace

int NWPHX_CALL phSnapshotCreate() {
    return withScene(__func__, [&](Scene& scene) {
        // The map's node is made before the handle is, so that a failure uses none up.
        auto node = scene.snapshots.extract(
            scene.snapshots.try_emplace(0, static_cast<const SceneState&>(scene)).first);
        node.key() = library.handleCounter.next();
        return scene.snapshots.insert(std::move(node)).position->first;
    });
}

int NWPHX_CALL phSnapshotRestore(int snapshot) {
    return withScene(__func__, [&](Scene& scene) {
        restore(scene, snapshotFrom(scene, ARG(snapshot))->second);
        return 1;
    });
}

void NWPHX_CALL phSnapshotFree(int snapshot) {
    withScene(__func__, [&](Scene& scene) {
        scene.snapshots.erase(snapshotFrom(scene, ARG(snapshot)));
        scene.entities.clearShelfFrom(scene.snapshots.empty() ? 0 : scene.snapshots.rbegin()->first);
    });
}
