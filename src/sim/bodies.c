#include "sim/bodies.h"

#include "sim/abilities/use.h"
#include "sim/objects/index.h"

enum {
    SHOVE_DEPTH = 16, /* bodies stacked on, or lined up before, one that moves; more block it */
    SHOVE_MOST = 256, /* bodies that one move can carry or shove in all */
};

/* Says who is moving, and so which objects are in its way. */
typedef struct SceneFilter {
    Sim *sim;
    int32_t self;   /* an object, or NONE for a member */
    int32_t pusher; /* an object that is moving it, and so is not in its way */
    bool digging;
    bool walls_only; /* rocks and people are not in its way */
    uint32_t tags;   /* objects that answer to these are in its way, solid or not */
} SceneFilter;

static bool is_wall(const ObjectType *type) {
    return !(type->traits & TRAIT_LOOSE) && !type->talk_radius;
}

static void find_obstacles(const void *owner, Box reach, IdList *found) {
    const SceneFilter *filter = owner;
    Sim *sim = filter->sim;
    sim_objects_near(sim, reach, found);
    uint32_t count = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        int32_t index = found->ids[i];
        const ObjectDef *def = room_object(sim->game, sim->room, index);
        const Object *is = object_read(sim->world, def);
        bool stops = is->solid || (filter->tags && filter->tags & object_tags(sim->game, def));
        if (!stops || index == filter->self || index == filter->pusher) {
            continue;
        }
        bool passes = (filter->digging && def_type(sim->game, def)->traits & TRAIT_DIGGABLE) ||
                      (filter->walls_only && !is_wall(def_type(sim->game, def)));
        bool rider = filter->self != NONE && is->body.ground == filter->self;
        if (!rider && !passes) {
            found->ids[count++] = (uint16_t)index;
        }
    }
    found->count = count;
}

static Shape obstacle(const void *owner, int32_t id) {
    const Sim *sim = ((const SceneFilter *)owner)->sim;
    return (Shape){.bounds = object_box(sim->world, room_object(sim->game, sim->room, id)), .surface = SURFACE_NO_DIG};
}

static Form form_of(const Sim *sim, int32_t who) {
    return who < 0 ? leader_form(sim->game, sim->world) : box_form(room_object(sim->game, sim->room, who)->size);
}

static void open_scene(Scene *scene, const SceneFilter *filter) {
    const Sim *sim = filter->sim;
    scene_init(scene, &(SceneDesc){.form = form_of(sim, filter->self),
                                   .floor_cosine = sim->game->floor_cosine,
                                   .step_height = sim->tuning->step_height,
                                   .nodes = GAME_ARRAY(sim->game, TreeNode, sim->room->shape_tree),
                                   .shapes = GAME_ARRAY(sim->game, Shape, sim->room->shapes),
                                   .work = &filter->sim->work,
                                   .owner = filter,
                                   .find_obstacles = sim->room->objects.count ? find_obstacles : NULL,
                                   .obstacle = obstacle});
}

/* Once the tick has done WORK_MAX of work, a scene finds no solids. The move is then undone, or the body would pass
 * through them. */
static Moved move_body(const SceneFilter *filter, Body *body, const Move *move) {
    Scene scene;
    open_scene(&scene, filter);
    Body before = *body;
    Moved moved = body_move(&scene, body, move);
    if (overworked(filter->sim)) {
        *body = before;
        return (Moved){0};
    }
    return moved;
}

static void shift_body(SceneFilter filter, Body *body, Vec3 by) {
    Scene scene;
    open_scene(&scene, &filter);
    Body before = *body;
    body_shift(&scene, body, by);
    *body = overworked(filter.sim) ? before : *body;
}

static void settle_body(SceneFilter filter, Body *body) {
    Scene scene;
    open_scene(&scene, &filter);
    Body before = *body;
    body_settle(&scene, body);
    *body = overworked(filter.sim) ? before : *body;
}

static SceneFilter member(Sim *sim, int32_t pusher) {
    return (SceneFilter){.sim = sim, .self = NONE, .pusher = pusher, .digging = leader_is(sim->world, IS_DIGGING)};
}

Moved member_move(Sim *sim, Body *body, const Move *move) {
    if (body_rests(body, move)) {
        return (Moved){0};
    }
    SceneFilter filter = member(sim, NONE);
    return move_body(&filter, body, move);
}

