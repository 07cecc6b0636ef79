#include "stage/bubbles.h"

#include "sim/objects/door.h"
#include "sim/objects/nearby.h"
#include "sim/objects/npc.h"
#include "sim/script/show.h"
#include "stage/arena/arena.h"
#include "stage/cutout.h"
#include "stage/objects/objects.h"
#include "stage/terrain/terrain.h"

#define OPEN_STEP 0.14F
#define BUBBLE_SIZE 0.95F
#define FACE_DEPTH 0.8F /* below the top of a look */

struct Bubbles {
    Eased hint, talk; /* how far each has opened */
    int32_t talker;   /* the object that the talk bubble is over */
};

Bubbles *bubbles_new(void) {
    return g_new0(Bubbles, 1);
}

void bubbles_reset(Bubbles *bubbles) {
    bubbles->talk = (Eased){0};
}

void bubbles_tick(Stage *stage, const World *world) {
    bool idle = world_mode(world) == MODE_FIELD && world->player.state == STATE_FREE;
    int32_t npc = idle ? nearest_npc(stage->game, world) : NONE;
    if (npc != NONE && !npc_answers(stage->game, world, npc)) {
        npc = NONE;
    }
    if (stage->bubbles->talk.now == 0 && stage->bubbles->talk.before == 0) {
        stage->bubbles->talker = npc;
    }
    ease_to(&stage->bubbles->talk, npc != NONE && npc == stage->bubbles->talker, OPEN_STEP);
    ease_to(&stage->bubbles->hint, idle && horn_hint(stage->game, world), OPEN_STEP);
}

static void bubble_add(Stage *stage, const char *picture, Vec3 over, float open) {
    float size = BUBBLE_SIZE * open * (1 + 1.6F * open * (1 - open));
    Vec3 at = vmad(over, stage->camera.up, size / 2 + 0.1F + 0.05F * stage_wave(stage, 50, 0));
    cutout_add(stage, (Cutout){.picture = picture, .at = at, .scale = size, .over = true});
}

static bool find_top(const Stage *stage, int32_t actor, Vec3 *top) {
    if (stage->terrain->arena) {
        int32_t fighter = actor_fighter(&stage->world->battle, actor);
        *top = stage->arena->fighters[MAX(fighter, 0)].head;
        return fighter != NONE;
    }
    if (actor <= ACTOR_FOE || !actor_position(stage->game, stage->world, actor, top)) {
        return false;
    }
    if (actor >= 0) {
        *top = object_top(stage, actor);
    } else {
        top->y += look_extent(stage, game_text(stage->game, game_member(stage->game, ACTOR_MEMBER - actor)->look)).y;
    }
    return true;
}

bool stage_actor(const Stage *stage, int32_t actor, Point *on_canvas) {
    Vec3 top;
    bool leader = actor == ACTOR_LEADER;
    return find_top(stage, leader ? ACTOR_MEMBER - stage->world->party.shown[0] : actor, &top) &&
           stage_project(stage, vraise(top, -FACE_DEPTH), on_canvas);
}

static void emote_draw(Stage *stage, Emote emote) {
    Vec3 top;
    if (!emote.bubble || !find_top(stage, emote.actor, &top)) {
        return;
    }
    g_autofree char *picture = g_strconcat("ui/" EMOTE_PREFIX, emote.bubble, NULL);
    top.y += actor_hop(stage->game, stage->world, emote.actor, stage->blend);
    float ticks = minf((float)emote.age - 1 + stage->blend, (float)emote.left + 1 - stage->blend);
    bubble_add(stage, g_intern_string(picture), top, minf(ticks * OPEN_STEP, 1));
}

void bubbles_draw(Stage *stage) {
    const World *world = stage->world;
    const char *look = game_text(stage->game, game_member(stage->game, world->party.shown[0])->look);
    Vec3 leader = stage_position(stage, stage->previous->player.body.pos, world->player.body.pos);
    bubble_add(stage, "ui/bubble_push", vraise(leader, look_extent(stage, look).y), eased(stage, stage->bubbles->hint));
    const ObjectDef *talker =
        stage->bubbles->talker == NONE ? NULL : object_def(stage->game, world, stage->bubbles->talker);
    if (talker && doorway_room(stage->game, talker) == NONE) { /* a doorway has its signpost */
        bool thing = npc_is_thing(stage->game, talker);
        bubble_add(stage, thing ? "ui/bubble_inspect" : "ui/bubble_talk", object_top(stage, stage->bubbles->talker),
                   eased(stage, stage->bubbles->talk));
    }
    emotes_draw(stage);
}

void emotes_draw(Stage *stage) {
    for (int32_t thread = 0; thread < SCRIPT_THREADS; thread++) {
        emote_draw(stage, thread_emote(stage->game, stage->world, thread));
    }
}
