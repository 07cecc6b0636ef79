#include "session/reload.h"

#include "document/folder.h"
#include "session/carry.h"

#include <stdio.h>
#include <string.h>

Reload *reload_new(const char *path, GameLoader load, void *user) {
    Reload *reload = g_new(Reload, 1);
    char *folder = folder_of(path);
    *reload = (Reload){
        .folder = folder, .load = load, .user = user, .watch = watch_new(folder), .misfits = g_string_new(NULL)};
    if (watch_trouble(reload->watch)) {
        fprintf(stderr, "trefoil: live reload may miss some files: %s\n", watch_trouble(reload->watch));
    }
    return reload;
}

void reload_free(Reload *reload) {
    if (reload) {
        watch_free(reload->watch);
        problems_clear(&reload->problems);
        g_string_free(reload->misfits, true);
        g_free(reload->folder);
        g_free(reload);
    }
}

static bool same_game(const Game *one, const Game *other) {
    return one->size == other->size && memcmp((const char *)one, (const char *)other, one->size) == 0;
}

static bool load_again(Reload *reload, Session *session, bool begun) {
    problems_clear(&reload->problems);
    g_autofree Game *game = reload->load(reload->user, &reload->problems);
    if (!game || same_game(game, session->game)) {
        return false;
    }
    g_string_truncate(reload->misfits, 0);
    g_autofree World *world =
        begun ? world_carry(session->game, session->world, game, reload->misfits, &reload->problems) : NULL;
    if (begun && !world) {
        return false;
    }
    if (reload->misfits->len) {
        g_auto(Problems) notes = {0};
        problem(&notes, "trefoil", 0, "state that no longer fits its field starts afresh: %s", reload->misfits->str);
        problems_report(&notes);
    }
    session_change_game(session, g_steal_pointer(&game), world);
    return true;
}

FileChange reload_poll(Reload *reload, Session *session, bool begun, int64_t now_us) {
    FileChange change = session->game->tools ? watch_poll(reload->watch, now_us) : CHANGE_NONE;
    /* A missing picture may be what was wrong. */
    if (change == CHANGE_GAME || (change && reload->problems.count)) {
        change = load_again(reload, session, begun) ? CHANGE_GAME : CHANGE_ART;
        fputs(problems_text(&reload->problems), stderr);
    }
    return change;
}
