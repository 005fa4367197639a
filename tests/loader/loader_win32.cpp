#include <nwphx_loader.h>

#include <catch2/catch.hpp>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>

extern "C" int createTetrahedronFromC(float x);

namespace {

using namespace std::string_literals;

// Writes a copy of the DLL in which phRayGetX and phBodyGetX end in W. The export table stays sorted.
void writeDllWithTwoExportsRenamed(const char* path) {
    std::ostringstream stream;
    stream << std::ifstream("nwphx.dll", std::ios::binary).rdbuf();
    std::string bytes = stream.str();
    for (const std::string& name : {"phRayGetX\0"s, "phBodyGetX\0"s}) {
        for (auto at = bytes.find(name); at != std::string::npos; at = bytes.find(name, at)) {
            bytes[at + name.size() - 2] = 'W';
        }
    }
    std::ofstream(path, std::ios::binary) << bytes;
}

}  // namespace

TEST_CASE("One load binds the commands for every source file, in C and C++") {
    REQUIRE(nwphxLoad(nullptr) == 1);
    CHECK(nwphxLoadError() == ""s);
    phWorldCreateWithKey(0, "any key");
    const int body = createTetrahedronFromC(3);
    CHECK(phBodyGetX(body) == 3);
    CHECK(phBodyGetVolume(body) == Approx(1.0 / 6));
    nwphxUnload();
    CHECK(GetModuleHandleA("nwphx.dll") == nullptr);
}

TEST_CASE("The loader names a file that it cannot load") {
    CHECK(nwphxLoad("absent.dll") == 0);
    CHECK(nwphxLoadError() == "absent.dll was not found"s);

    std::ofstream("text.dll") << "This is no DLL.";
    CHECK(nwphxLoad("text.dll") == 0);
    CHECK(nwphxLoadError() == "text.dll could not be loaded as a 32-bit DLL"s);
    std::remove("text.dll");
}

TEST_CASE("The loader cuts short an error that does not fit") {
    const std::string path(100000, 'x');
    CHECK(nwphxLoad(path.c_str()) == 0);
    CHECK(nwphxLoadError() == path.substr(0, sizeof nwphxLoader.error - 1));
}

TEST_CASE("The loader names each export that is missing, and leaves nothing loaded") {
    writeDllWithTwoExportsRenamed("renamed.dll");
    CHECK(nwphxLoad("renamed.dll") == 0);
    CHECK(nwphxLoadError() == "renamed.dll does not export phBodyGetX, phRayGetX"s);
    CHECK(GetModuleHandleA("renamed.dll") == nullptr);
    std::remove("renamed.dll");
}
