#pragma once

#include <memory>

#include "api/errors.hpp"
#include "api/options.hpp"
#include "api/scene.hpp"

namespace nwphx {

/// All the state of the loaded library.
struct Library {
    /// Reads nwphx.ini. The first command does so, because a DLL should open no files while it is loading.
    void start();

    void reportError(const char* source, std::string_view message) noexcept {
        errors.report(source, message, options.logPath);
    }

    bool started = false;
    std::unique_ptr<Scene> scene;  ///< null while there is no world
    HandleCounter handleCounter;
    Options options;
    Errors errors;
};

/// Its destructor frees the world of a host that unloads the DLL without phWorldDestroy, as Blitz's End does.
extern Library library;

}  // namespace nwphx
