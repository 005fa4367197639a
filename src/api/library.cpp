#include "api/library.hpp"

namespace nwphx {

Library library;

void Library::start() {
    constexpr const char* iniName = "nwphx.ini";
    constexpr std::size_t maxIniBytes = 256 * 1024UL;
    const std::string folder = libraryFolder();
    if (const std::optional<std::string> bytes = readFile(folder + iniName, maxIniBytes + 1)) {
        const std::string problems = bytes->size() > maxIniBytes ? "the file is too long: the limit is 256 KB"
                                                                 : setOptionsFromIni(options, *bytes, folder);
        if (!problems.empty()) reportError(iniName, problems);
    }
    started = true;
}

}  // namespace nwphx
