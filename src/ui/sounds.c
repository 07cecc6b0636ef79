#include "ui/sounds.h"

#include "sim/objects/types.h"
#include "stage/camera.h"

#include <string.h>

enum { BLIP_GAP_US = 50000, STEP_TICKS = 14 };
enum { SOURCE_HUD = 1, SOURCE_FIRST_OBJECT };

#define EARSHOT 25.0F /* where a sound that fades with distance is gone */
/* The camera's long lens keeps it so far back that little would be in earshot, so it listens from no farther than this.
 */
#define LISTENING_DISTANCE 8.5F

/* The same sound twice at once would only be louder. */
static void add_cue(Sounds *sounds, Cue cue) {
    for (Cue *waiting = sounds->queue; waiting < sounds->queue + sounds->count; waiting++) {
        if (strcmp(waiting->name, cue.name) == 0 && waiting->pitch == cue.pitch) {
            waiting->volume = maxf(waiting->volume, cue.volume);
            return;
        }
    }
    if (sounds->count < SOUNDS_MAX && cue.volume > 0) {
        sounds->queue[sounds->count++] = cue;
    }
}

void sounds_add(Sounds *sounds, const char *name) {
    add_cue(sounds, plain_cue(name));
}

static float nearness(const Game *game, const World *world, Vec3 at) {
    Shot shot = shot_of(game, world);
    shot.view.distance = minf(shot.view.distance, LISTENING_DISTANCE);
    return maxf(1 - vdistance(camera_at(shot, (Point){0}).eye, at) / EARSHOT, 0);
}

static bool of_push_rock(const Game *game, const Event *event) {
    return def_type(game, room_object(game, game_room(game, event->room), event->object)) == &PUSH_ROCK;
}

static Cue cue_of(const Game *game, const World *world, const Event *event) {
    const char *name = event_name(event->kind);
    int32_t object = SOURCE_FIRST_OBJECT + event->object;
    switch (event->kind) {
    case EVENT_SOUND:
        return (Cue){.name = event->text, .volume = event->volume, .pitch = event->pitch};
    case EVENT_GOT:
        return plain_cue(event->value == NONE ? "berry" : "pickup");
    case EVENT_PAUSE:
        return (Cue){.name = name, .volume = 0.5F, .pitch = 1};
    case EVENT_HUD_SHOW:
    case EVENT_HUD_HIDE:
        return (Cue){.name = name, .volume = 0.15F, .pitch = 1, .source = SOURCE_HUD};
    case EVENT_STRUCK:
        return of_push_rock(game, event)
                   ? (Cue){.name = name, .volume = 0.6F, .pitch = 0.5F, .source = object, .yields = true}
                   : plain_cue(name);
    case EVENT_THUD:
        return (Cue){.name = name, .volume = 0.4F, .pitch = 1.5F, .source = object};
    case EVENT_SHATTER:
        return (Cue){.name = name, .volume = nearness(game, world, event->at), .pitch = 1};
    default:
        return plain_cue(name);
    }
}

void sounds_tick(Sounds *sounds, const Game *game, const World *world, const Events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        /* All that a skipped cutscene does would sound at once. */
        if (events->items[i].kind == EVENT_SKIP) {
            sounds_add(sounds, "cancel");
            return;
        }
        add_cue(sounds, cue_of(game, world, &events->items[i]));
    }
    /* Not for jump or ability, which players mash. */
    bool in_menu = world->battle.phase == PHASE_MENU;
    bool refused = events->refused[TF_PAUSE] || events->refused[TF_HELP] || (in_menu && events->refused[TF_HUD]);
    /* Switch is also a button to block with. */
    if (refused || (events->refused[TF_SWITCH] && (in_menu || !in_battle(world)))) {
        sounds_add(sounds, "buzz");
    }
    bool stepping = world->player.pose.walking && world->player.body.grounded && !world->paused && !in_battle(world);
    sounds->stride = stepping ? (sounds->stride + 1) % STEP_TICKS : 0;
    if (sounds->stride == STEP_TICKS / 2) {
        sounds_add(sounds, "footstep");
    }
}

Cue sounds_take(Sounds *sounds, int64_t now_us) {
    while (sounds->count) {
        Cue cue = sounds->queue[0];
        memmove(sounds->queue, sounds->queue + 1, (size_t)--sounds->count * sizeof cue);
        if (strcmp(cue.name, "blip") != 0) {
            return cue;
        }
        if (now_us >= sounds->next_blip_us) {
            sounds->next_blip_us = now_us + BLIP_GAP_US;
            return cue;
        }
    }
    return (Cue){0};
}
