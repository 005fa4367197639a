#include "api/refusal.hpp"

namespace nwphx {

void refuse(std::string_view subject, std::string_view cause) {
    throw Refusal(std::string(subject).append(" ").append(cause));
}

void refuse(Argument<int> argument, std::string_view cause) {
    refuse(std::string(argument.name) + " " + std::to_string(argument.value), cause);
}

}  // namespace nwphx
