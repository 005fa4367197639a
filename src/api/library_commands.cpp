// Options, errors and the version, which need no world.
#include "api/guard.hpp"
#include "nwphx.h"

using namespace nwphx;

int NWPHX_CALL phSetOption(const char* name, const char* value) {
    return guarded(__func__, [&] {
        const std::string formerLog = library.options.logPath;
        setOption(library.options, textFrom(ARG(name)), textFrom(ARG(value)));
        if (library.options.logPath != formerLog) library.errors.forgetRepeats();
        return 1;
    });
}

const char* NWPHX_CALL phGetError() {
    guarded(__func__, [] {});  // as the first command, it finds the errors of nwphx.ini
    return library.errors.take();
}

const char* NWPHX_CALL phGetVersion() {
    return NWPHX_VERSION;
}
