#include "player/preferences.h"

#include <string.h>

Preferences preferences_default(void) {
    Settings settings = settings_default();
    return (Preferences){settings, settings, settings, .kept = false};
}

const char *preferences_open(Preferences *preferences) {
    const char *news = NULL;
    Settings settings = settings_open(&news);
    *preferences = (Preferences){settings, settings, settings, .kept = true};
    return news;
}

void preferences_adopt(Preferences *preferences, const TfSettings *play) {
    if (memcmp(&preferences->now.play, play, sizeof *play) != 0) {
        preferences->now.play = preferences->stored.play = preferences->tried.play = *play;
    }
}

const char *preferences_signal(Preferences *preferences, const Signals *signals) {
    preferences->now.full_screen ^= signals->full_screen;
    if (signals->pad_insists) {
        preferences->now.pads = true;
        return "Pads are on again";
    }
    return signals->pad_ignored ? "Pads are off: to turn them on, hold Start for two seconds and let go" : NULL;
}

bool preferences_store(Preferences *preferences) {
    if (!preferences->kept || memcmp(&preferences->now, &preferences->tried, sizeof(Settings)) == 0) {
        return true;
    }
    g_auto(Problems) problems = {0};
    preferences->tried = preferences->now;
    bool stored = settings_store_changes(&preferences->stored, &preferences->now, &problems);
    problems_report(&problems);
    if (stored) {
        preferences->stored = preferences->now;
    }
    return stored;
}
