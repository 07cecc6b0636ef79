/* One fighter's pose: what the phase asks of it, then the state that it is in, then what has just happened to it. */
#include "gfx/art.h"
#include "sim/script/show.h"
#include "stage/arena/arena.h"
#include "stage/arena/arena_frame.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/shadows.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

#define HURT_TICKS 22.0F
#define FLIP_TICKS 16.0F
#define POP_TICKS 18.0F /* to appear or to vanish */
#define RUN_OFF 14.0F

#define NO_TURNS_TINT 0xB4AEC6FFU
#define HURT_TINT 0xFF8070FFU

static bool is_choosing(const Battle *battle) {
    return battle->phase >= PHASE_MENU && battle->phase <= PHASE_TARGET;
}

static bool is_acting(const Battle *battle) {
    return battle->phase >= PHASE_APPROACH && battle->phase <= PHASE_RETURN;
}

static void spotlight(Stage *stage, const FighterPlace *spot) {
    float radius = spot->extent.x * (0.68F + 0.03F * stage_wave(stage, 50, 0));
    Vec3 reach = vec3(radius, 0.5F, radius);
    Decal ring = {{vsub(spot->home, reach), vadd(spot->home, reach)},
                  art_texture(stage->gfx, STOCK[STOCK_SPOTLIGHT]),
                  {0, 0, 1, 1},
                  .color = COLOR_WHITE};
    ground_lay(stage->terrain->ground, &ring, stage->lists->films);
}

static void member_pose(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    const Battle *battle = frame->battle;
    const FighterView *view = &frame->stage->arena->fighters[index];
    bool fled = battle->phase == PHASE_OUTRO && battle->result == RESULT_FLED;
    if (battle->phase == PHASE_FLEE || fled) {
        cutout->clip = "walk";
        cutout->ticks *= 3;
        cutout->turn = fled ? 180 : 180 * smooth(frame->time / 8);
        cutout->lean = -9;
        cutout->at.x -= fled ? RUN_OFF * smooth(frame->time / OUTRO_TICKS) : 0;
    } else if (battle->result == RESULT_WON && battle->phase >= PHASE_VICTORY) {
        cutout->clip = "cheer";
        cutout->at.y += 0.45F * maxf(stage_wave(frame->stage, 28, (float)index * 0.4F + 0.5F), 0);
    } else if (battle->foes_turn && is_acting(battle) && battle->block.left > 0) {
        cutout->clip = "block";
        cutout->squash += 0.07F;
    } else if (view->place.now != (float)index) {
        cutout->clip = "walk";
    } else if (!battle->foes_turn && battle->fighters[index].turns == 0 && index != battle->actor) {
        cutout->color = color_multiply(cutout->color, NO_TURNS_TINT);
        cutout->ticks = 0;
        cutout->squash += 0.05F;
    }
}

/* A look without the clip is itself turned over. */
static void lay(const ArenaFrame *frame, int32_t index, const char *clip, float degrees, Cutout *cutout) {
    cutout->clip = clip;
    if (!look_has(frame->stage, cutout->look, clip)) {
        Point extent = frame->spots[index].extent;
        cutout->lean -= facing(index) * degrees;
        cutout->at = vadd(cutout->at, degrees > 90 ? vec3(0, extent.y * 0.9F, 0)
                                                   : vec3(facing(index) * extent.y / 2, extent.x * 0.35F, 0));
    }
}

/* Tints the fighter for each of its ailments, and returns the look that poses it, or NULL. A rigid one wins. */
static const StatusLook *tint_for_ailments(const Game *game, const Fighter *fighter, Cutout *cutout) {
    const StatusLook *posing = NULL;
    EACH_STATUS(status, game, fighter) {
        const StatusLook *look = &game_status(game, status)->look;
        if (look->rigid) {
            cutout->color = look->tinted ? look->tint << 8U | 0xFFU : cutout->color;
            return look;
        }
        if (look->tinted) {
            cutout->color = color_multiply(cutout->color, look->tint << 8U | 0xFFU);
        }
        if (look->clip) {
            posing = look;
        }
    }
    return posing;
}

