/* Loads art, sounds and the font as playing would, with no display and no sound device. */
#include "compile/mentions.h"
#include "compile/records.h"
#include "document/folder.h"
#include "document/text.h"
#include "media/bitmap.h"
#include "media/font.h"
#include "media/look.h"
#include "media/sound_check.h"
#include "media/theme.h"
#include "sim/music.h"
#include "sim/script/steps.h"
#include "strings/translation.h"
#include "tools/check/checks.h"

#include <string.h>

enum { TRIAL_PIXELS = 16 };

static const FileKind KINDS[] = {
    [ASSET_LOOK] = FILE_LOOK,   [ASSET_TEXTURE] = FILE_TEXTURE, [ASSET_THEME] = FILE_THEME,
    [ASSET_SOUND] = FILE_SOUND, [ASSET_MUSIC] = FILE_MUSIC,     [ASSET_PICTURE] = FILE_PICTURE,
    [ASSET_ICON] = FILE_ICON,   [ASSET_POSTER] = FILE_PICTURE,  [ASSET_EMOTE] = FILE_PICTURE,
};

typedef struct Shelf {
    Assets *assets;
    const char *folder; /* the game's, as it was given */
    Folder *own;
    CheckResult *verdict;
    GHashTable *used, *named; /* as check_strays takes them */
    GHashTable *tried;        /* files */
    GHashTable *looks;        /* Look by name; NULL for a broken one */
    SoundCheck sounds;
} Shelf;

/* NULL if it is not found. One of the game's own is noted as used. */
static AssetFile *find(const Shelf *shelf, const char *stem, const char *const *suffixes, bool named) {
    g_autofree char *stored = folder_find(shelf->own, stem, suffixes);
    if (!stored) {
        return assets_find_any(shelf->assets, stem, suffixes);
    }
    g_hash_table_add(shelf->used, g_strdup(stored));
    if (named) {
        g_hash_table_add(shelf->named, g_strdup(stored));
    }
    return asset_file_new(shelf->own, stored);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Adds the names that a folder offers for a kind, or with FILE_KIND_COUNT all that it has. */
static void list_names(Folder *folder, const char *under, FileKind kind, GPtrArray *names) {
    g_autofree char *stored = folder_match(folder, under);
    const GPtrArray *files = stored ? folder_entries(folder, stored) : NULL;
    for (guint i = 0; files && i < files->len; i++) {
        const char *file = files->pdata[i];
        if (kind != FILE_KIND_COUNT && kind != FILE_LOOK) {
            if (file_is(kind, file)) {
                g_ptr_array_add(names, file_stem(file));
            }
        } else if (*file != '.') {
            g_ptr_array_add(names, g_strdup(file));
        }
    }
    g_ptr_array_sort(names, by_name);
}

static char *advice_on(const Shelf *shelf, const char *name, const char *under, FileKind kind) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, true);
    g_autofree char *own = folder_match(shelf->own, under);
    bool elsewhere = own && !folder_holds(shelf->own, own, PATH_FOLDER, NULL);
    if (!problems_full(shelf->verdict->mistakes)) {
        list_names(shelf->own, under, kind, names);
        list_names(assets_defaults(shelf->assets), under, kind, names);
    }
    bool listed = name_index((const char *const *)names->pdata, name) >= 0;
    if (elsewhere || (listed && kind != FILE_LOOK)) {
        return g_strdup("; a link must not lead out of the game's folder");
    }
    return listed ? g_strdup("") : suggestion(name, (const char *const *)names->pdata);
}

static void try_picture(Shelf *shelf, const AssetFile *found) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = asset_bytes(found, &error);
    g_autoptr(Image) image = image_read(file, TRIAL_PIXELS, &error);
    if (!image) {
        problem(shelf->verdict->mistakes, found->shown, 0,
                "it cannot be drawn (%s); save it again as SVG, PNG, JPEG or WebP", error->message);
    } else if (bitmap_header(file).format == BITMAP_NONE) {
        check_svg(found->shown, file, shelf->verdict);
    }
}

static void try_sound(Shelf *shelf, FileKind kind, const AssetFile *found) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = asset_bytes(found, &error);
    if (!sound_check(&shelf->sounds, file, kind == FILE_MUSIC, &error)) {
        problem(shelf->verdict->mistakes, found->shown, 0,
                "it cannot be played (%s); save it again as WAV, Ogg Vorbis, FLAC, Opus or MP3", error->message);
    }
}