void member_shift(Sim *sim, Body *body, Vec3 by) {
    shift_body(member(sim, NONE), body, by);
}

void member_settle(Sim *sim, Body *body) {
    settle_body(member(sim, NONE), body);
}

void object_settle(Sim *sim, Obj obj) {
    settle_body((SceneFilter){.sim = sim, .self = obj.index, .pusher = NONE}, &obj.is->body);
    index_moved(sim, obj);
    /* Pushing a rock out of one solid may have pushed it into the leader. */
    Body *leader = &sim->world->player.body;
    if (obj.is->solid && obj.type->traits & TRAIT_LOOSE && !sim->quiet &&
        form_enters(leader_form(sim->game, sim->world), leader->pos, obj_box(obj))) {
        member_settle(sim, leader);
    }
}

bool solid_within(Sim *sim, Form form, Vec3 pos, int32_t except) {
    SceneFilter filter = {.sim = sim, .self = NONE, .pusher = except};
    Scene scene;
    open_scene(&scene, &filter);
    return scene_touches(&scene, form, pos);
}

bool solid_ahead(Sim *sim, Form form, Vec3 from, Vec3 delta, int32_t except, Hit *hit) {
    SceneFilter filter = {.sim = sim, .self = NONE, .pusher = except};
    Scene scene;
    open_scene(&scene, &filter);
    return scene_sweep(&scene, form, from, delta, hit);
}

static bool sweep_line(SceneFilter filter, Vec3 from, Vec3 delta, Hit *hit) {
    Scene scene;
    open_scene(&scene, &filter);
    float radius = 10 * slop_at(from);
    return scene_sweep(&scene, capsule_form(radius, 2 * radius), vraise(from, -radius), delta, hit);
}

bool wall_between(const Game *game, const World *world, Vec3 from, Vec3 to, Hit *hit) {
    /* The cast is safe, because a query writes nothing to the World. */
    Sim sim = sim_begin(game, (World *)world, NULL, NULL);
    SceneFilter filter = {.sim = &sim, .self = NONE, .pusher = NONE, .walls_only = true};
    return sweep_line(filter, from, vsub(to, from), hit);
}

bool ray_cast(Sim *sim, Vec3 from, Vec3 delta, int32_t except, uint32_t tags, Hit *hit) {
    return sweep_line((SceneFilter){.sim = sim, .self = NONE, .pusher = except, .tags = tags}, from, delta, hit);
}

/* The leader is 0, and the followers come next. */
static Body *party_body(World *world, int32_t place) {
    return place == 0 ? &world->player.body : &world->followers[place - 1].body;
}

bool body_within(Sim *sim, Box box, int32_t except) {
    IdList near;
    sim_objects_near(sim, box, &near);
    for (uint32_t i = 0; i < near.count; i++) {
        Obj obj = object_get(sim, near.ids[i]);
        if (obj.index != except && obj.type->traits & TRAIT_LOOSE &&
            form_enters(box_form(obj.def->size), obj.is->body.pos, box)) {
            return true;
        }
    }
    /* While a room is being set up the leader does not count: it is placed afterwards, clear of every solid. */
    return !sim->quiet && form_enters(leader_form(sim->game, sim->world), sim->world->player.body.pos, box);
}

void bodies_disturb(Sim *sim, Box box) {
    Box around = box_grow(box, 4 * slop_at(box.max));
    for (int32_t place = 0; place <= party_followers(&sim->world->party); place++) {
        Body *body = party_body(sim->world, place);
        body->restless |= box_overlaps(box_at(body->pos, leader_form(sim->game, sim->world).size), around);
    }
    IdList near;
    sim_objects_near(sim, around, &near);
    for (uint32_t i = 0; i < near.count; i++) {
        Obj obj = object_get(sim, near.ids[i]);
        if (obj.type->traits & TRAIT_LOOSE) {
            obj.is->body.restless = true;
            object_wake(sim, obj.index);
        }
        object_stir(sim, obj.index);
    }
}

typedef struct BodyUndo {
    Body *body;
    Body before;
    int32_t object; /* or NONE for the leader */
} BodyUndo;

/* What one move has changed, so that it can be taken back. */
typedef struct UndoLog {
    uint32_t count;
    BodyUndo changes[SHOVE_MOST];
} UndoLog;

