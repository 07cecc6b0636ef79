/* When the arena shows, who stands where, and the shot that holds them all. */
#include "stage/arena/arena.h"

#include "stage/arena/arena_frame.h"
#include "stage/bubbles.h"
#include "stage/cutout.h"
#include "stage/terrain/terrain.h"

#define NO_MANS_LAND 1.7F /* from the middle to each side's front edge */
#define ALTITUDE 1.7F
#define PITCH 13.0F
#define DISTANCE_MIN 17.5F
#define WIPE_TILE 110.0F

enum {
    INTRO_COVERED = 20, /* the tick at which the wipe hides everything, and the picture changes */
    INTRO_OPEN = 40,
    OUTRO_CLOSING = 8,
    OUTRO_COVERED = 20,
    LONG_AGO = 1000,
};

/* Members keep what the eye has seen of them as the formation turns. */
static void follow_formation(Arena *arena, const Battle *battle) {
    FighterView before[FIRST_FOE];
    memcpy(before, arena->fighters, sizeof before);
    for (int32_t i = 0; i < FIRST_FOE && battle->fighters[i].present; i++) {
        for (int32_t old = 0; old < FIRST_FOE; old++) {
            if (before[old].room.now > 0 && before[old].kind == battle->fighters[i].kind) {
                arena->fighters[i] = before[old];
                break;
            }
        }
    }
}

static void cast_tick(Stage *stage, const Battle *battle, bool at_once) {
    float haste = at_once ? LONG_AGO : 1;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const Fighter *fighter = &battle->fighters[i];
        FighterView *view = &stage->arena->fighters[i];
        bool leaving = !at_once && battle->phase == PHASE_BEAT && view->room.now == 1;
        view->kind = fighter->present ? fighter->kind : view->kind;
        ease_to(&view->room, fighter->present || leaving ? 1 : 0, 0.06F * haste);
        ease_to(&view->place, (float)i, maxf(fabsf(view->place.now - (float)i) * 0.2F, 0.06F) * haste);
        ease_to(&view->flight, fighter->position == POSITION_AIR && fighter->hp > 0 ? 1 : 0, 0.08F * haste);
    }
}

void arena_reset(Stage *stage, const World *world) {
    *stage->arena = (Arena){0};
    cast_tick(stage, &world->battle, true);
    cast_tick(stage, &world->battle, true);
}

void arena_tick(Stage *stage, const World *world, const Events *events) {
    Arena *arena = stage->arena;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_BATTLE) {
            bool retry = arena->fighters[0].room.now > 0;
            arena_reset(stage, world);
            arena->retry = retry;
        } else if (world->battle.phase != PHASE_NONE && event->fighter != NONE) {
            uint32_t *happened = arena->fighters[event->fighter].happened;
            bool blocked = happened[EVENT_BLOCK] == stage->ticks || happened[EVENT_SUPER_BLOCK] == stage->ticks;
            if (event->kind != EVENT_DAMAGE || !blocked) {
                happened[event->kind] = stage->ticks;
                stage->shake.now = event->kind == EVENT_DAMAGE && event->value > 0 ? SHAKE : stage->shake.now;
            }
        }
    }
    follow_formation(arena, &world->battle);
    cast_tick(stage, &world->battle, world->battle.phase == PHASE_NONE);
}

float age_of(const ArenaFrame *frame, int32_t fighter, EventKind kind) {
    uint32_t tick = frame->stage->arena->fighters[fighter].happened[kind];
    return tick ? stage_age(frame->stage, tick) : LONG_AGO;
}

static float phase_time(const Stage *stage) {
    const Battle *before = &stage->previous->battle;
    const Battle *now = &stage->world->battle;
    bool running = before->phase == now->phase && before->ticks == now->ticks - 1;
    return (float)now->ticks - (running ? 1 - stage->blend : 0);
}

bool arena_shows(const Stage *stage) {
    int32_t phase = stage->world->battle.phase;
    return phase == PHASE_INTRO   ? phase_time(stage) >= INTRO_COVERED
           : phase == PHASE_OUTRO ? phase_time(stage) < OUTRO_COVERED
                                  : phase != PHASE_NONE;
}

static FighterPlace spot_of(const Stage *stage, int32_t index) {
    const FighterView *view = &stage->arena->fighters[index];
    if (eased(stage, view->room) == 0) {
        return (FighterPlace){0};
    }
    const EnemyDef *enemy_def = is_foe(index) ? game_enemy(stage->game, view->kind) : NULL;
    Text look = enemy_def ? enemy_def->look : game_member(stage->game, view->kind)->look;
    FighterPlace spot = {.look = game_text(stage->game, look), .scale = enemy_def ? enemy_def->scale : 1};
    Point extent = look_extent(stage, spot.look);
    spot.extent = (Point){extent.x * spot.scale, extent.y * spot.scale};
    spot.altitude = smooth(eased(stage, view->flight)) * ALTITUDE;
    return spot;
}

