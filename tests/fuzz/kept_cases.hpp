#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

namespace nwphx::test {

/// The contents of each file in tests/fuzz/kept/FUZZER, by its name.
inline std::map<std::string, std::string> keptCases(const std::string& fuzzer) {
    std::map<std::string, std::string> cases;
    for (const auto& file : std::filesystem::directory_iterator(NWPHX_TEST_DATA "/../fuzz/kept/" + fuzzer)) {
        std::ostringstream bytes;
        bytes << std::ifstream(file.path(), std::ios::binary).rdbuf();
        cases[file.path().filename().string()] = bytes.str();
    }
    return cases;
}

}  // namespace nwphx::test
