/* A beat as it is acted out. All of it is a function of the phase's time, so each blow lands on its hit's tick. */
#include "gfx/art.h"
#include "stage/arena/arena.h"
#include "stage/arena/arena_frame.h"
#include "stage/cutout.h"
#include "stage/shadows.h"

#define LUNGE 1.3F        /* from where a melee attacker waits to where it touches */
#define DRAW_BACK (-0.5F) /* of a lunge */
#define STEP_OUT 0.6F     /* of one who throws or casts */
#define JAB 0.3F          /* and how much farther it leans as it lets fly */
#define TELL_TICKS 14.0F  /* the glint, which ends as the lunge begins */
#define FLIGHT_TICKS 22.0F
#define UNBLOCKABLE_TINT 0xFF3050FFU
#define LEAP_HEIGHT 2.4F

enum { LAST_FRAME = 1 << 20 };

/* Where a moment is among a strike's hits. */
typedef struct Swing {
    float reach;   /* 0 at rest, DRAW_BACK when coiled, and 1 on a hit */
    float tell;    /* from 0 to 1 while it shows */
    bool striking; /* from the start of a lunge until it has recovered */
    float ticks;   /* of the wind-up, or of the lunge */
} Swing;

static Swing swing_at(const Beat *beat, float windup, float time) {
    float interval = (float)MAX(beat->interval, 1);
    float landed = clampf(floorf((time - windup) / interval) + 1, 0, (float)beat->hits);
    bool done = landed == (float)beat->hits;
    float span = landed == 0 ? windup : done ? 2 * FOLLOW_THROUGH_TICKS : interval;
    float since = landed == 0 ? time : time - windup - (landed - 1) * interval;
    float lunge = minf(8, span * 0.4F);
    float recovery = landed == 0 ? 0 : minf(14, span * 0.35F);
    float coiling = span - lunge - recovery;
    if (since < recovery) {
        return (Swing){1 - smooth(since / recovery), .striking = true, .ticks = lunge + since};
    }
    if (done) {
        return (Swing){0};
    }
    float late = since - recovery - coiling;
    if (late >= 0) {
        return (Swing){lerp(DRAW_BACK, 1, late * late / (lunge * lunge)), .striking = true, .ticks = late};
    }
    return (Swing){DRAW_BACK * smooth(1 + late / coiling), 1 + late / minf(TELL_TICKS, coiling),
                   .ticks = since - recovery};
}

/* Where `who` would touch `target`. */
static Vec3 contact_of(const ArenaFrame *frame, int32_t who, int32_t target, Vec3 feet) {
    float apart = (frame->spots[target].extent.x + frame->spots[who].extent.x) * 0.41F;
    apart += frame->spots[who].front - frame->spots[who].extent.x / 2;
    return vadd(feet, vec3(-facing(who) * apart, 0, -0.3F));
}

static Vec3 home_of(const ArenaFrame *frame, int32_t index) {
    return vraise(frame->spots[index].home, frame->spots[index].altitude);
}

static Vec3 mark_of(const ArenaFrame *frame, int32_t who, int32_t stand) {
    Vec3 home = home_of(frame, who);
    if (stand < STAND_BESIDE) {
        return stand == STAND_HOME ? home : vadd(home, vec3(facing(who) * STEP_OUT, 0, -1));
    }
    Vec3 mark = contact_of(frame, who, stand - STAND_BESIDE, frame->spots[stand - STAND_BESIDE].home);
    mark = vec3(mark.x - facing(who) * LUNGE, minf(home.y, ALTITUDE), mark.z);
    /* Those who walk up to the same fighter form a file. */
    for (int32_t i = 0; i < who; i++) {
        bool partner = in_beat(frame->battle, i) && in_beat(frame->battle, who);
        if (partner || fighter_stand(frame->battle, i) == stand) {
            mark = vadd(mark, vec3(-facing(who) * frame->spots[i].extent.x * 0.85F, 0, -0.45F));
        }
    }
    return mark;
}

static bool is_moving(const Battle *battle, int32_t index) {
    return in_beat(battle, index) && (battle->phase == PHASE_APPROACH || battle->phase == PHASE_RETURN);
}

