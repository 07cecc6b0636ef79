#include "media/sound_check.h"

#include "media/decode.h"

#include <SDL.h>

bool sound_check(SoundCheck *check, GBytes *file, bool track, GError **error) {
    if (!check->mixing) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        check->mixing = Mix_OpenAudio(MIX_DEFAULT_FREQUENCY, MIX_DEFAULT_FORMAT, 2, 512) == 0;
    }
    Track *music = track ? decode_track(file, error) : NULL;
    Mix_Chunk *sound = track ? NULL : decode_sound(file, error);
    bool decoded = music || sound;
    track_free(music);
    Mix_FreeChunk(sound);
    return decoded;
}

void sound_check_clear(SoundCheck *check) {
    if (check->mixing) {
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    check->mixing = false;
}
