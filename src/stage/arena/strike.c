/* A skill as its user acts it out. All of it is a function of the phase's time, so each blow lands on its hit's tick.
 */
#include "gfx/art.h"
#include "stage/arena/arena_frame.h"
#include "stage/cutout.h"
#include "stage/shadows.h"

#define LUNGE 1.3F        /* from where a melee attacker waits to where it touches */
#define DRAW_BACK (-0.5F) /* of a lunge */
#define STEP_OUT 0.9F     /* of one who throws or casts */
#define TELL_TICKS 14.0F  /* the glint, which ends as the lunge begins */
#define FLIGHT_TICKS 22.0F

enum { LAST_FRAME = 1 << 20 };

/* Where a moment is among a skill's hits. */
typedef struct Swing {
    float reach;   /* 0 at rest, DRAW_BACK when coiled, and 1 on a hit */
    float tell;    /* from 0 to 1 while it shows */
    bool striking; /* from the start of a lunge until it has recovered */
    float ticks;   /* of the wind-up, or of the lunge */
} Swing;

static Swing swing_at(const Skill *skill, float windup, float time) {
    float interval = (float)skill->interval;
    float landed = clampf(floorf((time - windup) / interval) + 1, 0, (float)skill->hits);
    bool done = landed == (float)skill->hits;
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

static Vec3 middle_of(const FighterPlace *spot) {
    return vraise(spot->home, spot->altitude + spot->extent.y / 2);
}

/* How much of the way from its place to its mark the actor has come. */
static float way_out(const ArenaFrame *frame) {
    int32_t phase = frame->battle->phase;
    float part = smooth(frame->time / APPROACH_TICKS);
    return phase == PHASE_APPROACH ? part : phase == PHASE_RETURN ? 1 - part : 1;
}

/* Where a melee attacker touches its target, or the front of the line if it hits them all. */
static Vec3 contact_of(const ArenaFrame *frame, const Skill *skill) {
    int32_t actor = frame->battle->actor;
    int32_t index = !aims_at_all(skill) ? frame->battle->target : is_foe(actor) ? 0 : FIRST_FOE;
    while (!frame->spots[index].look && index < FIGHTERS - 1) {
        index++;
    }
    const FighterPlace *target = &frame->spots[index];
    float apart = (target->extent.x + frame->spots[actor].extent.x) * 0.41F;
    return vadd(target->home, vec3(-facing(actor) * apart, target->altitude, -0.3F));
}

/* What is thrown flies in an arc from the hand. What is cast forms over its target, and drops. */
static void missile_draw(const ArenaFrame *frame, const Skill *skill, Vec3 hand, const FighterPlace *target,
                         float part) {
    Stage *stage = frame->stage;
    Vec3 goal = middle_of(target);
    Cutout missile = {.picture = "ui/star", .ticks = stage->ticks, .scale = 1, .over = true};
    if (skill->delivery == DELIVERY_THROW) {
        missile.at = vraise(vlerp(hand, goal, part), 1.3F * arch(part));
        missile.lean = facing(frame->battle->actor) * 720 * part;
    } else {
        missile.at = vraise(goal, (target->extent.y / 2 + 2.2F) * (1 - part * part * part));
        missile.scale = smooth(part * 3);
    }
    shadow_add(stage, missile.at, 0.4F, SHADOW_REACH);
    if (skill->missile) {
        /* A look turns about its pivot, so the pivot circles the middle. */
        missile.look = game_text(stage->game, skill->missile);
        const Look *look = art_look(stage->gfx, missile.look);
        float lean = radians(missile.lean);
        missile.at =
            vmad(missile.at, vec3(sinf(lean), cosf(lean), 0), look->height * missile.scale * (look->pivot[1] - 0.5F));
    }
    cutout_add(stage, missile);
}

static void missiles_draw(const ArenaFrame *frame, const Skill *skill, Vec3 hand, float flight) {
    const Battle *battle = frame->battle;
    float next = maxf(ceilf((frame->time - (float)skill->windup) / (float)skill->interval), 0);
    float until = (float)skill->windup + next * (float)skill->interval - frame->time;
    uint32_t targets =
        aims_at_all(skill) ? battle_targets(frame->stage->game, battle, skill) : 1U << (uint32_t)battle->target;
    for (; targets && next < (float)skill->hits && until < flight; targets &= targets - 1) {
        missile_draw(frame, skill, hand, &frame->spots[__builtin_ctz(targets)], 1 - until / flight);
    }
}

static void play_swing(const ArenaFrame *frame, const Skill *skill, Swing swing, Cutout *cutout) {
    static const char *const USUAL[] = {
        [DELIVERY_MELEE] = "slash", [DELIVERY_THROW] = "toss", [DELIVERY_CAST] = "freeze"};
    const char *usual = aims_at_foes(skill) ? USUAL[skill->delivery] : "cheer";
    const char *clip = skill->clip ? game_text(frame->stage->game, skill->clip) : usual;
    if (look_has(frame->stage, cutout->look, "windup")) {
        cutout->clip = swing.striking ? clip : "windup";
        cutout->ticks = (uint32_t)swing.ticks;
    } else {
        cutout->clip = clip;
        cutout->ticks = swing.striking ? LAST_FRAME : 0;
    }
}

static void tell_draw(const ArenaFrame *frame, Vec3 at, float part) {
    Cutout glint = {.picture = "ui/fx_glint", .at = at, .scale = 1.7F * arch(part), .lean = 90 * part, .over = true};
    cutout_add(frame->stage, glint);
}

void strike_pose(const ArenaFrame *frame, Cutout *cutout) {
    const Battle *battle = frame->battle;
    const Skill *skill = battle_skill(frame->stage->game, battle);
    const FighterPlace *spot = &frame->spots[battle->actor];
    Vec3 ahead = vec3(facing(battle->actor), 0, 0);
    bool melee = skill->delivery == DELIVERY_MELEE && aims_at_foes(skill);
    Vec3 contact = melee ? contact_of(frame, skill) : vadd(vmad(cutout->at, ahead, STEP_OUT), vec3(0, 0, -1));
    Vec3 mark = vmad(contact, ahead, melee ? -LUNGE : -0.3F);
    mark.y = cutout->at.y;
    float way = way_out(frame);
    cutout->at = vadd(vlerp(cutout->at, mark, way), vec3(0, 0, melee ? -1.2F * arch(way) : 0));
    if (battle->phase == PHASE_APPROACH || battle->phase == PHASE_RETURN) {
        cutout->clip = "walk";
        cutout->ticks *= 2;
        cutout->turn += battle->phase == PHASE_RETURN && melee ? 180 * smooth(3 * arch(1 - way)) : 0;
        return;
    }
    if (battle->phase == PHASE_PROMPT) {
        play_swing(frame, skill, (Swing){.ticks = frame->time}, cutout);
        return;
    }
    bool shoots = skill->delivery != DELIVERY_MELEE && (skill->missile || aims_at_foes(skill));
    float flight = shoots ? minf(FLIGHT_TICKS, (float)MIN(skill->windup, skill->interval) * 0.55F) : 0;
    Swing swing = swing_at(skill, (float)skill->windup - flight, frame->time);
    if (swing.striking || swing.reach < 0 || frame->time == 0) {
        play_swing(frame, skill, swing, cutout);
    }
    cutout->at = vlerp(mark, contact, swing.reach);
    cutout->at.y = lerp(mark.y, contact.y, maxf(swing.reach, 0));
    cutout->lean += ahead.x * 12 * swing.reach;
    cutout->squash -= 0.24F * minf(swing.reach, 0);
    if (is_foe(battle->actor) && aims_at_foes(skill)) {
        tell_draw(frame, vraise(vmad(cutout->at, ahead, spot->extent.x * 0.3F), spot->extent.y * 0.85F), swing.tell);
    }
    if (shoots) {
        missiles_draw(frame, skill, vraise(contact, spot->extent.y * 0.6F), flight);
    }
}
