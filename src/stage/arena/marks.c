/* Stars, shields and bubbles. They go with their fighter, and each is a function of its age. */
#include "gfx/art.h"
#include "stage/arena/arena.h"
#include "stage/arena/arena_frame.h"
#include "stage/cutout.h"

#define EFFECT_TICKS 40.0F

typedef struct Flourish {
    const char *picture;
    Color color;
    int count;
    float size;
    float reach, rise; /* how far its pieces spread and climb; one piece alone stays in front of the fighter */
    float life;        /* ticks */
} Flourish;

/* An event may have several rows. */
static const struct {
    EventKind event;
    Flourish mark;
} MARKS[] = {
    {EVENT_DAMAGE, {"ui/fx_impact", COLOR_WHITE, 1, 2, 0, 0, 10}},
    {EVENT_DAMAGE, {"ui/star", COLOR_WHITE, 5, 0.55F, 1.9F, 0.4F, 26}},
    {EVENT_WEAK, {"ui/fx_impact", 0xFF9060FFU, 7, 0.8F, 2.3F, 0, 22}},
    {EVENT_RESISTED, {"ui/shard", 0xD8D2E0FFU, 5, 0.5F, 1.6F, 0, 20}},
    {EVENT_CURE, {"ui/spark", 0xDDF6FCFFU, 6, 0.5F, 1.2F, 1, 28}},
    {EVENT_REVIVE, {"ui/fx_glint", COLOR_WHITE, 9, 0.8F, 1.6F, 2.2F, 46}},
    {EVENT_ESCAPE, {"ui/dust", 0xFFF6E2FFU, 6, 0.9F, 1, 0.2F, 24}},
    {EVENT_BLOCK, {"ui/fx_guard", 0x9FD8FFFFU, 1, 1.4F, 0, 0, 24}},
    {EVENT_SUPER_BLOCK, {"ui/fx_guard", 0xFFD84DFFU, 1, 2.1F, 0, 0, 30}},
    {EVENT_SUPER_BLOCK, {"ui/fx_glint", COLOR_WHITE, 8, 0.6F, 2.8F, 0, 28}},
    {EVENT_HEAL, {"ui/heart", COLOR_WHITE, 5, 0.5F, 1, 1.6F, 40}},
    {EVENT_POINTS, {"ui/leaf", 0x7CC94AFFU, 6, 0.5F, 1, 1.6F, 40}},
    {EVENT_BOOST, {"ui/fx_glint", COLOR_WHITE, 7, 0.6F, 1, 2, 36}},
    {EVENT_AILMENT, {"ui/dust", 0xD9C4FFE0U, 7, 0.6F, 1.5F, 0.4F, 26}},
    {EVENT_VANISH, {"ui/dust", 0xFFF6E2FFU, 9, 1.4F, 1.3F, 0.5F, 32}},
    {EVENT_VANISH, {"ui/star", COLOR_WHITE, 6, 0.6F, 2.4F, 1, 34}},
    {EVENT_SUMMON, {"ui/dust", 0xD9C4FFFFU, 9, 1.3F, 1.4F, 0.3F, 30}},
};

static void mark_draw(Stage *stage, const Flourish *mark, Vec3 middle, float ahead, float part) {
    float spread = 1 - (1 - part) * (1 - part);
    for (int i = 0; i < mark->count; i++) {
        float angle = radians(360 * ((float)i + 0.3F) / (float)mark->count);
        Vec3 at = vraise(vmad(middle, vec3(sinf(angle), cosf(angle), 0), mark->reach * spread), mark->rise * part);
        at.x += mark->count == 1 ? ahead : 0;
        cutout_add(stage, (Cutout){.picture = mark->picture,
                                   .at = at,
                                   .scale = mark->size * minf(0.7F + 2 * part, 1) * (1 - powf(part, 4)),
                                   .lean = mark->count == 1 ? 0 : 50 * sinf(angle) * part,
                                   .color = mark->color,
                                   .over = true});
    }
}

/* Three pictures that drift up from a point, one after another. */
static void drift(Stage *stage, const char *picture, Vec3 from, Vec3 way, float lag) {
    for (int i = 0; i < 3; i++) {
        float part = fmodf(stage_cycle(stage, 110) + lag + (float)i / 3, 1);
        Vec3 at = vmad(from, way, part);
        at.x += 0.2F * sinf(part * 6 + (float)i * 2);
        cutout_add(stage, (Cutout){.picture = picture, .at = at, .scale = 0.65F * sqrtf(arch(part)), .over = true});
    }
}

