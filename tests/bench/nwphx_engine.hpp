// nwphx through its commands.
#pragma once

#include <memory>
#include <string>

#include "engine.hpp"

namespace nwphx::bench {

struct NwphxSetup {
    std::string simd = "auto";  // these two are the values of the options
    std::string threads = "1";
    bool defaultMaterials = false;  // in place of the Settings' friction and bounce
};

// There is one world, so only one such engine may exist at a time.
std::unique_ptr<Engine> makeNwphxEngine(const NwphxSetup& setup, const Settings& settings = {});

// Throws the library's latest error, if there is one.
void throwOnError();

}  // namespace nwphx::bench