static float way_gone(const ArenaFrame *frame) {
    return clampf(frame->time / (float)MAX(frame->battle->beat.length, 1), 0, 1);
}

/* How far it has come from its home. */
static Vec3 way_from_home(const ArenaFrame *frame, int32_t index) {
    const Battle *battle = frame->battle;
    Vec3 at = mark_of(frame, index, fighter_stand(battle, index));
    if (is_moving(battle, index)) {
        float way = battle->beat.leaps ? way_gone(frame) : smooth(way_gone(frame));
        at = vlerp(mark_of(frame, index, battle->beat.from), at, way);
    }
    return vsub(at, home_of(frame, index));
}

/* A part that stays in its place goes wherever its owner walks. */
Vec3 stand_of(const ArenaFrame *frame, int32_t index) {
    Vec3 way = way_from_home(frame, index);
    int32_t owner = frame->spots[index].look ? frame->stage->arena->fighters[index].owner : NONE;
    return vadd(home_of(frame, index), owner != NONE && vzero(way) ? way_from_home(frame, owner) : way);
}

float leap_height(const ArenaFrame *frame, int32_t index) {
    return is_moving(frame->battle, index) && frame->battle->beat.leaps ? LEAP_HEIGHT * arch(way_gone(frame)) : 0;
}

static Vec3 middle_of(const ArenaFrame *frame, int32_t index) {
    return vraise(stand_of(frame, index), frame->spots[index].extent.y / 2 * (1 - frame->spots[index].sunk));
}

/* For how long each missile flies, or 0 if the strike has none. */
static float flight_of(const ArenaFrame *frame) {
    const Beat *beat = &frame->battle->beat;
    bool delivered = beat->delivery != DELIVERY_MELEE || !in_beat(frame->battle, beat->who);
    bool shoots = delivered && (beat->hostile || *beat_missile(frame->stage->game, frame->stage->world));
    int32_t shortest = beat->hits > 1 ? MIN(beat->windup, beat->interval) : beat->windup;
    return shoots ? minf(FLIGHT_TICKS, (float)shortest * 0.55F) : 0;
}

/* What is thrown flies in an arc from the hand. What is cast or delayed forms over its target, and drops.
 * What is put off for later goes up and out of sight. */
static void missile_draw(const ArenaFrame *frame, int32_t target, float part) {
    Stage *stage = frame->stage;
    int32_t who = frame->battle->beat.who;
    Vec3 goal = middle_of(frame, target);
    Cutout missile = {.picture = "ui/star", .ticks = stage->ticks, .scale = 1, .over = true};
    if (frame->battle->beat.delivery == DELIVERY_THROW && in_beat(frame->battle, who)) {
        Vec3 hand = vadd(stand_of(frame, who), vec3(facing(who) * JAB, frame->spots[who].extent.y * 0.6F, 0));
        missile.at = vraise(vlerp(hand, goal, part), 1.3F * arch(part));
        missile.lean = facing(who) * 720 * part;
    } else if (target == who && battle_skill(stage->game, frame->battle)->delay > 0 && in_beat(frame->battle, who)) {
        missile.at = vraise(goal, 9 * part);
    } else {
        missile.at = vraise(goal, (frame->spots[target].extent.y / 2 + 2.2F) * (1 - part * part * part));
        missile.scale = smooth(part * 3);
    }
    shadow_add(stage, missile.at, 0.4F, SHADOW_REACH);
    const char *name = beat_missile(stage->game, stage->world);
    if (*name) {
        /* A look turns about its pivot, so the pivot circles the middle. */
        missile.look = name;
        const Look *look = art_look(stage->gfx, name);
        float lean = radians(missile.lean);
        missile.at =
            vmad(missile.at, vec3(sinf(lean), cosf(lean), 0), look->height * missile.scale * (look->pivot[1] - 0.5F));
    }
    cutout_add(stage, missile);
}

