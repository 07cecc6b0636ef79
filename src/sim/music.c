#include "sim/music.h"

#include "sim/script/steps.h"

#include <string.h>

typedef struct MusicStep {
    Text music;
} MusicStep;

static const Field MUSIC_ARGS[] = {
    {PROP(MusicStep, music, TEXT), .asset = ASSET_MUSIC, .required = true,
     .doc = "Changes to `music/NAME.ogg` or `.wav`, or with `none` to silence, and goes on at once. That lasts until "
            "the party leaves the room, or in a battle until that ends."}};

static int32_t run_music(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    World *world = sim->world;
    *(in_battle(world) ? &world->battle.music : &world->music) = ((const MusicStep *)args)->music;
    return STEP_DONE;
}

const StepType MUSIC_STEP = {.args = {RECORD(MusicStep, MUSIC_ARGS)}, .is_talk = true, .run = run_music};

Text find_step_music(const Game *game, const char *name) {
    return find_step_text(game, &MUSIC_STEP, name);
}

static Text either(Text first, Text second) {
    return first ? first : second;
}

static const char *track(const Game *game, Text text) {
    const char *name = game_text(game, text);
    return *name && strcmp(name, NO_MUSIC) != 0 ? name : NULL;
}

static Text room_music(const Game *game, const World *world) {
    return either(world->music, world_room(game, world)->decor.music);
}

Music world_music(const Game *game, const World *world) {
    Text room = room_music(game, world);
    Music music = {.name = track(game, room), .quiet = world->paused};
    if (in_battle(world)) {
        const Battle *battle = &world->battle;
        Text own = either(battle->music, either(encounter_of(game, battle)->music, game->battle_music));
        if (own && strcmp(game_text(game, own), game_text(game, room)) != 0) {
            bool over = battle->phase == PHASE_VICTORY || battle->phase == PHASE_DEFEAT || battle->phase == PHASE_OUTRO;
            music.name = over ? NULL : track(game, own);
            music.from_top = battle->phase == PHASE_INTRO;
        }
    }
    return music;
}

Music title_music(const Game *game, const World *world) {
    return (Music){.name = track(game, either(game->title_music, room_music(game, world)))};
}
