// Options, errors and the version, which need no world.
#include "api/call.hpp"
#include "nwphx.h"

using namespace nwphx;

int NWPHX_CALL phSetOption(const char* name, const char* value) {
    Call call(__func__, Call::Needs::Nothing);
    const std::string_view checkedName = call.text(ARG(name));
    const std::string_view checkedValue = call.text(ARG(value));
    return call.run([&] {
        const std::string formerLog = library.options.logPath;
        const std::string problem = setOption(library.options, checkedName, checkedValue);
        if (!problem.empty()) call.refuse(problem.c_str());
        if (library.options.logPath != formerLog) library.errors.forgetRepeats();
        return problem.empty() ? 1 : 0;
    });
}

const char* NWPHX_CALL phGetOption(const char* name) {
    Call call(__func__, Call::Needs::Nothing);
    const std::string_view checkedName = call.text(ARG(name));
    call.run([&] {
        const std::string problem = getOption(library.options, checkedName, library.optionValue);
        if (!problem.empty()) call.refuse(problem.c_str());
    });
    return call.accepted() ? library.optionValue.c_str() : "";
}

const char* NWPHX_CALL phGetError() {
    const Call call(__func__,
                    Call::Needs::Nothing);  // as the first command, it finds the errors of nwphx.ini
    return library.errors.take();
}

void NWPHX_CALL phReportError(const char* source, const char* message) {
    Call call(__func__, Call::Needs::Nothing);
    const std::string_view checkedSource = call.text(ARG(source));
    const std::string_view checkedMessage = call.text(ARG(message));
    call.run([&] { library.reportError(checkedSource, checkedMessage); });
}

const char* NWPHX_CALL phGetVersion() {
    return NWPHX_VERSION;
}