static void state_pose(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    const Fighter *fighter = &frame->battle->fighters[index];
    const StatusLook *ailing = tint_for_ailments(frame->stage->game, fighter, cutout);
    if (ailing && ailing->rigid) {
        cutout->clip = ailing->clip ? game_text(frame->stage->game, ailing->clip) : cutout->clip;
        cutout->ticks = 0;
    } else if (fighter->hp == 0 && is_foe(index)) {
        cutout->clip = "dizzy";
    } else if (fighter->hp == 0) {
        lay(frame, index, "down", 90, cutout);
    } else if (fighter_has(frame->stage->game, frame->stage->world, index, STATUS_FLIPPED)) {
        lay(frame, index, "flipped", 180, cutout);
        cutout->lean += 5 * stage_wave(frame->stage, 44, 0);
    } else if (ailing) {
        cutout->clip = game_text(frame->stage->game, ailing->clip);
        cutout->ticks /= (uint32_t)ailing->slowdown;
        cutout->squash += ailing->squash + ailing->breath * stage_wave(frame->stage, 120, 0);
    }
}

static void react(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    const Fighter *fighter = &frame->battle->fighters[index];
    float hurt = age_of(frame, index, EVENT_DAMAGE);
    if (hurt < HURT_TICKS) {
        float left = 1 - hurt / HURT_TICKS;
        cutout->clip = fighter_has(frame->stage->game, frame->stage->world, index, STATUS_FLIPPED) ||
                               (fighter->hp == 0 && !is_foe(index))
                           ? cutout->clip
                           : "hurt";
        cutout->color = color_mix(cutout->color, HURT_TINT, left * left * (1 - frame->stage->calm));
        cutout->squash -= 0.2F * left * cosf(hurt * 0.6F);
        cutout->at.x -= facing(index) * 0.5F * arch(left * left);
    }
    float blocked = minf(age_of(frame, index, EVENT_BLOCK), age_of(frame, index, EVENT_SUPER_BLOCK));
    if (blocked < minf(HURT_TICKS, hurt) && can_act(frame->stage->game, fighter)) {
        cutout->clip = "block";
        cutout->at.x -= facing(index) * 0.15F * arch(blocked / HURT_TICKS);
    }
    float flip = age_of(frame, index, EVENT_FLIP) / FLIP_TICKS;
    cutout->at.y += 1.2F * arch(flip);
    cutout->lean += facing(index) * 180 * (1 - smooth(flip));
    cutout->at.y += 0.4F * arch(age_of(frame, index, EVENT_PASS) / FLIP_TICKS);
    float size = fighter->present ? smooth(age_of(frame, index, EVENT_SUMMON) / POP_TICKS)
                                  : 1 - smooth(age_of(frame, index, EVENT_VANISH) / POP_TICKS);
    cutout->scale *= size;
    cutout->turn += 720 * (1 - size);
}

void fighter_draw(const ArenaFrame *frame, int32_t index) {
    Stage *stage = frame->stage;
    const Battle *battle = frame->battle;
    const FighterPlace *spot = &frame->spots[index];
    Cutout cutout = {.look = spot->look,
                     .clip = is_foe(index) && spot->altitude == 0 ? "grounded" : "idle",
                     .ticks = stage->ticks + (uint32_t)index * 11,
                     .at = vraise(spot->home, spot->altitude * (1 + 0.07F * stage_wave(stage, 70, (float)index / 3))),
                     .scale = spot->scale,
                     .turn = is_foe(index) ? 180 : 0,
                     .color = color_opaque(stage->terrain->theme->light)};
    if (battle->phase == PHASE_INTRO) {
        cutout.clip = "walk";
        cutout.at.x -= facing(index) * RUN_OFF * (1 - smooth(frame->time / INTRO_TICKS));
    } else if (index == battle->actor && is_acting(battle)) {
        strike_pose(frame, &cutout);
    } else if (!is_foe(index) && (can_act(stage->game, &battle->fighters[index]) || battle->result == RESULT_FLED)) {
        member_pose(frame, index, &cutout);
    }
    if (index == battle->actor && is_choosing(battle)) {
        spotlight(stage, spot);
    }
    FighterView *view = &stage->arena->fighters[index];
    view->feet = cutout.at;
    view->head = vraise(cutout.at, spot->extent.y);
    state_pose(frame, index, &cutout);
    const char *played = actor_clip(stage->game, stage->world, fighter_actor(battle, index));
    cutout.clip = played ? played : cutout.clip;
    react(frame, index, &cutout);
    cutout_add(stage, cutout);
    shadow_add(stage, view->feet, minf(spot->extent.x * 0.42F, 3) * cutout.scale / spot->scale, SHADOW_REACH);
    marks_draw(frame, index, view->feet);
}
