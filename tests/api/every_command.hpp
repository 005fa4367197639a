// Every command that needs a world, callable with a list of numbers.
#pragma once

#include <functional>

#include "api/checks.hpp"

namespace nwphx::test {

struct Parameter {
    std::string type;
    std::string name;
};

struct Command {
    std::string name;
    std::vector<Parameter> parameters;  ///< as nwphx.h declares them
    std::function<double(const std::vector<double>&)>
        call;  ///< 0 for no result; a bank is null where given as 0
};

const std::vector<Command>& everyCommand();

}  // namespace nwphx::test
