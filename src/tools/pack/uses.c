/* Which art and sounds a game uses: what its files name, what those name in turn, and what the front end adds. */
#include "compile/mentions.h"
#include "media/look.h"
#include "media/theme.h"
#include "sim/events.h"
#include "stage/stock.h"
#include "tools/check/checks.h"
#include "tools/pack/pack.h"

#include <string.h>

typedef struct Gathering {
    Assets *assets;
    Uses *uses;
    Urgency urgency;  /* of what is being added. It only grows, so a file keeps the first that it gets. */
    GHashTable *seen; /* the stems that have been looked for */
} Gathering;

/* NULL if it is not found, or was asked for before. Free with g_free. */
static AssetFile *use_file(Gathering *gathering, const char *stem, const char *const *suffixes) {
    bool fresh = g_hash_table_add(gathering->seen, g_strdup(stem));
    AssetFile *found = fresh ? assets_find_any(gathering->assets, stem, suffixes) : NULL;
    if (found) {
        GHashTable *files =
            found->folder == assets_own(gathering->assets) ? gathering->uses->own : gathering->uses->defaults;
        g_autofree char *path = plain_name(found->stored);
        if (!g_hash_table_contains(files, path)) {
            g_hash_table_insert(files, g_steal_pointer(&path), GINT_TO_POINTER(gathering->urgency));
        }
    }
    return found;
}

static void use_clip(Gathering *gathering, const char *look, const Clip *clip) {
    for (uint32_t i = 0; i < clip->count; i++) {
        g_autofree char *file = g_strjoin("/", FILE_RULES[FILE_LOOK].folder, look, clip->frames[i].file, NULL);
        g_free(use_file(gathering, file, (const char *const[]){"", NULL}));
    }
}

static Look *read_look(const AssetFile *found) {
    g_auto(Problems) reported = {0};
    return found ? look_read(asset_document(found, &reported), &reported) : NULL;
}

static void use_frames(Gathering *gathering, const char *name, const AssetFile *found) {
    g_autoptr(Look) look = read_look(found);
    g_autoptr(GList) clips = look ? g_hash_table_get_values(look->clips) : NULL;
    for (const GList *link = clips; link; link = link->next) {
        use_clip(gathering, name, link->data);
    }
}

/* The title screen shows members only standing and as portraits. The rest of the look is still to be added. */
static void use_poses(Gathering *gathering, const char *name) {
    g_autofree char *stem = file_kind_stem(FILE_LOOK, name);
    g_autofree AssetFile *found = use_file(gathering, stem, FILE_RULES[FILE_LOOK].suffixes);
    g_hash_table_remove(gathering->seen, stem);
    g_autoptr(Look) look = read_look(found);
    if (look) {
        use_clip(gathering, name, look_clip(look, "idle"));
        use_clip(gathering, name, look_clip(look, "portrait"));
    }
}

static void use(Gathering *gathering, FileKind kind, const char *name);

/* Tracks come last. */
static void use_mention(Gathering *gathering, const Mention *mention) {
    FileKind kind = mention_kind(mention);
    if (kind != FILE_KIND_COUNT && (kind == FILE_MUSIC) == (gathering->urgency == FOR_MUSIC)) {
        use(gathering, kind, mention->text);
    }
}

static void use_theme(Gathering *gathering, const AssetFile *found) {
    g_auto(Problems) reported = {0};
    g_autoptr(Document) document = asset_document(found, &reported);
    g_auto(Mentions) mentions = mentions_new();
    reported.observer = &mentions.observer;
    theme_free(theme_read(document, &reported));
    EACH_MENTION (mention, &mentions) {
        use_mention(gathering, mention);
    }
}

static void use(Gathering *gathering, FileKind kind, const char *name) {
    g_autofree char *stem = file_kind_stem(kind, name);
    g_autofree AssetFile *found = use_file(gathering, stem, FILE_RULES[kind].suffixes);
    if (found && kind == FILE_LOOK) {
        use_frames(gathering, name, found);
    } else if (found && kind == FILE_THEME) {
        use_theme(gathering, found);
    } else if (found && kind == FILE_TEXTURE) {
        g_autofree char *lip = lip_of(name);
        use(gathering, FILE_TEXTURE, lip);
    }
}

static void use_stock(const char *art, void *gathering) {
    if (strchr(art, '/')) {
        g_free(use_file(gathering, art, FILE_RULES[FILE_PICTURE].suffixes));
    } else {
        use(gathering, FILE_LOOK, art);
        use(gathering, FILE_TEXTURE, art);
    }
}