static bool record(UndoLog *undo, Body *body, int32_t object) {
    if (undo->count == SHOVE_MOST) {
        return false;
    }
    undo->changes[undo->count++] = (BodyUndo){body, *body, object};
    return true;
}

/* Where the body was before the whole move. */
static Vec3 origin(const UndoLog *undo, const Body *body) {
    for (uint32_t i = 0; i < undo->count; i++) {
        if (undo->changes[i].body == body) {
            return undo->changes[i].before.pos;
        }
    }
    return body->pos;
}

/* A solid object that has just moved. */
typedef struct MovingSolid {
    int32_t index;
    Box box; /* where it is now */
    Vec3 delta;
} MovingSolid;

static MovingSolid pusher_of(const Sim *sim, int32_t index, Vec3 from) {
    const ObjectDef *def = room_object(sim->game, sim->room, index);
    return (MovingSolid){index, object_box(sim->world, def), vsub(object_read(sim->world, def)->body.pos, from)};
}

/* Whether the pusher ran into a body that went from one place to another meanwhile. */
static bool runs_into(const MovingSolid *pusher, Form form, Vec3 from, Vec3 to, Contact *contact) {
    Vec3 start = vadd(from, pusher->delta);
    return form_sweep(&(Cast){form, start, vsub(to, start), 2 * slop_at(to)}, &(Shape){.bounds = pusher->box}, contact);
}

static bool in_the_way(const MovingSolid *pusher, Form form, Vec3 from, const Body *body) {
    Box now = pusher->box;
    Box path = box_union(now, box_shift(now, vscale(pusher->delta, -1)));
    Contact contact;
    return body->ground == pusher->index ||
           (box_overlaps(path, box_at(body->pos, form.size)) &&
            (runs_into(pusher, form, from, body->pos, &contact) || form_enters(form, body->pos, now)));
}

/* Takes a body along with the pusher if it stands on it, and out of its way. Returns whether it is clear. */
static bool make_way(Sim *sim, const MovingSolid *pusher, int32_t who, Vec3 from, Body *body) {
    SceneFilter filter =
        who == NONE ? member(sim, pusher->index) : (SceneFilter){.sim = sim, .self = who, .pusher = pusher->index};
    Form form = form_of(sim, who);
    Contact contact;
    if (body->ground == pusher->index) {
        shift_body(filter, body, pusher->delta);
    } else if (runs_into(pusher, form, from, body->pos, &contact)) {
        float closing = vdot(vsub(pusher->delta, vsub(body->pos, from)), contact.normal);
        shift_body(filter, body, vscale(contact.normal, closing * (1 - contact.time)));
    }
    /* If the pusher reaches its core, the body is being crushed. The move fails, instead of squeezing it out. */
    Form core = {vscale(form.size, 0.5F), form.round};
    float lift = 0.25F * form.size.y;
    if (runs_into(pusher, core, vraise(from, lift), vraise(body->pos, lift), &contact)) {
        return false;
    }
    for (int i = 0; i < 4 && form_enters(form, body->pos, pusher->box); i++) {
        contact = form_overlap(form, body->pos, &(Shape){.bounds = pusher->box});
        shift_body(filter, body, vscale(contact.normal, contact.depth));
    }
    return !form_enters(form, body->pos, pusher->box);
}

/* Gives an object its new body, and moves the objects and the leader that this moves. False if one cannot get clear. */
static bool displace(Sim *sim, Obj obj, const Body *after, UndoLog *undo, int depth) {
    Box from = obj_box(obj);
    Vec3 start = obj.is->body.pos;
    if (depth == SHOVE_DEPTH || !record(undo, &obj.is->body, obj.index)) {
        return false;
    }
    obj.is->body = *after;
    MovingSolid pusher = pusher_of(sim, obj.index, start);
    if (vzero(pusher.delta)) {
        return true;
    }
    index_moved(sim, obj);
    IdList near;
    sim_objects_near(sim, box_grow(box_union(from, obj_box(obj)), 4 * slop_at(after->pos)), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        object_stir(sim, near.ids[i]);
        if (!obj.is->solid || near.ids[i] == obj.index) {
            continue;
        }
        Obj other = object_get(sim, near.ids[i]);
        if (!(other.type->traits & TRAIT_LOOSE)) {
            continue;
        }
        Body body = other.is->body;
        Vec3 was = origin(undo, &other.is->body);
        if (in_the_way(&pusher, box_form(other.def->size), was, &body)) {
            object_wake(sim, other.index);
            if (other.is->trapped || !make_way(sim, &pusher, other.index, was, &body) ||
                !displace(sim, other, &body, undo, depth + 1)) {
                return false;
            }
        }
    }
    Body *leader = &sim->world->player.body;
    Vec3 was = origin(undo, leader);
    return !obj.is->solid || !in_the_way(&pusher, leader_form(sim->game, sim->world), was, leader) ||
           (record(undo, leader, NONE) && make_way(sim, &pusher, NONE, was, leader));
}

