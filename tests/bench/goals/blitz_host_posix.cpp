#include "blitz_host.hpp"

namespace nwphx::bench {

std::shared_ptr<void> imitateBlitz(std::span<const int> /*bodies*/) {
    return nullptr;
}

}  // namespace nwphx::bench