static bool is_new(Shelf *shelf, const AssetFile *found) {
    return g_hash_table_add(shelf->tried, g_strdup(found->shown));
}

static void try_frame(Shelf *shelf, const char *look, const char *file, const Node *frame) {
    g_autofree char *under = g_strconcat("looks/", look, "/", NULL);
    g_autofree AssetFile *found = find(shelf, under, (const char *const[]){frame->text, NULL}, true);
    if (!found) {
        g_autofree char *advice = advice_on(shelf, frame->text, under, FILE_KIND_COUNT);
        problem(shelf->verdict->mistakes, file, frame->line, "there is no file '%s%s'%s", under, frame->text, advice);
    } else if (found->folder == shelf->own && is_new(shelf, found)) {
        try_picture(shelf, found);
    }
}

/* Frames are tried even if the rest of the file has mistakes. Under a second spelling, it is only read. */
static void try_look(Shelf *shelf, const char *name, const AssetFile *found) {
    g_auto(Problems) repeated = {0};
    bool first = is_new(shelf, found);
    Problems *mistakes = first ? shelf->verdict->mistakes : &repeated;
    Document *document = asset_document(found, mistakes);
    const Node *clips = document ? node_get(&document->root, "clips") : NULL;
    for (uint32_t i = 0; first && clips && clips->kind == NODE_MAP && i < clips->count; i++) {
        Node frames = node_as_list(node_get(node_value(clips, i), "frames"));
        for (uint32_t k = 0; k < frames.count; k++) {
            if (frames.items[k].kind == NODE_SCALAR) {
                try_frame(shelf, name, found->shown, &frames.items[k]);
            }
        }
    }
    g_hash_table_insert(shelf->looks, g_strdup(name), look_read(document, mistakes));
}

static void try_named(Shelf *shelf, const Mentions *mentions);

static void try_theme(Shelf *shelf, const AssetFile *found) {
    Problems *mistakes = shelf->verdict->mistakes;
    g_autoptr(Document) document = asset_document(found, mistakes);
    g_auto(Mentions) mentions = mentions_new();
    mistakes->observer = &mentions.observer;
    theme_free(theme_read(document, mistakes));
    mistakes->observer = NULL;
    try_named(shelf, &mentions);
}

/* `where` is NULL for a name that was found in a folder. */
static void try_asset(Shelf *shelf, FileKind kind, const char *name, const Mention *where) {
    const FileRule *rule = &FILE_RULES[kind];
    g_autofree char *stem = file_kind_stem(kind, name);
    g_autofree AssetFile *found = find(shelf, stem, rule->suffixes, where != NULL);
    if (!found && where) {
        g_autofree char *advice = advice_on(shelf, name, rule->folder, kind);
        REPORT(shelf->verdict->mistakes, where, "unknown %s '%s': there is no %s%s%s", rule->what, name, stem,
               rule->suffixes[0], advice);
    }
    if (found && kind == FILE_LOOK && !g_hash_table_contains(shelf->looks, name)) {
        try_look(shelf, name, found);
    }
    if (!found || kind == FILE_LOOK || !is_new(shelf, found)) {
        return;
    }
    if (kind == FILE_THEME) {
        try_theme(shelf, found);
    } else if (kind == FILE_SOUND || kind == FILE_MUSIC) {
        try_sound(shelf, kind, found);
    } else {
        try_picture(shelf, found);
    }
}

FileKind mention_kind(const Mention *mention) {
    Asset kind = mention->field->asset;
    bool nothing = (kind == ASSET_MUSIC && strcmp(mention->text, NO_MUSIC) == 0) ||
                   (kind == ASSET_POSTER && strcmp(mention->text, NO_PICTURE) == 0);
    return kind != ASSET_NONE && kind != ASSET_CLIP && *mention->text && !nothing ? KINDS[kind] : FILE_KIND_COUNT;
}

static void try_named(Shelf *shelf, const Mentions *mentions) {
    EACH_MENTION (name, mentions) {
        if (mention_kind(name) != FILE_KIND_COUNT) {
            try_asset(shelf, mention_kind(name), name->text, name);
        }
    }
}

