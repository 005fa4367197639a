// The scenes on Bullet, except those with compounds, limited joints, sweeps or overlaps.
#include <btBulletDynamicsCommon.h>

#include <cmath>

#include "runner.hpp"
#include "shape_cache.hpp"

namespace nwphx::bench {
namespace {

using ShapePointer = std::unique_ptr<btCollisionShape>;

btVector3 toBullet(Vector v) {
    return {v.x, v.y, v.z};
}

Vector fromBullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

ShapePointer create(const Box& box) {
    return std::make_unique<btBoxShape>(toBullet(box.size) / 2);
}

ShapePointer create(const Sphere& sphere) {
    return std::make_unique<btSphereShape>(sphere.radius);
}

ShapePointer create(const Capsule& capsule) {
    return std::make_unique<btCapsuleShape>(capsule.radius, capsule.height - 2 * capsule.radius);
}

ShapePointer create(const Cylinder& cylinder) {
    return std::make_unique<btCylinderShape>(
        btVector3(cylinder.radius, cylinder.height / 2, cylinder.radius));
}

ShapePointer create(const Hull& hull) {
    return std::make_unique<btConvexHullShape>(&hull.points.front().x, static_cast<int>(hull.points.size()),
                                               static_cast<int>(sizeof(Vector)));
}

ShapePointer createShape(const Shape& shape) {
    if (shape.isCompound()) throw Unsupported("compounds");
    return std::visit([](const auto& kind) { return create(kind); }, shape.parts.front().convex);
}

class BulletEngine final : public Engine {
public:
    explicit BulletEngine(const Settings& settings) : settings_(settings) {
        world_.setGravity({0, -settings.gravity, 0});
    }

    int addBody(const Body& body) override {
        btRigidBody& added = add(*shapes_.get(body.shape, createShape), body.pose, body.mass, body.ghost);
        added.setLinearVelocity(toBullet(body.velocity));
        added.setAngularVelocity(toBullet(body.spin));
        return static_cast<int>(bodies_.size()) - 1;
    }

    void addLevel(std::span<const Triangle> triangles) override {
        btTriangleMesh& mesh = *meshes_.emplace_back(std::make_unique<btTriangleMesh>());
        for (const auto& [a, b, c] : triangles) mesh.addTriangle(toBullet(a), toBullet(b), toBullet(c));
        add(*levels_.emplace_back(std::make_unique<btBvhTriangleMeshShape>(&mesh, true)), {}, 0, false);
    }

    void addJoint(const Joint& joint) override {
        if (joint.kind != Joint::Kind::Ball) throw Unsupported("limited joints");
        const auto local = [&](int body) { return toBullet(toLocal(pose(body), joint.anchor)); };
        joints_.push_back(std::make_unique<btPoint2PointConstraint>(
            *bodies_[joint.parent], *bodies_[joint.child], local(joint.parent), local(joint.child)));
        world_.addConstraint(joints_.back().get(), true);
    }

    void step() override { world_.stepSimulation(stepSeconds, 0); }

    Pose pose(int body) override {
        const btQuaternion q = bodies_[body]->getOrientation();
        return {fromBullet(bodies_[body]->getCenterOfMassPosition()), {{q.x(), q.y(), q.z()}, q.w()}};
    }

    bool castRay(Vector from, Vector to) override {
        btCollisionWorld::ClosestRayResultCallback hit(toBullet(from), toBullet(to));
        world_.rayTest(toBullet(from), toBullet(to), hit);
        return hit.hasHit();
    }

private:
    btRigidBody& add(btCollisionShape& shape, const Pose& pose, float mass, bool ghost) {
        constexpr int ghostGroup = btBroadphaseProxy::DebrisFilter;
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &shape);
        if (mass > 0) shape.calculateLocalInertia(mass, info.m_localInertia);
        const auto [xyz, w] = pose.rotation;
        info.m_startWorldTransform =
            btTransform(btQuaternion(xyz.x, xyz.y, xyz.z, w), toBullet(pose.position));
        // A pair's coefficients are the products of its bodies', and damping is the share lost in a second.
        info.m_friction = std::sqrt(settings_.friction);
        info.m_restitution = std::sqrt(settings_.bounce);
        info.m_linearDamping = info.m_angularDamping = 1 - std::exp(-settings_.damping);

        btRigidBody& body = *bodies_.emplace_back(std::make_unique<btRigidBody>(info));
        if (mass > 0 && !settings_.sleeps) body.setActivationState(DISABLE_DEACTIVATION);
        if (ghost) {
            world_.addRigidBody(&body, ghostGroup, ~ghostGroup);
        } else {
            world_.addRigidBody(&body);
        }
        return body;
    }

    Settings settings_;
    ShapeCache<ShapePointer> shapes_;
    std::vector<std::unique_ptr<btTriangleMesh>> meshes_;
    std::vector<ShapePointer> levels_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    std::vector<std::unique_ptr<btTypedConstraint>> joints_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadPhase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadPhase_, &solver_, &configuration_};
};

}  // namespace
}  // namespace nwphx::bench

int main(int argc, char** argv) {
    using namespace nwphx::bench;
    const std::string label =
        "Bullet " + std::to_string(BT_BULLET_VERSION / 100) + "." + std::to_string(BT_BULLET_VERSION % 100);
    return runRival(argc, argv, label.c_str(),
                    [](const Settings& settings) { return std::make_unique<BulletEngine>(settings); });
}
