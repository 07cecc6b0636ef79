/* The course in Jolt Physics, set up as its samples are: one thread, sleeping bodies, and static sensors. */
#include "course.h"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/Physics/StateRecorderImpl.h>
#include <Jolt/RegisterTypes.h>

namespace {
using namespace JPH;

enum : ObjectLayer { FIXED, MOVING };
constexpr float TICK = 1 / static_cast<float>(RATE);

struct Layers : BroadPhaseLayerInterface, ObjectVsBroadPhaseLayerFilter, ObjectLayerPairFilter {
    uint GetNumBroadPhaseLayers() const override {
        return 2;
    }
    BroadPhaseLayer GetBroadPhaseLayer(ObjectLayer layer) const override {
        return BroadPhaseLayer(static_cast<uint8>(layer));
    }
    bool ShouldCollide(ObjectLayer a, BroadPhaseLayer b) const override {
        return a == MOVING || b.GetValue() == MOVING;
    }
    bool ShouldCollide(ObjectLayer a, ObjectLayer b) const override {
        return a == MOVING || b == MOVING;
    }
};

Vec3 vector_of(Point point) {
    return {point.x, point.y, point.z};
}

Point point_of(Vec3 v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

BodyCreationSettings block_body(Block block, EMotionType motion) {
    return {new BoxShape(vector_of(block.size) / 2), vector_of(block.base) + Vec3(0, block.size.y / 2, 0),
            Quat::sIdentity(), motion, motion == EMotionType::Static ? FIXED : MOVING};
}

BodyCreationSettings terrain_body(const Course *course) {
    VertexList vertices;
    IndexedTriangleList triangles;
    for (int i = 0; i < course_vertices(course); i++) {
        Point point = course_vertex(course, i);
        vertices.emplace_back(point.x, point.y, point.z);
    }
    for (int i = 0; i < course_triangles(course); i++) {
        auto corner = [&](int which) { return static_cast<uint32>(course_corner(course, i, which)); };
        triangles.emplace_back(corner(0), corner(1), corner(2), 0U);
    }
    return {new MeshShapeSettings(vertices, triangles), Vec3::sZero(), Quat::sIdentity(), EMotionType::Static, FIXED};
}

class Play {
  public:
    explicit Play(const Course *given) : course(*given) {
        physics.Init(1024, 0, 4096, 2048, layers, layers, layers);
        physics.SetGravity(Vec3(0, -GRAVITY, 0));
        bodies().CreateAndAddBody(terrain_body(given), EActivation::DontActivate);
        for (int i = 0; i < WALLS; i++) {
            bodies().CreateAndAddBody(block_body(course_wall(i), EMotionType::Static), EActivation::DontActivate);
        }
        for (int i = 0; i < course.triggers; i++) {
            BodyCreationSettings sensor = block_body(course_trigger(given, i), EMotionType::Static);
            sensor.mIsSensor = true;
            bodies().CreateAndAddBody(sensor, EActivation::DontActivate);
        }
        for (int i = 0; i < course.boxes; i++) {
            /* Upright like Trefoil's, and rough, so that they soon sleep. */
            BodyCreationSettings box = block_body(course_box(given, i), EMotionType::Dynamic);
            box.mAllowedDOFs = EAllowedDOFs::TranslationX | EAllowedDOFs::TranslationY | EAllowedDOFs::TranslationZ;
            box.mFriction = 5;
            boxes.push_back(bodies().CreateAndAddBody(box, EActivation::Activate));
        }
        CharacterVirtualSettings settings;
        settings.mShape = new CapsuleShape(0.5F, 0.5F);
        settings.mShapeOffset = Vec3(0, 1, 0);
        settings.mSupportingVolume = Plane(Vec3::sAxisY(), -0.5F);
        settings.mMaxSlopeAngle = DegreesToRadians(45);
        for (int i = 0; i < WALKERS; i++) {
            walkers.emplace_back(
                new CharacterVirtual(&settings, vector_of(course_start(i)), Quat::sIdentity(), &physics));
        }
        physics.OptimizeBroadPhase();
    }

    void tick(int tick) {
        int launched = course_launched(&course, tick);
        if (launched >= 0) {
            Vec3 away = vector_of(course_away(walker(0), box(launched)));
            bodies().SetLinearVelocity(boxes[static_cast<size_t>(launched)],
                                       away * LAUNCH_ALONG + Vec3(0, LAUNCH_UP, 0));
        }
        for (int i = 0; i < WALKERS; i++) {
            walk(*walkers[static_cast<size_t>(i)], course_jumps(tick, i));
        }
        physics.Update(TICK, 1, &scratch, &jobs);
    }

    Point walker(int index) const {
        return point_of(walkers[static_cast<size_t>(index)]->GetPosition());
    }

    Point box(int index) {
        return point_of(bodies().GetPosition(boxes[static_cast<size_t>(index)]));
    }

    bool triggered() const {
        return entered;
    }

    size_t snapshot() {
        saved.Clear();
        physics.SaveState(saved);
        for (const auto &character : walkers) {
            character->SaveState(saved);
        }
        physics.RestoreState(saved);
        for (const auto &character : walkers) {
            character->RestoreState(saved);
        }
        return saved.GetDataSize();
    }

  private:
    BodyInterface &bodies() {
        return physics.GetBodyInterfaceNoLock();
    }

    void walk(CharacterVirtual &character, bool jumps) {
        float rise = character.GetLinearVelocity().GetY();
        if (character.GetGroundState() == CharacterBase::EGroundState::OnGround && rise < 0.1F) {
            rise = jumps ? JUMP_SPEED : 0;
        }
        Vec3 heading = vector_of(course_heading(point_of(character.GetPosition())));
        character.SetLinearVelocity(heading * WALK_SPEED + Vec3(0, rise - GRAVITY * TICK, 0));
        CharacterVirtual::ExtendedUpdateSettings steps;
        steps.mWalkStairsStepUp = Vec3(0, 0.3F, 0);
        character.ExtendedUpdate(TICK, physics.GetGravity(), steps, {}, {}, {}, {}, scratch);
        for (const auto &contact : character.GetActiveContacts()) {
            entered |= contact.mIsSensorB;
        }
    }

    JobSystemSingleThreaded jobs{cMaxPhysicsJobs};
    Layers layers;
    TempAllocatorImpl scratch{16U << 20U};
    PhysicsSystem physics;
    Array<BodyID> boxes;
    Array<Ref<CharacterVirtual>> walkers;
    StateRecorderImpl saved;
    Course course;
    bool entered = false;
};

void *open_play(const Course *course) {
    if (!Factory::sInstance) {
        RegisterDefaultAllocator();
        Factory::sInstance = new Factory();
        RegisterTypes();
    }
    return new Play(course);
}
} // namespace

constexpr Engine RIVAL = {"Jolt",
                          open_play,
                          [](void *self) { delete static_cast<Play *>(self); },
                          [](void *self, int tick) { static_cast<Play *>(self)->tick(tick); },
                          [](void *self, int index) { return static_cast<Play *>(self)->walker(index); },
                          [](void *self, int index) { return static_cast<Play *>(self)->box(index); },
                          [](void *self) { return static_cast<Play *>(self)->triggered(); },
                          [](void *self) { return static_cast<Play *>(self)->snapshot(); }};