/* The game's own files replace defaults that no file names. */
static void try_own(Shelf *shelf) {
    for (FileKind kind = 0; kind < FILE_FONT; kind++) {
        g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
        list_names(shelf->own, FILE_RULES[kind].folder, kind, names);
        for (guint i = 0; i < names->len; i++) {
            try_asset(shelf, kind, names->pdata[i], NULL);
        }
    }
    g_free(find(shelf, FILE_RULES[FILE_FONT].stem, FILE_RULES[FILE_FONT].suffixes, true));
}

/* The look of each member and enemy, by the Text of its `name`. */
static GHashTable *index_looks(const Game *game) {
    GHashTable *looks = g_hash_table_new(NULL, NULL);
    for (int32_t i = 0; i < (int32_t)game->enemies.count; i++) {
        const EnemyDef *enemy_def = game_enemy(game, i);
        g_hash_table_insert(looks, GUINT_TO_POINTER(enemy_def->name), (void *)game_text(game, enemy_def->look));
    }
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        const Member *member = game_member(game, i);
        g_hash_table_insert(looks, GUINT_TO_POINTER(member->name), (void *)game_text(game, member->look));
    }
    return looks;
}

/* NULL if the name is another thing's. */
static const char *look_named(GHashTable *looks, const Mention *name) {
    return g_hash_table_lookup(looks, GUINT_TO_POINTER(name->name));
}

/* NULL if it may be anyone. */
static const char *look_of_actor(const Game *game, const Mention *actor) {
    if (actor->index <= ACTOR_MEMBER && actor->index > ACTOR_FOE) {
        return game_text(game, game_member(game, ACTOR_MEMBER - actor->index)->look);
    }
    const ObjectDef *def = actor->index >= 0 ? room_object(game, game_room(game, actor->room), actor->index) : NULL;
    return def && def->look ? game_text(game, def->look) : NULL;
}

/* With no `look`, any look of the game will do. */
static void try_clip(Shelf *shelf, const Mention *clip, const char *look) {
    g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(1, NULL, true);
    GHashTableIter each;
    g_hash_table_iter_init(&each, shelf->looks);
    for (void *name, *value; g_hash_table_iter_next(&each, &name, &value);) {
        const Look *found = value;
        if (look && strcmp(name, look) != 0) {
            continue;
        }
        if (!found || g_hash_table_contains(found->clips, clip->text)) {
            return;
        }
        g_autoptr(GList) clips = g_hash_table_get_keys(found->clips);
        for (const GList *link = clips; link; link = link->next) {
            g_ptr_array_add(known, link->data);
        }
    }
    if (known->len) {
        g_ptr_array_sort(known, by_name);
        g_autofree char *advice = suggestion(clip->text, (const char *const *)known->pdata);
        g_autofree char *who = look ? g_strdup_printf("the look '%s' has no", look) : g_strdup("no look here has a");
        REPORT(shelf->verdict->mistakes, clip, "%s clip '%s'%s", who, clip->text, advice);
    }
}

static bool names_fighter(const Mention *name) {
    return name->field == MEMBER_RECORD.fields || name->field == ENEMY_DEF_RECORD.fields ||
           name->field == ITEM_RECORD.fields || name->field == NAMED_MOVE_RECORD.fields;
}

/* The looks that members and objects have without naming one, and then the clips. */
static void try_cast(Shelf *shelf, const Mentions *mentions) {
    const Game *game = mentions->draft;
    g_autoptr(GHashTable) looks = index_looks(game);
    EACH_MENTION (name, mentions) {
        if (name->field == MEMBER_RECORD.fields && look_named(looks, name) == game_text(game, name->name)) {
            try_asset(shelf, FILE_LOOK, name->text, name);
        }
    }
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        try_asset(shelf, FILE_LOOK, game_text(game, game_member(game, i)->look), NULL);
    }
    try_asset(shelf, FILE_LOOK, "npc", NULL);
    const Mention *end = &g_array_index(mentions->all, Mention, mentions->all->len);
    const char *user = NULL; /* the look of whoever's skills are being read */
    EACH_MENTION (clip, mentions) {
        user = names_fighter(clip) ? look_named(looks, clip) : user;
        if (clip->field == PLAY_STEP.args.fields) {
            bool aimed = clip + 1 < end && clip[1].field == &PLAY_STEP.args.fields[1];
            try_clip(shelf, clip, aimed ? look_of_actor(game, clip + 1) : NULL);
        } else if (clip->field->asset == ASSET_CLIP) {
            bool anyones = clip->room != NONE || clip->field == record_field(&STATUS_RECORD, "clip");
            try_clip(shelf, clip, anyones ? NULL : user);
        }
    }
}

