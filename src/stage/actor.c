#include "stage/actor.h"

#include "stage/cutout.h"

#define TURN_STEP 22.5F /* degrees a tick */
#define LANDING_SQUASH 0.18F
#define LEAVING_SQUASH (-0.14F)
#define SQUASH_STEP 0.02F

void actor_play(Actor *actor, const char *clip) {
    actor->clip_ticks = g_strcmp0(actor->clip, clip) == 0 ? actor->clip_ticks + 1 : 0;
    actor->clip = clip;
}

void actor_turn(Actor *actor, bool left) {
    ease_to(&actor->turn, left ? 180 : 0, TURN_STEP);
}

void actor_move(Actor *actor, const Body *body) {
    ease_to(&actor->squash, 0, SQUASH_STEP);
    if (actor->grounded != (bool)body->grounded && (body->grounded || body->rise > 0)) {
        actor->squash.now = body->grounded ? LANDING_SQUASH : LEAVING_SQUASH;
    }
    actor->grounded = body->grounded;
    actor->pos = body->pos;
}

Cutout actor_cutout(const Stage *stage, const Actor *actor, const char *look, Vec3 at) {
    return (Cutout){.look = look,
                    .clip = actor->clip,
                    .ticks = actor->clip_ticks,
                    .at = at,
                    .scale = 1,
                    .turn = eased(stage, actor->turn),
                    .squash = eased(stage, actor->squash)};
}

bool actor_speaks(const World *world, int32_t actor) {
    return world->script.dialogue.line != NONE && world->script.dialogue.speaker == actor;
}
