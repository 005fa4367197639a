#pragma once

#include <memory>

#include "api/errors.hpp"
#include "api/options.hpp"
#include "api/scene.hpp"
#include "base/platform.hpp"

namespace nwphx {

/// All the state of the loaded library.
struct Library {
    /// Reads nwphx.ini. The first command does so, because a DLL should open no files while it is loading.
    void start();

    /// Whether a rule is the original library's, in the present world.
    [[nodiscard]] bool followsOriginal(EraRule rule) const {
        return rule == EraRule::ByWorld ? scene->era == Era::OldGame : rule == EraRule::Original;
    }

    void reportError(std::string_view source, std::string_view message) noexcept {
        errors.report(source, message, options.logPath);
    }

    bool started = false;
    std::unique_ptr<Scene> scene;  ///< null while there is no world
    HandleCounter handleCounter;
    Options options;
    Errors errors;
    std::string optionValue;  ///< as phGetOption last returned it
};

/// Its destructor frees the world of a host that unloads the DLL without phWorldDestroy, as Blitz's End does.
extern Library library;

}  // namespace nwphx
