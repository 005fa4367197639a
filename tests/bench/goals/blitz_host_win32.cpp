#include <cfloat>
#include <deque>

#include "api/entities/host.hpp"
#include "blitz_host.hpp"
#include "commands.hpp"
#include "nwphx_engine.hpp"

namespace nwphx::bench {
namespace {

class Blitz {
public:
    Blitz() { _controlfp(_PC_24, _MCW_PC); }
    ~Blitz() { _controlfp(control_, _MCW_PC); }

    int createEntity() {
        constexpr int entitiesPerHost = 4096;
        if (hosts_.empty() || hosts_.back().living() == entitiesPerHost)
            hosts_.emplace_back(stand_in::Build::Msvc6);
        return hosts_.back().create();
    }

private:
    unsigned control_ = _controlfp(0, 0);
    std::deque<stand_in::Host> hosts_;
};

}  // namespace

std::shared_ptr<void> imitateBlitz(std::span<const int> bodies) {
    auto blitz = std::make_shared<Blitz>();
    for (const int body : bodies) phBodySetEntity(body, blitz->createEntity());
    throwOnError();
    return blitz;
}

}  // namespace nwphx::bench
