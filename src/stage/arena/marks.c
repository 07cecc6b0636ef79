/* Stars, shields and bubbles. They go with their fighter, and each is a function of its age. */
#include "stage/arena/arena_frame.h"
#include "stage/cutout.h"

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
static void drift(Stage *stage, const char *picture, Vec3 from, Vec3 way) {
    for (int i = 0; i < 3; i++) {
        float part = fmodf(stage_cycle(stage, 110) + (float)i / 3, 1);
        Vec3 at = vmad(from, way, part);
        at.x += 0.2F * sinf(part * 6 + (float)i * 2);
        cutout_add(stage, (Cutout){.picture = picture, .at = at, .scale = 0.65F * sqrtf(arch(part)), .over = true});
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
    EACH_STATUS(status, stage->game, &frame->battle->fighters[index]) {
        const StatusLook *look = &game_status(stage->game, status)->look;
        if (look->drift) {
            drift(stage, game_text(stage->game, look->drift), brow,
                  vec3(facing(index) * look->drift_ahead, look->drift_up, 0));
        }
        if (look->cover) {
            cover(stage, game_text(stage->game, look->cover), feet, extent);
        }
    }
}
