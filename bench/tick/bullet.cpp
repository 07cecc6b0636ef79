/* The course in Bullet, for a machine without Jolt. Bullet has no snapshots. */
#include "course.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletDynamicsCommon.h>
#include <memory>
#include <vector>

namespace {
constexpr float TICK = 1 / static_cast<float>(RATE);

btVector3 vector_of(Point point) {
    return {point.x, point.y, point.z};
}

Point base_of(const btCollisionObject *object, float height) {
    const btVector3 &middle = object->getWorldTransform().getOrigin();
    return {middle.x(), middle.y() - height / 2, middle.z()};
}

class Play {
  public:
    explicit Play(const Course *given) : course(*given) {
        phase.getOverlappingPairCache()->setInternalGhostPairCallback(&ghosts);
        world.setGravity({0, -GRAVITY, 0});
        world.setForceUpdateAllAabbs(false);
        for (int i = 0; i < course_triangles(given); i++) {
            auto corner = [&](int which) { return vector_of(course_vertex(given, course_corner(given, i, which))); };
            mesh.addTriangle(corner(0), corner(1), corner(2));
        }
        world.addRigidBody(make<btRigidBody>(0.0F, nullptr, make<btBvhTriangleMeshShape>(&mesh, true)));
        for (int i = 0; i < WALLS; i++) {
            add_block(course_wall(i), 0);
        }
        for (int i = 0; i < course.boxes; i++) {
            boxes.push_back(add_block(course_box(given, i), 1));
        }
        for (int i = 0; i < course.triggers; i++) {
            Block block = course_trigger(given, i);
            triggers.push_back(place(make<btGhostObject>(), block, make<btBoxShape>(vector_of(block.size) / 2)));
            triggers.back()->setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
            world.addCollisionObject(triggers.back(), btBroadphaseProxy::SensorTrigger,
                                     btBroadphaseProxy::CharacterFilter);
        }
        for (int i = 0; i < WALKERS; i++) {
            auto *capsule = make<btCapsuleShape>(0.5F, 1.0F);
            auto *ghost = place(make<btPairCachingGhostObject>(), {course_start(i), {1, 2, 1}}, capsule);
            world.addCollisionObject(ghost, btBroadphaseProxy::CharacterFilter, ~btBroadphaseProxy::CharacterFilter);
            walkers.push_back(make<btKinematicCharacterController>(ghost, capsule, 0.3F, btVector3(0, 1, 0)));
            ghost->getWorldTransform().getBasis().setIdentity();
            walkers.back()->setGravity({0, -GRAVITY, 0});
            world.addAction(walkers.back());
        }
    }

    void tick(int tick) {
        int launched = course_launched(&course, tick);
        if (launched >= 0) {
            btVector3 away = vector_of(course_away(walker(0), box(launched)));
            boxes[static_cast<size_t>(launched)]->activate();
            boxes[static_cast<size_t>(launched)]->setLinearVelocity(away * LAUNCH_ALONG + btVector3(0, LAUNCH_UP, 0));
        }
        for (int i = 0; i < WALKERS; i++) {
            walkers[static_cast<size_t>(i)]->setWalkDirection(vector_of(course_heading(walker(i))) * WALK_SPEED * TICK);
            if (course_jumps(tick, i) && walkers[static_cast<size_t>(i)]->canJump()) {
                walkers[static_cast<size_t>(i)]->jump({0, JUMP_SPEED, 0});
            }
        }
        world.stepSimulation(TICK, 0);
        for (const btGhostObject *trigger : triggers) {
            entered |= trigger->getNumOverlappingObjects() > 0;
        }
    }

    Point walker(int index) const {
        return base_of(walkers[static_cast<size_t>(index)]->getGhostObject(), 2);
    }

    Point box(int index) const {
        return base_of(boxes[static_cast<size_t>(index)], 1);
    }

    bool triggered() const {
        return entered;
    }

  private:
    template <typename Type, typename... Arguments> Type *make(Arguments... arguments) {
        std::shared_ptr<Type> made(new Type(arguments...));
        owned.push_back(made);
        return made.get();
    }

    template <typename Type> static Type *place(Type *object, Block block, btCollisionShape *shape) {
        object->setCollisionShape(shape);
        object->setWorldTransform(
            btTransform(btQuaternion::getIdentity(), vector_of(block.base) + btVector3(0, block.size.y / 2, 0)));
        return object;
    }

    /* With no inertia given, a box stays upright like Trefoil's. */
    btRigidBody *add_block(Block block, float mass) {
        auto *shape = make<btBoxShape>(vector_of(block.size) / 2);
        auto *body = place(make<btRigidBody>(mass, nullptr, shape), block, shape);
        body->setFriction(2);
        world.addRigidBody(body);
        return body;
    }

    Course course;
    btTriangleMesh mesh;
    std::vector<std::shared_ptr<void>> owned; /* outlives the world, which refers to it */
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btGhostPairCallback ghosts;
    btDbvtBroadphase phase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &phase, &solver, &configuration};
    std::vector<btRigidBody *> boxes;
    std::vector<btGhostObject *> triggers;
    std::vector<btKinematicCharacterController *> walkers;
    bool entered = false;
};
} // namespace

constexpr Engine RIVAL = {"Bullet",
                          [](const Course *course) -> void * { return new Play(course); },
                          [](void *self) { delete static_cast<Play *>(self); },
                          [](void *self, int tick) { static_cast<Play *>(self)->tick(tick); },
                          [](void *self, int index) { return static_cast<Play *>(self)->walker(index); },
                          [](void *self, int index) { return static_cast<Play *>(self)->box(index); },
                          [](void *self) { return static_cast<Play *>(self)->triggered(); },
                          nullptr};
