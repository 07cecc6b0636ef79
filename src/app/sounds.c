#include "app/sounds.h"

#include <string.h>

enum { BLIP_GAP_US = 50000, STEP_TICKS = 14 };

void sounds_add(Sounds *sounds, const char *name) {
    for (int i = 0; i < sounds->count; i++) {
        if (strcmp(sounds->queue[i], name) == 0) {
            return;
        }
    }
    if (sounds->count < SOUNDS_MAX) {
        sounds->queue[sounds->count++] = name;
    }
}

static const char *sound_of(const Event *event) {
    switch (event->kind) {
    case EVENT_SOUND:
        return event->text;
    case EVENT_GOT:
        return event->value == NONE ? "berry" : "pickup";
    default:
        return event_name(event->kind);
    }
}

void sounds_tick(Sounds *sounds, const World *world, const Events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        /* All that a skipped cutscene does would sound at once. */
        if (events->items[i].kind == EVENT_SKIP) {
            sounds_add(sounds, "cancel");
            return;
        }
        sounds_add(sounds, sound_of(&events->items[i]));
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

const char *sounds_take(Sounds *sounds, int64_t now_us) {
    while (sounds->count) {
        const char *name = sounds->queue[--sounds->count];
        if (strcmp(name, "blip") != 0) {
            return name;
        }
        if (now_us >= sounds->next_blip_us) {
            sounds->next_blip_us = now_us + BLIP_GAP_US;
            return name;
        }
    }
    return NULL;
}
