/* Who stands where when nobody acts: the two lines, heights, and a boss's parts. */
#include "stage/arena/arena.h"
#include "stage/arena/arena_frame.h"

#define NO_MANS_LAND 1.7F /* from the middle to each side's front edge */
#define AWAY_BACK 5.0F
#define AWAY_UP 2.6F
#define AWAY_SPREAD 1.22F /* undoes the perspective that would put it behind its neighbour */
#define AWAY_SIZE 0.75F
#define TRADE_TICKS 18.0F

void cast_follow(Stage *stage, const Battle *battle) {
    FighterView *views = stage->arena->fighters;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const Fighter *fighter = &battle->fighters[i];
        if (!fighter->present || views[i].id == fighter->id) {
            continue;
        }
        int32_t old = 0;
        while (old < FIGHTERS && views[old].id != fighter->id) {
            old++;
        }
        if (old < FIGHTERS) {
            FighterView other = views[i];
            views[i] = views[old];
            views[old] = other;
        }
    }
    for (int32_t i = 0; i < FIGHTERS; i++) {
        FighterView *view = &views[i];
        if (battle->fighters[i].present && view->id != battle->fighters[i].id) {
            *view = (FighterView){
                .id = battle->fighters[i].id, .room = view->room, .place = {(float)i, (float)i}, .size = {1, 1}};
        } else if (is_foe(i) && view->place.now != (float)i) {
            view->place = (Eased){(float)i, (float)i};
            view->moved = stage->ticks;
            view->left = view->home;
        }
    }
}

static float status_scale(const Game *game, const World *world, int32_t index) {
    float scale = 1;
    EACH_STATUS(status, game, &world->battle.fighters[index]) {
        float own = game_status(game, status)->look.scale;
        scale *= own != 1 && status_acts(asker_of(game, world), index, status) ? own : 1;
    }
    return clampf(scale, 0.1F, 10);
}

void cast_tick(Stage *stage, const World *world, bool at_once) {
    const Battle *battle = &world->battle;
    float haste = at_once ? LONG_AGO : 1;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const Fighter *fighter = &battle->fighters[i];
        FighterView *view = &stage->arena->fighters[i];
        uint32_t escaped = view->happened[EVENT_ESCAPE];
        bool running = escaped && (float)(stage->ticks - escaped) < ESCAPE_TICKS;
        bool leaving = !at_once && (battle->phase == PHASE_BEAT || running) && view->room.now == 1;
        ease_to(&view->room, fighter->present || leaving ? 1 : 0, 0.06F * haste);
        ease_to(&view->place, (float)i, maxf(fabsf(view->place.now - (float)i) * 0.2F, 0.06F) * haste);
        float pace = fighter->present ? haste : 0;
        int32_t position = is_standing(fighter) ? fighter->position : POSITION_GROUND;
        /* It comes up to strike, since a blow from under the ground could not be timed. */
        bool strikes = battle->phase == PHASE_STRIKE && in_beat(battle, i);
        ease_to(&view->flight, position == POSITION_AIR ? 1 : 0, 0.08F * pace);
        ease_to(&view->sunk, position == POSITION_UNDERGROUND && !strikes ? 1 : 0, 0.12F * pace);
        ease_to(&view->away, position == POSITION_AWAY ? 1 : 0, 0.05F * pace);
        float size = fighter->present ? status_scale(stage->game, world, i) : 1;
        ease_to(&view->size, size, maxf(fabsf(view->size.now - size) * 0.15F, 0.01F) * pace);
        if (fighter->present) {
            view->id = fighter->id;
            view->kind = fighter->kind;
            view->owner = owner_place(world, i);
            view->look = look_of_fighter(stage->game, battle, i);
        }
    }
}

static FighterPlace spot_of(const Stage *stage, int32_t index) {
    const FighterView *view = &stage->arena->fighters[index];
    if (eased(stage, view->room) == 0) {
        return (FighterPlace){0};
    }
    float away = smooth(eased(stage, view->away));
    FighterPlace spot = {.look = game_text(stage->game, view->look),
                         .scale = is_foe(index) ? game_enemy(stage->game, view->kind)->scale : 1,
                         .altitude = smooth(eased(stage, view->flight)) * ALTITUDE + away * AWAY_UP,
                         .sunk = smooth(eased(stage, view->sunk))};
    spot.scale *= eased(stage, view->size) * lerp(1, AWAY_SIZE, away);
    Point extent = look_extent(stage, spot.look);
    spot.extent = (Point){extent.x * spot.scale, extent.y * spot.scale};
    spot.front = spot.extent.x / 2;
    return spot;
}

