#include "nwphx_engine.hpp"

#include <cmath>
#include <numbers>
#include <sstream>
#include <stdexcept>

#include "commands.hpp"

namespace nwphx::bench {
namespace {

int create(const Box& box, float mass) {
    return phBodyCreateBox(box.size.x, box.size.y, box.size.z, mass);
}

int create(const Sphere& sphere, float mass) {
    return phBodyCreateSphere(sphere.radius, sphere.radius, sphere.radius, mass);
}

int create(const Capsule& capsule, float mass) {
    return phBodyCreateCapsule(capsule.radius, capsule.height, mass);
}

int create(const Hull& hull, float mass) {
    return phBodyCreateHull(&hull.points.front().x, static_cast<int>(hull.points.size()), mass);
}

// Pitch and yaw aim the body's Z axis. Roll follows from how far its X and Y axes rise.
void setRotation(int body, Quaternion q) {
    constexpr float degrees = 180 / std::numbers::pi_v<float>;
    const Point forward{2 * (q.x * q.z + q.w * q.y), 2 * (q.y * q.z - q.w * q.x),
                        1 - 2 * (q.x * q.x + q.y * q.y)};
    const float pitch = -std::atan2(forward.y, std::hypot(forward.x, forward.z));
    const float yaw = -std::atan2(forward.x, forward.z);
    const float roll = std::atan2(2 * (q.x * q.y + q.w * q.z), 1 - 2 * (q.x * q.x + q.z * q.z));
    phBodySetRot(body, pitch * degrees, yaw * degrees, roll * degrees);
}

class NwphxEngine final : public Engine {
public:
    explicit NwphxEngine(const NwphxSetup& setup) : profiles_(setup.profiles) {
        phSetOption("simd", setup.simd.c_str());
        phSetOption("threads", setup.threads.c_str());
        phWorldCreate(0);
        if (!setup.defaultMaterials) {
            phMatSetDefFriction(0.5F, 0.5F);
            phMatSetDefElasticity(0);
        }
        throwOnError();
    }

    ~NwphxEngine() override { phWorldDestroy(); }

    int addBody(const Shape& shape, float mass, Point position, Quaternion rotation) override {
        const int body = std::visit([mass](const auto& kind) { return create(kind, mass); }, shape);
        phBodySetPos(body, position.x, position.y, position.z);
        setRotation(body, rotation);
        phBodySetDamping(body, 0, 0);
        phBodySetAutoSleep(body, 0);
        throwOnError();
        return body;
    }

    void addLevel(std::span<const Triangle> triangles) override {
        phLevelBuildBegin();
        for (const auto& [a, b, c] : triangles) phLevelAddFace(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z);
        phLevelBuildEnd();
        throwOnError();
    }

    void addBallJoint(int body1, int body2, Point anchor) override {
        phJointBallCreate(anchor.x, anchor.y, anchor.z, body1, body2);
        throwOnError();
    }

    void step(float seconds) override {
        phWorldStep(seconds);
        if (profiles_ && steps_++ % stepsBetweenSamples == 0) sampleStages();
        throwOnError();
    }

    Point position(int body) override { return {phBodyGetX(body), phBodyGetY(body), phBodyGetZ(body)}; }

    bool castRay(Point from, Point to) override {
        return phRayCast(from.x, from.y, from.z, to.x, to.y, to.z) != 0;
    }

    std::string stageShares() override {
        double total = 0;
        for (const auto& [name, time] : stages_) total += time;
        std::string text;
        for (const auto& [name, time] : stages_)
            text += (text.empty() ? "" : ", ") + name + ' ' +
                    std::to_string(std::lround(100 * time / total)) + '%';
        return text;
    }

private:
    // Reading the profile counts in the step's time. A prime, so as not to keep pace with the library's own
    // periods.
    static constexpr int stepsBetweenSamples = 7;

    void sampleStages() {
        std::istringstream text(phDebugGetProfile());
        std::string name;
        double time = 0;
        for (std::size_t i = 0; text >> name >> time; ++i) {
            if (i == stages_.size()) stages_.emplace_back(name, 0);
            stages_[i].second += time;
        }
    }

    bool profiles_;
    int steps_ = 0;
    std::vector<std::pair<std::string, double>> stages_;
};

}  // namespace

void throwOnError() {
    const std::string error = phGetError();
    if (!error.empty()) throw std::runtime_error(error);
}

std::unique_ptr<Engine> makeNwphxEngine(const NwphxSetup& setup) {
#ifdef _WIN32
    static const bool loaded = nwphxLoad(nullptr) != 0;
    if (!loaded) throw std::runtime_error(nwphxLoadError());
#endif
    return std::make_unique<NwphxEngine>(setup);
}

}  // namespace nwphx::bench
