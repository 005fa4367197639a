#include "scenes/scenes.hpp"

namespace nwphx::bench {

std::vector<Scene> allScenes() {
    std::vector<Scene> all;
    for (const auto family : {pileScenes, jointScenes, levelScenes, gameScenes, queryScenes}) {
        for (const Scene& scene : family()) all.push_back(scene);
    }
    return all;
}

}  // namespace nwphx::bench