/* NONE unless it is a part whose owner is drawn. One with no offset stands in the line, where nothing hides it. */
static int32_t owner_of(const ArenaFrame *frame, int32_t index) {
    const FighterView *view = &frame->stage->arena->fighters[index];
    if (!frame->spots[index].look || view->owner == NONE || !frame->spots[view->owner].look) {
        return NONE;
    }
    Vec3 offset = game_enemy(frame->stage->game, view->kind)->offset;
    return offset.x != 0 || offset.y != 0 || offset.z != 0 ? view->owner : NONE;
}

static Vec3 offset_of(const Stage *stage, int32_t part) {
    const FighterView *view = &stage->arena->fighters[part];
    return vscale(game_enemy(stage->game, view->kind)->offset, eased(stage, stage->arena->fighters[view->owner].size));
}

/* How far a foe and its parts reach before its feet, in x, and behind them, in y. */
static Point reach_of(const ArenaFrame *frame, int32_t foe) {
    Point reach = {frame->spots[foe].extent.x / 2, frame->spots[foe].extent.x / 2};
    Point own = reach;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        if (owner_of(frame, i) == foe) {
            float x = offset_of(frame->stage, i).x;
            float half = frame->spots[i].extent.x / 2;
            float room = smooth(eased(frame->stage, frame->stage->arena->fighters[i].room));
            reach = (Point){maxf(reach.x, lerp(own.x, half - x, room)), maxf(reach.y, lerp(own.y, half + x, room))};
        }
    }
    return reach;
}

/* A long line closes up and zigzags. */
float cast_line_up(ArenaFrame *frame, int32_t first, int32_t end) {
    const Stage *stage = frame->stage;
    FighterView *views = stage->arena->fighters;
    float count = 0;
    float widest = 0;
    for (int32_t i = first; i < end; i++) {
        frame->spots[i] = spot_of(stage, i);
        count += views[i].owner == NONE ? eased(stage, views[i].room) : 0;
        widest = maxf(widest, frame->spots[i].extent.x);
    }
    float crowd = clampf((count - 3) / 4, 0, 1);
    float close = lerp(1, 0.74F, crowd);
    float edge = NO_MANS_LAND;
    for (int32_t i = first; i < end; i++) {
        if (owner_of(frame, i) != NONE) {
            continue;
        }
        float place = eased(stage, views[i].place);
        Point reach = reach_of(frame, i);
        frame->spots[i].front = reach.x;
        float width = (is_foe(i) ? reach.x + reach.y + 0.35F : widest) * close;
        float out = is_foe(i) ? edge + (reach.x + 0.175F) * close : NO_MANS_LAND + (place + 0.5F) * width;
        float passing = clampf((float)i - place, 0, 1); /* the old front goes round behind the rest */
        Vec3 home = vec3(-facing(i) * out, 0, passing * 1.5F - cosf(radians(180) * place) * lerp(0.35F, 0.55F, crowd));
        float away = smooth(eased(stage, views[i].away));
        home = vec3(home.x * lerp(1, AWAY_SPREAD, away), 0, home.z + AWAY_BACK * away);
        float traded = views[i].moved ? smooth(stage_age(stage, views[i].moved) / TRADE_TICKS) : 1;
        frame->spots[i].home = views[i].home = traded < 1 ? vlerp(views[i].left, home, traded) : home;
        edge += width * smooth(eased(stage, views[i].room));
    }
    for (int32_t i = first; i < end; i++) {
        if (owner_of(frame, i) != NONE) {
            const FighterPlace *owner = &frame->spots[views[i].owner];
            Vec3 offset = offset_of(stage, i);
            /* Level with its owner, a part is drawn in front of it. */
            offset.z += AWAY_BACK * smooth(eased(stage, views[i].away)) - 0.05F;
            frame->spots[i].home = views[i].home = vadd(owner->home, vflat(offset));
            frame->spots[i].altitude = owner->altitude + (offset.y > 0 ? offset.y : frame->spots[i].altitude);
        }
    }
    return edge + 1;
}
