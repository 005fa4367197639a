// The scenes on Jolt Physics.
#include <Jolt/Jolt.h>
// Jolt.h must come first.
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/GroupFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <stdexcept>

#include "runner.hpp"
#include "shape_cache.hpp"

namespace nwphx::bench {
namespace {

constexpr JPH::uint maxBodies = 4096;
constexpr JPH::uint maxPairs = 32768;

enum Layer : JPH::ObjectLayer { StaticLayer, MovingLayer, GhostLayer, LayerCount };
constexpr JPH::uint treeCount = 2;  // for static bodies, and for the rest

JPH::Vec3 toJolt(Vector v) {
    return {v.x, v.y, v.z};
}

JPH::Quat toJolt(Quaternion q) {
    return JPH::Quat(q.xyz.x, q.xyz.y, q.xyz.z, q.w).Normalized();
}

Vector fromJolt(JPH::Vec3 v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

// A thin box needs its edges rounded less than by default.
JPH::ShapeRefC create(const Box& box) {
    const JPH::Vec3 half = toJolt(box.size) / 2;
    return new JPH::BoxShape(half, std::min(JPH::cDefaultConvexRadius, half.ReduceMin() / 2));
}

JPH::ShapeRefC create(const Sphere& sphere) {
    return new JPH::SphereShape(sphere.radius);
}

JPH::ShapeRefC create(const Capsule& capsule) {
    return new JPH::CapsuleShape(capsule.height / 2 - capsule.radius, capsule.radius);
}

JPH::ShapeRefC create(const Cylinder& cylinder) {
    return new JPH::CylinderShape(cylinder.height / 2, cylinder.radius);
}

JPH::ShapeRefC create(const Hull& hull) {
    JPH::Array<JPH::Vec3> points;
    for (const Vector& point : hull.points) points.push_back(toJolt(point));
    return JPH::ConvexHullShapeSettings(points, JPH::cDefaultConvexRadius).Create().Get();
}

JPH::ShapeRefC createConvex(const Convex& convex) {
    return std::visit([](const auto& kind) { return create(kind); }, convex);
}

JPH::ShapeRefC createShape(const Shape& shape) {
    if (!shape.isCompound()) return createConvex(shape.parts.front().convex);
    JPH::StaticCompoundShapeSettings compound;
    for (const auto& [convex, pose] : shape.parts)
        compound.AddShape(toJolt(pose.position), toJolt(pose.rotation), createConvex(convex));
    return compound.Create().Get();
}

JPH::Constraint* createBall(const Joint& joint, JPH::Body& parent, JPH::Body& child) {
    JPH::PointConstraintSettings ball;
    ball.mPoint1 = ball.mPoint2 = toJolt(joint.anchor);
    return ball.Create(parent, child);
}

JPH::Constraint* createLimitedBall(const Joint& joint, JPH::Body& parent, JPH::Body& child) {
    JPH::SwingTwistConstraintSettings ball;
    ball.mPosition1 = ball.mPosition2 = toJolt(joint.anchor);
    ball.mTwistAxis1 = ball.mTwistAxis2 = toJolt(joint.axis);
    ball.mPlaneAxis1 = ball.mPlaneAxis2 = toJolt(joint.axis).GetNormalizedPerpendicular();
    ball.mNormalHalfConeAngle = ball.mPlaneHalfConeAngle = joint.maxSwing;
    ball.mTwistMinAngle = joint.minTwist;
    ball.mTwistMaxAngle = joint.maxTwist;
    return ball.Create(parent, child);
}

JPH::Constraint* createHinge(const Joint& joint, JPH::Body& parent, JPH::Body& child) {
    JPH::HingeConstraintSettings hinge;
    hinge.mPoint1 = hinge.mPoint2 = toJolt(joint.anchor);
    hinge.mHingeAxis1 = hinge.mHingeAxis2 = toJolt(joint.axis);
    hinge.mNormalAxis1 = hinge.mNormalAxis2 = toJolt(joint.axis).GetNormalizedPerpendicular();
    hinge.mLimitsMin = joint.minTwist;
    hinge.mLimitsMax = joint.maxTwist;
    return hinge.Create(parent, child);
}

// Goes on to the next body at the first hit, as one that only counts bodies may.
class OverlapCounter final : public JPH::CollideShapeCollector {
public:
    void AddHit(const JPH::CollideShapeResult& /*hit*/) override { ForceEarlyOut(); }

    void OnBodyEnd() override {
        if (ShouldEarlyOut()) ++bodies;
        ResetEarlyOutFraction();
    }

    int bodies = 0;
};

class JoltEngine final : public Engine {
public:
    explicit JoltEngine(const Settings& settings) : settings_(settings) {
        for (const Layer layer : {StaticLayer, MovingLayer, GhostLayer}) {
            layerPairs_.EnableCollision(MovingLayer, layer);
            trees_.MapObjectToBroadPhaseLayer(layer, JPH::BroadPhaseLayer(layer == StaticLayer ? 0 : 1));
        }
        layerPairs_.EnableCollision(GhostLayer, StaticLayer);
        treeFilter_ = std::make_unique<JPH::ObjectVsBroadPhaseLayerFilterTable>(trees_, treeCount,
                                                                                layerPairs_, LayerCount);
        system_.Init(maxBodies, 0, maxPairs, maxPairs / 2, trees_, *treeFilter_, layerPairs_);
        system_.SetGravity({0, -settings.gravity, 0});
    }

    int addBody(const Body& body) override {
        JPH::BodyCreationSettings creation = staticBody(shapes_.get(body.shape, createShape), body.pose);
        if (body.mass > 0 || body.kinematic) {
            creation.mMotionType = body.kinematic ? JPH::EMotionType::Kinematic : JPH::EMotionType::Dynamic;
            creation.mObjectLayer = MovingLayer;
        }
        if (body.ghost) creation.mObjectLayer = GhostLayer;
        if (body.mass > 0) {
            creation.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
            creation.mMassPropertiesOverride.mMass = body.mass;
        }
        creation.mLinearVelocity = toJolt(body.velocity);
        creation.mAngularVelocity = toJolt(body.spin);
        creation.mLinearDamping = creation.mAngularDamping = settings_.damping;
        creation.mAllowSleeping = settings_.sleeps;
        return add(creation);
    }

    void addLevel(std::span<const Triangle> triangles) override {
        JPH::TriangleList list;
        for (const auto& [a, b, c] : triangles) list.emplace_back(toJolt(a), toJolt(b), toJolt(c));
        add(staticBody(JPH::MeshShapeSettings(list).Create().Get(), {}));
    }

    void addJoint(const Joint& joint) override {
        const auto createJoint = joint.kind == Joint::Kind::Ball    ? createBall
                                 : joint.kind == Joint::Kind::Hinge ? createHinge
                                                                    : createLimitedBall;
        system_.AddConstraint(createJoint(joint, *bodies_[joint.parent], *bodies_[joint.child]));
        joined_->DisableCollision(joint.parent, joint.child);
        for (const int body : {joint.parent, joint.child}) {
            bodies_[body]->SetCollisionGroup(JPH::CollisionGroup(joined_, 0, body));
        }
    }

    void finishLoading() override { system_.OptimizeBroadPhase(); }

    void step() override {
        if (system_.Update(stepSeconds, 1, &scratch_, &jobs_) != JPH::EPhysicsUpdateError::None) {
            throw std::length_error("Jolt ran out of room for contacts");
        }
    }

    Pose pose(int body) override {
        const JPH::Quat rotation = bodies_[body]->GetRotation();
        return {fromJolt(bodies_[body]->GetPosition()), {fromJolt(rotation.GetXYZ()), rotation.GetW()}};
    }

    Vector velocity(int body) override { return fromJolt(bodies_[body]->GetLinearVelocity()); }

    void setVelocity(int body, Vector velocity) override {
        bodyInterface().SetLinearVelocity(bodies_[body]->GetID(), toJolt(velocity));
    }

    void drive(int body, const Pose& goal) override {
        bodyInterface().MoveKinematic(bodies_[body]->GetID(), toJolt(goal.position), toJolt(goal.rotation),
                                      stepSeconds);
    }

    bool castRay(Vector from, Vector to) override {
        JPH::RayCastResult hit;
        return queries().CastRay({toJolt(from), toJolt(to - from)}, hit);
    }

    std::optional<float> sweep(Sphere probe, Vector from, Vector to) override {
        const JPH::SphereShape sphere(probe.radius);
        const JPH::RShapeCast path(&sphere, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(toJolt(from)),
                                   toJolt(to - from));
        JPH::ShapeCastSettings options;
        options.mUseShrunkenShapeAndConvexRadius = true;  // the faster way for a sphere
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> closest;
        queries().CastShape(path, options, toJolt(from), closest);
        if (!closest.HadHit()) return {};
        return closest.mHit.mFraction;
    }

    int countOverlaps(Sphere probe, Vector centre) override {
        const JPH::SphereShape sphere(probe.radius);
        JPH::CollideShapeSettings options;
        options.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
        OverlapCounter counter;
        queries().CollideShape(&sphere, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(toJolt(centre)), options,
                               toJolt(centre), counter);
        return counter.bodies;
    }

private:
    JPH::BodyInterface& bodyInterface() { return system_.GetBodyInterfaceNoLock(); }
    const JPH::NarrowPhaseQuery& queries() const { return system_.GetNarrowPhaseQueryNoLock(); }

    JPH::BodyCreationSettings staticBody(const JPH::Shape* shape, const Pose& pose) const {
        JPH::BodyCreationSettings creation(shape, toJolt(pose.position), toJolt(pose.rotation),
                                           JPH::EMotionType::Static, StaticLayer);
        creation.mFriction = settings_.friction;
        creation.mRestitution = settings_.bounce;
        return creation;
    }

    int add(const JPH::BodyCreationSettings& creation) {
        JPH::Body* body = bodyInterface().CreateBody(creation);
        if (body == nullptr) throw std::length_error("Jolt ran out of room for bodies");
        bodyInterface().AddBody(body->GetID(), JPH::EActivation::Activate);
        bodies_.push_back(body);
        return static_cast<int>(bodies_.size()) - 1;
    }

    Settings settings_;
    JPH::TempAllocatorImpl scratch_{64U << 20U};
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    JPH::ObjectLayerPairFilterTable layerPairs_{LayerCount};
    JPH::BroadPhaseLayerInterfaceTable trees_{LayerCount, treeCount};
    std::unique_ptr<JPH::ObjectVsBroadPhaseLayerFilterTable> treeFilter_;
    JPH::Ref<JPH::GroupFilterTable> joined_ = new JPH::GroupFilterTable(maxBodies);
    JPH::PhysicsSystem system_;
    ShapeCache<JPH::ShapeRefC> shapes_;
    std::vector<JPH::Body*> bodies_;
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
    return runRival(argc, argv, label.c_str(),
                    [](const Settings& settings) { return std::make_unique<JoltEngine>(settings); });
}
