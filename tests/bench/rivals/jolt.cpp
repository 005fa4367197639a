// The scenes on Jolt Physics, at its own defaults but for what engine.hpp asks.
#include <Jolt/Jolt.h>
// Jolt.h must come first.
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/GroupFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <stdexcept>

#include "runner.hpp"
#include "shape_cache.hpp"

namespace nwphx::bench {
namespace {

constexpr JPH::uint maxBodies = 4096;
constexpr JPH::uint maxPairs = 65536;
constexpr JPH::ObjectLayer staticLayer = 0;
constexpr JPH::ObjectLayer movingLayer = 1;

JPH::Vec3 toJolt(Point point) {
    return {point.x, point.y, point.z};
}

JPH::ShapeRefC create(const Box& box) {
    return new JPH::BoxShape(toJolt(box.size) / 2);
}

JPH::ShapeRefC create(const Sphere& sphere) {
    return new JPH::SphereShape(sphere.radius);
}

JPH::ShapeRefC create(const Capsule& capsule) {
    return new JPH::CapsuleShape(capsule.height / 2 - capsule.radius, capsule.radius);
}

JPH::ShapeRefC create(const Hull& hull) {
    JPH::Array<JPH::Vec3> points;
    for (const Point& point : hull.points) points.push_back(toJolt(point));
    return JPH::ConvexHullShapeSettings(points, JPH::cDefaultConvexRadius).Create().Get();
}

class JoltEngine final : public Engine {
public:
    JoltEngine() {
        layerPairs_.EnableCollision(movingLayer, staticLayer);
        layerPairs_.EnableCollision(movingLayer, movingLayer);
        for (const JPH::ObjectLayer layer : {staticLayer, movingLayer}) {
            trees_.MapObjectToBroadPhaseLayer(layer, JPH::BroadPhaseLayer(layer));
        }
        treeFilter_ = std::make_unique<JPH::ObjectVsBroadPhaseLayerFilterTable>(trees_, 2, layerPairs_, 2);
        system_.Init(maxBodies, 0, maxPairs, maxPairs / 2, trees_, *treeFilter_, layerPairs_);
    }

    int addBody(const Shape& shape, float mass, Point position, Quaternion rotation) override {
        return add(shapes_.get(shape, [](const auto& kind) { return create(kind); }), mass, position,
                   rotation);
    }

    void addLevel(std::span<const Triangle> triangles) override {
        JPH::TriangleList list;
        for (const auto& [a, b, c] : triangles) list.emplace_back(toJolt(a), toJolt(b), toJolt(c));
        add(JPH::MeshShapeSettings(list).Create().Get(), 0, {}, {});
    }

    void addBallJoint(int body1, int body2, Point anchor) override {
        JPH::PointConstraintSettings settings;
        settings.mPoint1 = settings.mPoint2 = toJolt(anchor);
        system_.AddConstraint(settings.Create(*bodies_[body1], *bodies_[body2]));
        joined_->DisableCollision(body1, body2);
        for (const int body : {body1, body2}) {
            bodies_[body]->SetCollisionGroup(JPH::CollisionGroup(joined_, 0, body));
        }
    }

    void step(float seconds) override {
        if (!std::exchange(started_, true)) system_.OptimizeBroadPhase();
        if (system_.Update(seconds, 1, &scratch_, &jobs_) != JPH::EPhysicsUpdateError::None) {
            throw std::length_error("Jolt ran out of room for contacts");
        }
    }

    Point position(int body) override {
        const JPH::Vec3 at = bodies_[body]->GetPosition();
        return {at.GetX(), at.GetY(), at.GetZ()};
    }

    bool castRay(Point from, Point to) override {
        JPH::RayCastResult hit;
        return system_.GetNarrowPhaseQueryNoLock().CastRay({toJolt(from), toJolt(to) - toJolt(from)}, hit);
    }

private:
    int add(const JPH::Shape* shape, float mass, Point position, Quaternion q) {
        const bool moves = mass > 0;
        JPH::BodyCreationSettings settings(shape, toJolt(position), JPH::Quat(q.x, q.y, q.z, q.w),
                                           moves ? JPH::EMotionType::Dynamic : JPH::EMotionType::Static,
                                           moves ? movingLayer : staticLayer);
        settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        settings.mMassPropertiesOverride.mMass = mass;
        settings.mFriction = 0.5F;
        settings.mLinearDamping = settings.mAngularDamping = 0;
        settings.mAllowSleeping = false;

        JPH::Body* body = system_.GetBodyInterface().CreateBody(settings);
        if (body == nullptr) throw std::length_error("Jolt ran out of room for bodies");
        system_.GetBodyInterface().AddBody(body->GetID(), JPH::EActivation::Activate);
        bodies_.push_back(body);
        return static_cast<int>(bodies_.size()) - 1;
    }

    JPH::TempAllocatorImpl scratch_{64U << 20U};
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    JPH::ObjectLayerPairFilterTable layerPairs_{2};
    JPH::BroadPhaseLayerInterfaceTable trees_{2, 2};
    std::unique_ptr<JPH::ObjectVsBroadPhaseLayerFilterTable> treeFilter_;
    JPH::Ref<JPH::GroupFilterTable> joined_ = new JPH::GroupFilterTable(maxBodies);
    JPH::PhysicsSystem system_;
    ShapeCache<JPH::ShapeRefC> shapes_;
    std::vector<JPH::Body*> bodies_;
    bool started_ = false;
};

}  // namespace
}  // namespace nwphx::bench

int main(int argc, char** argv) {
    using namespace nwphx::bench;
    JPH::RegisterDefaultAllocator();
    static JPH::Factory factory;
    JPH::Factory::sInstance = &factory;
    JPH::RegisterTypes();
    const std::string label =
        "Jolt " + std::to_string(JPH_VERSION_MAJOR) + "." + std::to_string(JPH_VERSION_MINOR);
    return runRival(argc, argv, label.c_str(), [] { return std::make_unique<JoltEngine>(); });
}