#define FONT_LACKS "the font lacks '%s'; put a font.ttf that has it in the game's folder"

/* Those that have not been `seen` before, or NULL. */
static char *lacking_letters(const Font *font, const char *text, GHashTable *seen) {
    GString *lacking = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (!g_unichar_iscntrl(letter) && g_hash_table_add(seen, GUINT_TO_POINTER(letter)) && !font_has(font, letter)) {
            g_string_append_unichar(lacking, letter);
        }
    }
    return g_string_free(lacking, lacking->len == 0);
}

static void try_translation(Shelf *shelf, const Game *game, const char *language, const Font *font, GHashTable *seen) {
    Problems *mistakes = shelf->verdict->mistakes;
    g_autoptr(Translation) translation = translation_load(shelf->own, language, mistakes);
    g_autofree char *stem = file_kind_stem(FILE_STRINGS, language);
    g_autofree char *stored = folder_find(shelf->own, stem, FILE_RULES[FILE_STRINGS].suffixes);
    g_autofree char *path = folder_path(shelf->own, stored);
    g_autofree char *table = translation && stored ? folder_text(shelf->own, stored, mistakes) : NULL;
    g_autofree Game *translated = table ? translation_apply(translation, game) : NULL;
    for (int32_t line = 0; translated && line < (int32_t)translated->lines.count; line++) {
        g_autofree char *lacking = lacking_letters(font, game_line(translated, line), seen);
        bool shown = lacking && !problems_full(mistakes);
        const char *place = shown ? g_utf8_strchr(table, -1, g_utf8_get_char(lacking)) : NULL;
        if (lacking) {
            problem(mistakes, path, place ? text_line(table, place) : 0, FONT_LACKS, lacking);
        }
    }
}

static void try_glyphs(Shelf *shelf, const Mentions *mentions) {
    Problems *mistakes = shelf->verdict->mistakes;
    g_autoptr(GError) error = NULL;
    Font *font = font_new(NULL, &error);
    if (!font) {
        problem(mistakes, "trefoil", 0, "%s", error->message);
        return;
    }
    font_use_own(font, shelf->assets);
    mistakes->count += assets_complaints(shelf->assets); /* of a broken font, and printed already */
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    EACH_MENTION (line, mentions) {
        g_autofree char *lacking = line->field->type == FIELD_LINE ? lacking_letters(font, line->text, seen) : NULL;
        if (lacking) {
            REPORT(mistakes, line, FONT_LACKS, lacking);
        }
    }
    g_autoptr(GPtrArray) languages = g_ptr_array_new_with_free_func(g_free);
    list_names(shelf->own, FILE_RULES[FILE_STRINGS].folder, FILE_STRINGS, languages);
    for (guint i = 0; mentions->draft && i < languages->len; i++) {
        try_translation(shelf, mentions->draft, languages->pdata[i], font, seen);
    }
    font_free(font);
}

void check_art(const char *path, const Mentions *mentions, CheckResult *verdict) {
    g_autoptr(Assets) assets = assets_new(path);
    g_autofree char *folder = folder_of(path);
    g_autoptr(Folder) own = folder_open(folder);
    g_autoptr(GHashTable) used =
        verdict->art ? g_hash_table_ref(verdict->art) : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) named = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) looks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)look_free);
    Shelf shelf = {assets, folder, own, verdict, used, named, tried, looks, {0}};
    try_named(&shelf, mentions);
    try_own(&shelf);
    if (mentions->draft) {
        try_cast(&shelf, mentions);
    }
    try_glyphs(&shelf, mentions);
    /* The part with a mistake may be the one that names a file. */
    if (mentions->draft) {
        check_strays(own, assets_defaults(assets), used, named, mentions->draft->lone, verdict);
    }
    sound_check_clear(&shelf.sounds);
}