/* A long line closes up and zigzags. Returns how far it reaches from the middle. */
static float line_up(ArenaFrame *frame, int32_t first, int32_t end) {
    const Stage *stage = frame->stage;
    const FighterView *fighters = stage->arena->fighters;
    float count = 0;
    float widest = 0;
    for (int32_t i = first; i < end; i++) {
        frame->spots[i] = spot_of(stage, i);
        count += eased(stage, fighters[i].room);
        widest = maxf(widest, frame->spots[i].extent.x);
    }
    float crowd = clampf((count - 3) / 4, 0, 1);
    float edge = NO_MANS_LAND;
    for (int32_t i = first; i < end; i++) {
        FighterPlace *spot = &frame->spots[i];
        float place = eased(stage, fighters[i].place);
        float width = (is_foe(i) ? spot->extent.x + 0.35F : widest) * lerp(1, 0.74F, crowd);
        float out = is_foe(i) ? edge + width / 2 : NO_MANS_LAND + (place + 0.5F) * width;
        float passing = clampf((float)i - place, 0, 1); /* the old front goes round behind the rest */
        spot->home = vec3(-facing(i) * out, 0, passing * 1.5F - cosf(radians(180) * place) * lerp(0.35F, 0.55F, crowd));
        edge += width * smooth(eased(stage, fighters[i].room));
    }
    return edge + 1;
}

void arena_gather(Stage *stage) {
    ArenaFrame frame = {stage, &stage->world->battle, .time = phase_time(stage)};
    Point screen = canvas_size(stage->gfx);
    stage->camera = camera_at((Shot){.view = {0, PITCH, DISTANCE_MIN}}, screen);
    float left = line_up(&frame, 0, FIRST_FOE);
    float right = line_up(&frame, FIRST_FOE, FIGHTERS);
    Point spread = stage->camera.spread;
    float distance = maxf(DISTANCE_MIN, (left + right) / 2 / spread.x + 1.5F);
    for (int32_t i = 0; i < FIGHTERS; i++) {
        float top = (frame.spots[i].extent.y + frame.spots[i].altitude) * eased(stage, stage->arena->fighters[i].room);
        distance = maxf(distance, top / spread.y);
    }
    /* The middle is kept in the middle for as long as both ends fit. */
    float half = (distance - 1.5F) * spread.x;
    Vec3 focus = vec3(maxf(right - half, 0) - maxf(left - half, 0), distance * 0.085F, 0);
    focus.y += eased(stage, stage->shake) * (1 - stage->calm) * stage_wave(stage, 5, 0);
    stage->camera = camera_at((Shot){focus, {0, PITCH, distance}}, screen);
    set_draw(stage);
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (frame.spots[i].look) {
            fighter_draw(&frame, i);
        }
    }
    emotes_draw(stage);
}

/* From 0 to 1 as the wipe closes, and on to 2 as it opens. */
static float wipe_progress(const Stage *stage) {
    float time = phase_time(stage);
    if (stage->world->battle.phase == PHASE_INTRO) {
        float closing = stage->arena->retry ? 1 : time / INTRO_COVERED;
        return time < INTRO_COVERED ? closing : 1 + (time - INTRO_COVERED) / (INTRO_OPEN - INTRO_COVERED);
    }
    if (stage->world->battle.phase == PHASE_OUTRO) {
        return time < OUTRO_COVERED ? (time - OUTRO_CLOSING) / (OUTRO_COVERED - OUTRO_CLOSING)
                                    : 1 + (time - OUTRO_COVERED) / (OUTRO_TICKS - OUTRO_COVERED);
    }
    return 0;
}

/* Paper diamonds grow from the sides to the middle, and shrink from the middle to the sides. */
void arena_wipe(Stage *stage) {
    float cover = 1 - fabsf(wipe_progress(stage) - 1);
    if (cover <= 0) {
        return;
    }
    Point screen = canvas_size(stage->gfx);
    canvas_begin(stage->gfx);
    for (int row = 0; (float)(row - 1) * WIPE_TILE / 2 < screen.y; row++) {
        for (int column = 0; (float)(column - 1) * WIPE_TILE < screen.x; column++) {
            Point at = {((float)column + (float)(row % 2) / 2) * WIPE_TILE, (float)row * WIPE_TILE / 2};
            float side = WIPE_TILE * 0.75F * smooth(2.2F * cover - 1 + fabsf(2 * at.x / screen.x - 1));
            if (side > 1) {
                canvas_box(stage->gfx, (Rect){at.x - side / 2, at.y - side / 2, side, side},
                           (BoxStyle){.fill = row % 2 ? 0x56407FFFU : COLOR_INK, .angle = 45});
            }
        }
    }
    canvas_end(stage->gfx);
}

bool stage_fighter(const Stage *stage, int32_t fighter, Point *head, Point *feet) {
    const FighterView *view = &stage->arena->fighters[fighter];
    return stage->terrain->arena && view->room.now > 0 && stage_project(stage, view->head, head) &&
           stage_project(stage, view->feet, feet);
}