/* All the defaults of a kind, or the game's own in their place. The title screen does not wait for a battle's. */
static void use_defaults(Gathering *gathering, FileKind kind) {
    const GPtrArray *names = folder_entries(assets_defaults(gathering->assets), FILE_RULES[kind].folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = file_stem(names->pdata[i]);
        bool of_battles = g_str_has_prefix(name, "battle_") || g_str_has_prefix(name, "fx_");
        if (gathering->urgency != FOR_TITLE || !of_battles) {
            use(gathering, kind, name);
        }
    }
}

/* A script can name art while it runs, so any word that it quotes may be a name. */
static void use_quoted_words(Gathering *gathering, const Game *game) {
    g_autoptr(GRegex) quoted = g_regex_new("(?<=[\"'])[\\w-]++(?=[\"'])", G_REGEX_RAW, 0, NULL);
    for (uint32_t i = 0; i < game->scripts.files.count; i++) {
        const char *text = game_text(game, GAME_ARRAY(game, ScriptFile, game->scripts.files)[i].text);
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(quoted, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
            g_autofree char *word = g_match_info_fetch(match, 0);
            for (FileKind kind = 0; kind < FILE_FONT; kind++) {
                if ((kind == FILE_MUSIC) == (gathering->urgency == FOR_MUSIC)) {
                    use(gathering, kind, word);
                }
            }
        }
    }
}

static void use_room(Gathering *gathering, const Game *game, int32_t index) {
    const Room *room = game_room(game, index);
    use(gathering, FILE_THEME, room_theme(game, room));
    stock_each(game, room, use_stock, gathering);
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        use(gathering, FILE_LOOK, game_text(game, game_member(game, i)->look));
    }
}

static void use_first_room(Gathering *gathering, const Game *game, const Mentions *mentions) {
    use_room(gathering, game, game->start);
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        use(gathering, FILE_LOOK, game_text(game, game_item(game, i)->look));
    }
    EACH_MENTION (mention, mentions) {
        if (mention->room == game->start && mention_kind(mention) != FILE_SOUND) {
            use_mention(gathering, mention);
        }
    }
}

static void use_title(Gathering *gathering, const Game *game, const Mentions *mentions) {
    use_defaults(gathering, FILE_PICTURE);
    use(gathering, FILE_PICTURE, "logo");
    use(gathering, FILE_PICTURE, "cover");
    const char *const menu_sounds[] = {event_name(EVENT_CURSOR), event_name(EVENT_CONFIRM), event_name(EVENT_CANCEL),
                                       "buzz"};
    for (size_t i = 0; i < COUNT(menu_sounds); i++) {
        use(gathering, FILE_SOUND, menu_sounds[i]);
    }
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        use_poses(gathering, game_text(game, game_member(game, i)->look));
    }
    g_autofree AssetFile *cover = assets_find(gathering->assets, FILE_PICTURE, "cover");
    if (!cover || game->lone) {
        use_first_room(gathering, game, mentions);
    }
}

static char *title_track(const Assets *assets, const Game *game) {
    Text name = game->title_music ? game->title_music : game_room(game, game->start)->decor.music;
    g_autofree AssetFile *found = name ? assets_find(assets, FILE_MUSIC, game_text(game, name)) : NULL;
    return found ? plain_name(found->stored) : NULL;
}

Uses uses_of(const char *path, const Extensions *extensions) {
    Uses uses = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), NULL};
    g_auto(Mentions) mentions = mentions_new();
    g_auto(Problems) reported = {.observer = &mentions.observer};
    g_autofree Game *game = game_load_extended(path, extensions, &reported);
    if (!game) {
        return uses;
    }
    g_autoptr(Assets) assets = assets_new(path);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Gathering gathering = {assets, &uses, FOR_TITLE, seen};
    use_title(&gathering, game, &mentions);

    gathering.urgency = FOR_PLAY;
    /* Each default sound is the cue of an event or a menu. */
    use_defaults(&gathering, FILE_SOUND);
    use_defaults(&gathering, FILE_PICTURE);
    if (game->enemies.count) {
        stock_each_of_battles(game, use_stock, &gathering);
    }
    for (int32_t i = 0; i < (int32_t)game->rooms.count; i++) {
        use_room(&gathering, game, i);
    }
    for (; gathering.urgency < URGENCY_COUNT; gathering.urgency++) {
        EACH_MENTION (mention, &mentions) {
            use_mention(&gathering, mention);
        }
        use_quoted_words(&gathering, game);
    }
    uses.first_track = title_track(assets, game);
    return uses;
}

void uses_clear(Uses *uses) {
    g_clear_pointer(&uses->own, g_hash_table_unref);
    g_clear_pointer(&uses->defaults, g_hash_table_unref);
    g_clear_pointer(&uses->first_track, g_free);
}
