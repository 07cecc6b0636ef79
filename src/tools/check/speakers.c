/* Any name may speak in Yarn, so a slip in one loads, and only loses the portrait. */
#include "compile/records.h"
#include "tools/check/checks.h"

#include <string.h>

enum { LETTERS_PER_SLIP = 4, SLIPS_MAX = 2, COMPARISONS_MAX = 200000 };

/* The first letter must agree, or "Both" would be taken for the moth. */
static bool is_near(const char *speaker, const char *name) {
    size_t slips = MIN(MAX(strlen(speaker), strlen(name)) / LETTERS_PER_SLIP, SLIPS_MAX);
    return g_ascii_tolower(*speaker) == g_ascii_tolower(*name) && edit_distance(speaker, name) <= slips;
}

/* The names and titles that can speak in each room, and after those, the ones that can anywhere. */
static GPtrArray *casts_of(const Mentions *mentions) {
    const Game *game = mentions->draft;
    GPtrArray *casts = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (uint32_t i = 0; i <= game->rooms.count; i++) {
        g_ptr_array_add(casts, g_ptr_array_new());
    }
    EACH_MENTION (name, mentions) {
        bool named = strcmp(name->field->name, "name") == 0 && mention_is_of(name, &OBJECT_DEF_RECORD);
        bool titled = strcmp(name->field->name, "title") == 0 && !mention_is_of(name, &ROOM_RECORD);
        if (name->room != NONE && (named || titled)) {
            g_ptr_array_add(casts->pdata[name->room], (void *)name->text);
        }
    }
    GPtrArray *anywhere = casts->pdata[game->rooms.count];
    g_ptr_array_add(anywhere, "leader");
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        g_ptr_array_add(anywhere, (void *)game_line(game, game_member(game, i)->title));
        g_ptr_array_add(anywhere, (void *)game_text(game, game_member(game, i)->name));
    }
    return casts;
}

static const char *find_near(const GPtrArray *cast, const char *speaker, int *budget) {
    for (guint i = 0; *budget > 0 && i < cast->len; i++, --*budget) {
        if (is_near(speaker, cast->pdata[i])) {
            return cast->pdata[i];
        }
    }
    return NULL;
}

void check_speakers(const Mentions *mentions, CheckResult *verdict) {
    g_autoptr(GPtrArray) casts = casts_of(mentions);
    int budget = COMPARISONS_MAX;
    EACH_MENTION (voice, mentions) {
        if (voice->field->type != FIELD_ACTOR || voice->index > ACTOR_VOICE) {
            continue;
        }
        const char *near = voice->room == NONE ? NULL : find_near(casts->pdata[voice->room], voice->text, &budget);
        near = near ? near : find_near(casts->pdata[casts->len - 1], voice->text, &budget);
        if (near) {
            REPORT(&verdict->warnings, voice,
                   WARNING "nobody here is called '%s', so the line has no portrait; did you mean '%s'?", voice->text,
                   near);
        }
    }
}
