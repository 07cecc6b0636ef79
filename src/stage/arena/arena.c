/* When the arena shows, and what it remembers of events. */
#include "stage/arena/arena.h"

#include "stage/arena/arena_frame.h"
#include "stage/bubbles.h"
#include "stage/cutout.h"
#include "stage/terrain/terrain.h"

#define WIPE_TILE 110.0F

enum {
    INTRO_COVERED = 20, /* the tick at which the wipe hides everything, and the picture changes */
    INTRO_OPEN = 40,
    OUTRO_CLOSING = 8,
    OUTRO_COVERED = 20,
};

void arena_reset(Stage *stage, const World *world) {
    *stage->arena = (Arena){0};
    cast_tick(stage, world, true);
    cast_tick(stage, world, true);
    direction_tick(stage, &world->battle, true);
}

static void hear(Stage *stage, const Battle *battle, const Event *event) {
    Arena *arena = stage->arena;
    if (event->kind == EVENT_EFFECT) {
        ArenaEffect *effect = &arena->effects[arena->effect_count++ % ARENA_EFFECTS];
        effect->fighter = event->fighter == NONE ? 0 : arena->fighters[event->fighter].id;
        effect->since = stage->ticks;
        g_strlcpy(effect->look, event->text, sizeof effect->look);
    } else if (event->kind == EVENT_SHAKE) {
        arena->direction.quake.now = 2 * SHAKE * clampf((float)event->value / 100, 0, 3);
    } else if (battle->phase != PHASE_NONE && event->fighter != NONE) {
        uint32_t *happened = arena->fighters[event->fighter].happened;
        bool blocked = happened[EVENT_BLOCK] == stage->ticks || happened[EVENT_SUPER_BLOCK] == stage->ticks;
        if (event->kind != EVENT_DAMAGE || !blocked) {
            happened[event->kind] = stage->ticks;
            stage->shake.now = event->kind == EVENT_DAMAGE && event->value > 0 ? SHAKE : stage->shake.now;
        }
    }
}

void arena_tick(Stage *stage, const World *world, const Events *events) {
    Arena *arena = stage->arena;
    cast_follow(stage, &world->battle);
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_BATTLE) {
            bool retry = arena->fighters[0].room.now > 0;
            arena_reset(stage, world);
            arena->retry = retry;
        } else {
            hear(stage, &world->battle, event);
        }
    }
    cast_tick(stage, world, world->battle.phase == PHASE_NONE);
    direction_tick(stage, &world->battle, world->battle.phase == PHASE_NONE);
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

void arena_gather(Stage *stage) {
    ArenaFrame frame = {stage, &stage->world->battle, .time = phase_time(stage)};
    /* Looks are measured through the camera's pitch. */
    stage->camera = camera_at((Shot){.view = {0, ARENA_PITCH, 1}}, canvas_size(stage->gfx));
    float left = cast_line_up(&frame, 0, FIRST_FOE);
    float right = cast_line_up(&frame, FIRST_FOE, FIGHTERS);
    direction_aim(&frame, left, right);
    set_draw(stage);
    /* Parts come second, since they follow their owners' poses. */
    for (int parts = 0; parts < 2; parts++) {
        for (int32_t i = 0; i < FIGHTERS; i++) {
            if (frame.spots[i].look && (stage->arena->fighters[i].owner != NONE) == (parts == 1)) {
                fighter_draw(&frame, i);
            }
        }
    }
    missiles_draw(&frame);
    effects_draw(&frame);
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
