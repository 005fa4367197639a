// nwphx through its commands: the real DLL on Windows, and the api layer natively.
#pragma once

#include <memory>
#include <string>

#include "engine.hpp"

namespace nwphx::bench {

// `simd` is the value of that option. There is one world, so only one such engine may exist at a time.
std::unique_ptr<Engine> makeNwphxEngine(const std::string& simd);

}  // namespace nwphx::bench
