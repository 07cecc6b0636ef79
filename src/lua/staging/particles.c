#include "lua/request.h"
#include "sim/script/staging.h"

static const char *name_of_motion(const Game *game, int32_t motion) {
    (void)game;
    return motion <= SPRAY_RING ? SPRAY_MOTIONS[motion] : NULL;
}

static void throw_particles(ApiRequest *request) {
    const ApiValue *arguments = request->arguments;
    const ApiValue *count = request_option(request, ENTRY_SPRAY_COUNT);
    const ApiValue *motion = request_option(request, ENTRY_SPRAY_MOTION);
    const ApiValue *color = request_option(request, ENTRY_SPRAY_COLOR);
    const ApiValue *size = request_option(request, ENTRY_SPRAY_SIZE);
    const ApiValue *spread = request_option(request, ENTRY_SPRAY_SPREAD);
    Spray spray = {.motion = motion->given ? motion->whole : SPRAY_BURST,
                   .count = count->given ? clampi(count->whole, 0, SPRAY_MAX) : SPRAY_USUAL,
                   .color = color->given ? (uint32_t)color->whole : 0xFFFFFF,
                   .size = size->given ? clampf(size->real, 0, 10) : 0.6F,
                   .spread = spread->given ? clampf(spread->real, 0, 10) : 1};
    if (!request->world->script.skipping) {
        emit_script_event(request->sim, spray_event(arguments->text, spray, point_given(request, 1)));
    }
}

const Binding STAGING_BINDINGS[] = {
    {ENTRY_PARTICLES, .run = throw_particles},
    {ENTRY_SPRAY_MOTION_NAME, .type = &(const ValueType){.what = "motion", .name_of = name_of_motion}},
    {0},
};
