#include "api/checks.hpp"
#include "api/every_command.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

bool isBodyParameter(const Parameter& parameter) {
    return parameter.name.starts_with("body");
}

/// A world in which every command would work: a sleeping cube, and each builder begun with a part.
struct ReadyWorld : FloorWorld {
    ReadyWorld() {
        phBodyCompoundBegin();
        phBodyCompoundAddBody(cube);
        phBodyCompoundExBegin();
        phLevelBuildBegin();
    }

    [[nodiscard]] double goodValue(const Parameter& parameter) const {
        if (isBodyParameter(parameter)) return cube;
        return parameter.name.starts_with("material") || parameter.name == "contact" ? 0 : 4;
    }

    /// Gives `bad` to each chosen parameter of each command in turn.
    void checkRefused(const std::function<bool(const Parameter&)>& chosen, double bad,
                      const std::string& cause) const {
        const std::vector<float> before = stateOf(cube);
        for (const Command& command : everyCommand()) {
            std::vector<double> good;
            for (const Parameter& parameter : command.parameters) good.push_back(goodValue(parameter));
            for (std::size_t i = 0; i < good.size(); ++i) {
                if (!chosen(command.parameters[i])) continue;
                std::vector<double> arguments = good;
                arguments[i] = bad;
                CHECK(command.call(arguments) == 0);
                CHECK_THAT(takeError(), names(command.name, command.parameters[i].name + " " + cause));
            }
        }
        step();
        CHECK(stateOf(cube) == before);
        CHECK(bodyOnRay({0, 0.5F, 9}, {0, 0.5F, -9}) == cube);
        CHECK(phRayGetZ() == about(0.5));
    }

    int cube = sleepingCube();
};

}  // namespace

TEST_CASE("Without a world each command is refused", "[errors]") {
    phWorldDestroy();
    phWorldDestroy();
    CHECK(takeError().empty());
    for (const Command& command : everyCommand()) {
        CHECK(command.call(std::vector<double>(command.parameters.size(), 1)) == 0);
        CHECK_THAT(takeError(), names(command.name, "no world"));
    }
}

TEST_CASE_METHOD(ReadyWorld, "Each float refuses NaN, infinity and a size above 1e18", "[errors]") {
    const auto isFloat = [](const Parameter& parameter) { return parameter.type == "float"; };
    checkRefused(isFloat, notANumber, "is not a number");
    checkRefused(isFloat, -infinity, "is infinite");
    checkRefused(isFloat, -1.1e18, "is too large");
}

TEST_CASE_METHOD(ReadyWorld, "Each body argument refuses what is no live body", "[errors]") {
    const int destroyed = phBodyCreateNull(1);
    phBodyDestroy(destroyed);
    for (const int handle : {0, 1, -1, cube - 1, cube + 128, destroyed, INT32_MAX, INT32_MIN}) {
        checkRefused(isBodyParameter, handle, std::to_string(handle) + " is not the handle of a body");
    }
}

TEST_CASE_METHOD(ReadyWorld, "Each material argument refuses one that was not created", "[errors]") {
    for (const int material : {-1, 1, 65536}) {
        checkRefused([](const Parameter& parameter) { return parameter.name.starts_with("material"); },
                     material, std::to_string(material) + " is not a material");
    }
}

TEST_CASE_METHOD(ReadyWorld, "Each mass, density and moment refuses a negative value", "[errors]") {
    const auto isMass = [](const Parameter& parameter) {
        const std::array<std::string, 5> masses{"mass", "density", "ixx", "iyy", "izz"};
        return std::count(masses.begin(), masses.end(), parameter.name) > 0;
    };
    checkRefused(isMass, -1, "is negative");
}

TEST_CASE_METHOD(ReadyWorld, "Each bank refuses a null pointer, and each count one past its limits",
                 "[errors]") {
    checkRefused([](const Parameter& parameter) { return parameter.type.ends_with('*'); }, 0, "cannot be");
    for (const int count : {0, -1, 1'000'001, INT32_MAX}) {
        checkRefused([](const Parameter& parameter) { return parameter.name.ends_with("Count"); }, count,
                     std::to_string(count) + " is outside the limits, 1 to 1000000");
    }
    for (const int size : {1, 4098, 65536}) {
        checkRefused([](const Parameter& parameter) { return parameter.name == "size"; }, size,
                     std::to_string(size) + " is outside the limits, 2 to 4097");
    }
}

TEST_CASE_METHOD(EmptyWorld, "A bad number in a bank is named by its place", "[errors]") {
    std::vector<float> bank = boxCorners({0, 0, 0}, {1, 1, 1});
    bank[7] = notANumber;
    CHECK(phBodyCreateHull(bank.data(), 8, 1) == 0);
    CHECK_THAT(takeError(), names("phBodyCreateHull", "float 7 of points is not a number"));
    CHECK(phTerrainCreate(3, 1, bank.data()) == 0);
    CHECK_THAT(takeError(), names("phTerrainCreate", "float 7 of heights is not a number"));
}

TEST_CASE_METHOD(EmptyWorld, "A normal may be as short as any, but not zero", "[errors]") {
    const int cube = cubeAt({0, 0, 0});
    phBodySetWater(cube, 0, 5, 0, 0, 1e-30F, 0, 1, 0, 0);
    phBodySetWater(cube, 0, 0, 0, 0, 0, 0, 9, 0, 0);
    CHECK_THAT(takeError(), names("phBodySetWater", "nx, ny and nz are all zero"));
    step();
    CHECK(phBodyGetVelY(cube) == about(0));
}