/* Arrows that climb round a fighter who is charged. Glints could be mistaken for an attack's tell. */
static void aura(Stage *stage, Vec3 feet, Point extent) {
    for (int i = 0; i < 4; i++) {
        float part = fmodf(stage_cycle(stage, 48) + (float)i / 4, 1);
        Vec3 at =
            vadd(feet, vec3(extent.x * (i % 2 ? 1.0F : -1.0F) * (0.42F + 0.05F * (float)i), extent.y * part, -0.2F));
        cutout_add(
            stage,
            (Cutout){
                .picture = "ui/arrow", .at = at, .scale = 0.4F * sqrtf(arch(part)), .lean = -90, .color = 0xFFA62BFFU});
    }
}

/* Stretches a look over a fighter of this extent. */
static void cover(Stage *stage, const char *look, Vec3 feet, Point extent) {
    Point own = look_extent(stage, look);
    float wide = extent.x * 1.15F / own.x;
    float tall = extent.y * 1.2F / own.y;
    cutout_add(stage, (Cutout){.look = look,
                               .at = vadd(feet, vec3(0, 0, -0.1F)),
                               .scale = (wide + tall) / 2,
                               .squash = (wide - tall) / (wide + tall)});
}

void marks_draw(const ArenaFrame *frame, int32_t index, Vec3 feet) {
    Stage *stage = frame->stage;
    Point extent = frame->spots[index].extent;
    Vec3 brow = vraise(feet, extent.y * 0.8F);
    for (size_t i = 0; i < COUNT(MARKS); i++) {
        float part = age_of(frame, index, MARKS[i].event) / MARKS[i].mark.life;
        if (part < 1) {
            mark_draw(stage, &MARKS[i].mark, vraise(feet, extent.y / 2), facing(index) * extent.x * 0.4F, part);
        }
    }
    const Fighter *fighter = &frame->battle->fighters[index];
    if (!is_standing(fighter) || frame->spots[index].sunk > 0.5F) {
        return;
    }
    float lag = 0;
    EACH_STATUS(status, stage->game, fighter) {
        const StatusLook *look = acting_look(stage, index, status);
        if (look && look->drift) {
            g_autofree char *picture = g_strconcat("ui/", game_text(stage->game, look->drift), NULL);
            drift(stage, g_intern_string(picture), brow, vec3(facing(index) * look->drift_ahead, look->drift_up, 0),
                  lag);
            lag += 0.14F;
        }
        if (look && look->cover) {
            cover(stage, game_text(stage->game, look->cover), feet, extent);
        }
    }
    if (fighter_has(stage->game, stage->world, index, STATUS_CHARGE)) {
        aura(stage, feet, extent);
    }
}

/* Each pops up with its middle on its fighter's, plays its `idle` clip from the start, and fades. */
void effects_draw(const ArenaFrame *frame) {
    Stage *stage = frame->stage;
    for (uint32_t i = 0; i < MIN(stage->arena->effect_count, ARENA_EFFECTS); i++) {
        const ArenaEffect *effect = &stage->arena->effects[i];
        float age = stage_age(stage, effect->since);
        if (age >= EFFECT_TICKS) {
            continue;
        }
        Vec3 middle = vec3(0, 1.5F, 0);
        for (const FighterView *view = stage->arena->fighters; view < stage->arena->fighters + FIGHTERS; view++) {
            middle = effect->fighter && view->id == effect->fighter ? vlerp(view->feet, view->head, 0.5F) : middle;
        }
        const Look *look = art_look(stage->gfx, effect->look);
        float scale = smooth(age / 6) * (1 + 0.3F * age / EFFECT_TICKS);
        /* It gives way to an attack that is to be blocked. */
        bool yields = frame->battle->phase == PHASE_STRIKE && battle_threatens(frame->battle);
        float opacity = smooth((EFFECT_TICKS - age) / 14) * (yields ? 0.5F : 1);
        cutout_add(stage, (Cutout){.look = effect->look,
                                   .ticks = (uint32_t)age,
                                   .at = vraise(middle, look->height * scale * (look->pivot[1] - 0.5F)),
                                   .scale = scale,
                                   .color = color_fade(COLOR_WHITE, opacity),
                                   .over = true});
    }
}