void missiles_draw(const ArenaFrame *frame) {
    const Beat *beat = &frame->battle->beat;
    if (frame->battle->phase != PHASE_STRIKE) {
        return;
    }
    float interval = (float)MAX(beat->interval, 1);
    float flight = flight_of(frame);
    float next = maxf(ceilf((frame->time - (float)beat->windup) / interval), 0);
    float until = (float)beat->windup + next * interval - frame->time;
    for (uint32_t targets = beat->targets; targets && next < (float)beat->hits && until < flight;
         targets &= targets - 1) {
        missile_draw(frame, __builtin_ctz(targets), 1 - until / flight);
    }
}

static void play_swing(const ArenaFrame *frame, Swing swing, Cutout *cutout) {
    static const char *const USUAL[] = {
        [DELIVERY_MELEE] = "slash", [DELIVERY_THROW] = "toss", [DELIVERY_CAST] = "freeze"};
    const Beat *beat = &frame->battle->beat;
    const char *own = beat_clip(frame->stage->game, frame->stage->world);
    const char *clip = *own ? own : beat->hostile ? USUAL[beat->delivery] : "cheer";
    if (look_has(frame->stage, cutout->look, "windup")) {
        cutout->clip = swing.striking ? clip : "windup";
        cutout->ticks = (uint32_t)swing.ticks;
    } else {
        cutout->clip = clip;
        cutout->ticks = swing.striking ? LAST_FRAME : 0;
    }
}

static void move_pose(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    const Battle *battle = frame->battle;
    const Beat *beat = &battle->beat;
    float way = way_gone(frame);
    bool far = MAX(beat->from, fighter_stand(battle, index)) >= STAND_BESIDE;
    if (beat->leaps) {
        cutout->clip = way < 0.5F ? "jump" : "fall";
        cutout->at.y += leap_height(frame, index);
        cutout->squash -= 0.12F * arch(way);
        return;
    }
    cutout->clip = "walk";
    cutout->ticks *= 2;
    cutout->at.z -= far ? 1.2F * arch(smooth(way)) : 0;
    cutout->turn += battle->phase == PHASE_RETURN && far ? 180 * smooth(3 * arch(smooth(way))) : 0;
}

static void strike_pose(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    const Beat *beat = &frame->battle->beat;
    Vec3 mark = cutout->at;
    Vec3 ahead = vec3(facing(index), 0, 0);
    Vec3 contact = vmad(mark, ahead, JAB);
    if (beat->delivery == DELIVERY_MELEE && beat->hostile && beat->targets) {
        int32_t target = __builtin_ctz(beat->targets);
        contact = contact_of(frame, index, target, stand_of(frame, target));
        contact.z = minf(contact.z, mark.z);
        contact.x = beat->with ? lerp(mark.x + ahead.x * LUNGE, contact.x, 0.3F) : contact.x;
    }
    Swing swing = swing_at(beat, (float)beat->windup - flight_of(frame), frame->time);
    if (swing.striking || swing.reach < 0 || frame->time == 0) {
        play_swing(frame, swing, cutout);
    }
    /* However far it has to lunge, it draws back only a little. */
    float back = minf(fabsf(contact.x - mark.x), LUNGE);
    cutout->at = swing.reach < 0 ? vmad(mark, ahead, back * swing.reach) : vlerp(mark, contact, swing.reach);
    cutout->lean += ahead.x * 12 * swing.reach;
    cutout->squash -= 0.24F * minf(swing.reach, 0);
    if (beat->hostile && is_foe(index)) {
        Point extent = frame->spots[index].extent;
        cutout_add(frame->stage, (Cutout){.picture = "ui/fx_glint",
                                          .at = vraise(vmad(cutout->at, ahead, extent.x * 0.3F), extent.y * 0.85F),
                                          .scale = 1.7F * arch(swing.tell),
                                          .lean = 90 * swing.tell,
                                          .color = beat->blockable ? COLOR_WHITE : UNBLOCKABLE_TINT,
                                          .over = true});
    }
}

void beat_pose(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    if (is_moving(frame->battle, index)) {
        move_pose(frame, index, cutout);
    } else if (frame->battle->phase == PHASE_STRIKE) {
        strike_pose(frame, index, cutout);
    } else if (!is_foe(index)) {
        play_swing(frame, (Swing){.ticks = frame->time}, cutout);
    }
}
