/* The camera in a battle. It holds everyone, unless a move turns it on one fighter. For a timed press it takes in the
 * attacker and its targets, has come to rest before the tell, and does not quake. */
#include "stage/arena/arena.h"
#include "stage/arena/arena_frame.h"

#define DISTANCE_MIN 17.5F
#define NEARER 1.5F /* than the middle of the arena is the nearest that anyone stands */
#define RISE 0.085F /* of the focus, for each unit of distance */
#define PAN_TICKS 20.0F
#define PROMPT_PAN_TICKS 6.0F /* as long as the prompt takes to slide in */
#define STILL_TICKS 24.0F     /* before a hit that can be blocked */
#define QUAKE_FADE 0.06F

static bool is_timed(const Battle *battle) {
    return battle->phase == PHASE_PROMPT || (battle->phase == PHASE_STRIKE && battle_threatens(battle));
}

void direction_tick(Stage *stage, const Battle *battle, bool at_once) {
    Direction *direction = &stage->arena->direction;
    const Beat *beat = &battle->beat;
    bool directed = battle_in_move(battle) && battle->zoom > 0;
    int32_t focus = directed ? battle->focus : NONE;
    float zoom = directed ? battle->zoom : 0;
    bool same = focus == direction->focus && zoom == direction->zoom;
    uint32_t kept = same ? direction->kept : 0;
    float left = same ? direction->ticks - (float)(stage->ticks - direction->since) : PAN_TICKS;
    float allowed = PAN_TICKS;
    if (is_timed(battle)) {
        kept |= directed ? beat->targets | 1U << (uint32_t)beat->who : 0;
        allowed = battle->phase == PHASE_PROMPT ? PROMPT_PAN_TICKS : (float)beat->windup - STILL_TICKS;
        allowed = clampf(allowed - (float)battle->ticks, 0, PAN_TICKS);
    }
    if (!same || kept != direction->kept || left > allowed) {
        *direction = (Direction){.focus = focus,
                                 .zoom = zoom,
                                 .kept = kept,
                                 .from = direction->drawn,
                                 .drawn = direction->drawn,
                                 .since = stage->ticks,
                                 .ticks = at_once ? 0 : allowed,
                                 .quake = direction->quake};
    }
    bool due = battle->phase == PHASE_PROMPT || (is_timed(battle) && allowed == 0);
    ease_to(&direction->quake, 0, due ? LONG_AGO : maxf(direction->quake.now * QUAKE_FADE, 0.004F));
}

/* The nearest shot from `distance` on that holds x from `left` to `right`, and y up to `top`. It is on `x` for as long
 * as both ends fit. */
static Shot shot_holding(Point spread, float x, float distance, float left, float right, float top) {
    distance = maxf(maxf(distance, top / spread.y), (right - left) / 2 / spread.x + NEARER);
    float half = (distance - NEARER) * spread.x;
    return (Shot){vec3(minf(maxf(x, right - half), left + half), distance * RISE, 0), {0, ARENA_PITCH, distance}};
}

static Shot directed_shot(const ArenaFrame *frame, Shot wide) {
    const Direction *direction = &frame->stage->arena->direction;
    bool focused = direction->focus != NONE && frame->spots[direction->focus].look;
    uint32_t held = direction->kept | (focused ? 1U << (uint32_t)direction->focus : 0);
    float x = focused ? stand_of(frame, direction->focus).x : wide.focus.x;
    float left = x;
    float right = x;
    float low = held ? INFINITY : 0;
    float top = 0;
    for (; held; held &= held - 1) {
        Vec3 feet = stand_of(frame, __builtin_ctz(held));
        Point extent = frame->spots[__builtin_ctz(held)].extent;
        left = minf(left, feet.x - extent.x / 2 - 1);
        right = maxf(right, feet.x + extent.x / 2 + 1);
        low = minf(low, feet.y);
        top = maxf(top, feet.y + extent.y);
    }
    Shot shot = shot_holding(frame->stage->camera.spread, x, wide.view.distance / direction->zoom, left, right,
                             (top - low) * 0.9F);
    shot.focus.y = low + maxf(shot.focus.y, (top - low) * 0.55F);
    shot.focus.y += focused ? 0.6F * leap_height(frame, direction->focus) : 0;
    return shot;
}

void direction_aim(const ArenaFrame *frame, float left, float right) {
    Stage *stage = frame->stage;
    Direction *direction = &stage->arena->direction;
    float top = 0;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const FighterPlace *spot = &frame->spots[i];
        top = maxf(top, (spot->extent.y + spot->altitude) * eased(stage, stage->arena->fighters[i].room));
    }
    Shot shot = shot_holding(stage->camera.spread, 0, DISTANCE_MIN, -left, right, top);
    shot = direction->zoom > 0 ? directed_shot(frame, shot) : shot;
    float age = stage_age(stage, direction->since);
    if (age < direction->ticks && direction->from.view.distance > 0) {
        shot = shot_mix(direction->from, shot, smooth(age / direction->ticks));
    }
    direction->drawn = shot;
    float quake = eased(stage, direction->quake) * (1 - stage->calm);
    shot.focus.x += quake * 0.6F * stage_wave(stage, 7, 0);
    shot.focus.y += maxf(quake, eased(stage, stage->shake) * (1 - stage->calm)) * stage_wave(stage, 5, 0);
    shot.focus = vadd(shot.focus, stage_quake(stage, vec3(1, 0, 0)));
    stage->camera = camera_at(shot, canvas_size(stage->gfx));
}