/* A follower is moved last, so it never blocks a move. If it would be crushed it joins the leader. */
static void shove_follower(Sim *sim, const UndoLog *undo, Body *body) {
    Vec3 was = body->pos;
    for (const BodyUndo *change = undo->changes; change < undo->changes + undo->count; change++) {
        const ObjectDef *def = change->object == NONE ? NULL : room_object(sim->game, sim->room, change->object);
        if (!def || !object_read(sim->world, def)->solid) {
            continue;
        }
        MovingSolid pusher = pusher_of(sim, change->object, change->before.pos);
        if (in_the_way(&pusher, leader_form(sim->game, sim->world), was, body) &&
            !make_way(sim, &pusher, NONE, was, body)) {
            *body = sim->world->player.body;
            return;
        }
    }
}

static bool try_displace(Sim *sim, Obj obj, const Body *after) {
    UndoLog undo;
    undo.count = 0;
    if (displace(sim, obj, after, &undo, 0)) {
        for (int32_t i = 0; i < party_followers(&sim->world->party); i++) {
            shove_follower(sim, &undo, &sim->world->followers[i].body);
        }
        return true;
    }
    while (undo.count-- > 0) {
        const BodyUndo *change = &undo.changes[undo.count];
        *change->body = change->before;
        if (change->object != NONE) {
            index_moved(sim, object_get(sim, change->object));
        }
    }
    return false;
}

Moved object_move(Sim *sim, Obj obj, const Move *move) {
    Body body = obj.is->body;
    if (obj.is->trapped || body_rests(&body, move)) {
        return (Moved){0};
    }
    Moved moved = move_body(&(SceneFilter){.sim = sim, .self = obj.index, .pusher = NONE}, &body, move);
    if (try_displace(sim, obj, &body)) {
        return moved;
    }
    obj.is->body.rise = 0;
    return (Moved){.blocked = true, .wall = vunit(vscale(move->walk, -1), move->walk)};
}

bool object_drive(Sim *sim, Obj obj, Vec3 to) {
    Body body = obj.is->body;
    body.pos = to;
    return try_displace(sim, obj, &body);
}

/* `turn` is where +z goes. The box itself does not turn, so a rider is kept from going out over its edge. */
static Vec3 carried_round(Obj obj, Vec3 pos, Vec3 turn) {
    Vec3 from = vflat(vsub(pos, obj.is->body.pos));
    Vec3 to = vmad(vscale(turn, from.z), vright(turn), from.x);
    Vec3 most = vmax(vscale(vflat(obj.def->size), 0.5F), vabs(from));
    return vsub(vmin(vmax(to, vscale(most, -1)), most), from);
}

void object_turn_riders(Sim *sim, Obj obj, float degrees) {
    Vec3 turn = yaw_direction(degrees);
    IdList near;
    sim_objects_near(sim, box_grow(obj_box(obj), 4 * slop_at(obj.is->body.pos)), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        Obj other = object_get(sim, near.ids[i]);
        Body body = other.is->body;
        if (other.type->traits & TRAIT_LOOSE && body.ground == obj.index && !other.is->trapped) {
            SceneFilter filter = {.sim = sim, .self = other.index, .pusher = obj.index};
            shift_body(filter, &body, carried_round(obj, body.pos, turn));
            try_displace(sim, other, &body);
            object_wake(sim, other.index);
        }
    }
    for (int32_t place = 0; place <= party_followers(&sim->world->party); place++) {
        Body *body = party_body(sim->world, place);
        if (body->ground == obj.index) {
            shift_body(member(sim, obj.index), body, carried_round(obj, body->pos, turn));
        }
    }
}
