#include "compile/game_file.h"

#include "compile/abilities/abilities.h"
#include "compile/battle/data_files.h"
#include "compile/lines.h"
#include "compile/moves.h"
#include "compile/origins.h"
#include "compile/records.h"
#include "compile/speakers.h"
#include "compile/statuses.h"
#include "compile/steps.h"
#include "compile/variables.h"
#include "sim/menus/menus.h"

#include <string.h>

enum { ID_MAX = 64 };

static const Field MEMBER_FIELDS[] = {
    {PROP(Member, name, TEXT), .required = true, .doc = "What files call it."},
    {PROP(Member, title, LINE), .doc = "Its name, as players see it; by default `name`."},
    {PROP(Member, look, TEXT), .asset = ASSET_LOOK, .doc = "The name of a look; by default its own name."},
    {PROP(Member, abilities, SET), ABILITY_CHOICES, .doc = "What it can do as the leader."},
    {PROP(Member, fixed, BOOL), .doc = "It stays in the line, and never goes to the bench."},
    {PROP(Member, combat, INLINE), .record = &MEMBER_COMBAT_RECORD},
};
const Record MEMBER_RECORD = {RECORD(Member, MEMBER_FIELDS)};

static const Field ITEM_FIELDS[] = {
    {PROP(Item, name, TEXT), .required = true, .doc = "What files call it."},
    {PROP(Item, title, LINE), .doc = "Its name, as players see it; by default `name`."},
    {PROP(Item, description, LINE), .doc = "A line about it, for players."},
    {PROP(Item, look, TEXT), .asset = ASSET_LOOK, .doc = "The name of a look."},
    {PROP(Item, traits, INLINE), .record = &ITEM_TRAITS_RECORD},
};
const Record ITEM_RECORD = {RECORD(Item, ITEM_FIELDS)};

static const Field MONEY_FIELDS[] = {
    {PROP(Money, title, LINE), .doc = "Its name, as players see it, such as `Coins`."},
    {PROP(Money, look, TEXT), .asset = ASSET_LOOK, .doc = "Its icon, and the look of a `berry` that names none."},
    {KEY("short", Money, too_dear, LINE),
     .doc = "What a party that cannot pay is told. By default it is \"Not enough\" and the `title`."},
};
static const Record MONEY_RECORD = {RECORD(Money, MONEY_FIELDS)};

static const Field GAME_FIELDS[] = {
    {.name = "format", .type = FIELD_OTHER, .required = true, .doc = "The version of the file's format."},
    {.name = "$schema", .type = FIELD_OTHER, .doc = "Where editors find its JSON Schema. Trefoil ignores it."},
    {PROP(Game, id, TEXT), .required = true, .doc = "Names the folder of its saves, so it must never change."},
    {PROP(Game, title, LINE), .doc = "Its name, as players see it."},
    {PROP(Game, title_music, TEXT), .asset = ASSET_MUSIC,
     .doc = "The title screen's track, or `none`; by default the first room's."},
    {PROP(Game, start, ROOM), .required = true, .doc = "The room in which a new game begins."},
    {.name = "data",
     .type = FIELD_OTHER,
     .doc = "Whether the files in `data/` add to its items, enemies, statuses and moves."},
    {.name = "events", .type = FIELD_OTHER, .doc = "Named lists of steps that any room can run."},
};
const Record GAME_RECORD = {RECORD(Game, GAME_FIELDS)};

static const Field DATA_FILE_FIELDS[] = {
    {.name = "format", .type = FIELD_OTHER, .required = true, .doc = "The version of the file's format."},
    {.name = "$schema", .type = FIELD_OTHER, .doc = "Where editors find its JSON Schema. Trefoil ignores it."},
};
const Record DATA_FILE_RECORD = {RECORD(Game, DATA_FILE_FIELDS)};

/* The first LIST_COUNT are those that a data file can continue. */
enum { LIST_COUNT = 4 };
static const Field SETUP_FIELDS[] = {
    {PROP(Game, items, OTHER), .list = true, .record = &ITEM_RECORD, .doc = "What the party can carry."},
    {PROP(Game, enemies, OTHER), .list = true, .record = &ENEMY_DEF_RECORD, .doc = "What the party can fight."},
    {PROP(Game, statuses, OTHER), .list = true, .record = &STATUS_RECORD,
     .doc = "Ailments, badges and natures; see [Statuses](statuses.md)."},
    {PROP(Game, moves, OTHER), .list = true, .record = &NAMED_MOVE_RECORD,
     .doc = "Skills with a name, which members, items, enemies and statuses can share."},
    {PROP(Game, members, OTHER), .list = true, .record = &MEMBER_RECORD, .doc = "Everyone who can be in the party."},
    {PROP(Game, party, MEMBER), .list = true, .doc = "The members at the start, leader first; by default all."},
    {PROP(Game, abilities, SET), ABILITY_CHOICES, .doc = "Those unlocked at the start; by default all."},
    {NESTED(Game, ability_texts, ABILITY_TEXT_RECORD), .list = true,
     .doc = "The game's own words for abilities; see [Abilities](abilities.md)."},
    {NESTED(Game, tuning, TUNING_RECORD), .doc = "Numbers that replace the defaults."},
    {PROP(Game, help_speaker, MEMBER), .doc = "The member who says the help text."},
    {PROP(Game, no_help, STEPS), .initial = "Nothing much to say about this place.",
     .doc = "What the help input says in a room without help."},
    {NESTED(Game, level_options, LEVEL_OPTION_RECORD), .list = true,
     .doc = "Up to " QUOTED(OPTIONS_MAX) " options, of which the player picks one at each new level."},
    {NESTED(Game, money, MONEY_RECORD), .doc = "What players see in place of berries. Files still call it `berries`."},
    {PROP(Game, flee, COMMAND), .initial = "{type: tapping_key}", .doc = "The command for fleeing a battle."},
    {PROP(Game, battle_music, TEXT), .asset = ASSET_MUSIC,
     .doc = "The track of battles, or `none`; by default the room's plays on."},
    {PROP(Game, tools, BOOL), .initial = "true", .doc = "Whether players have rewind and the other practice tools."},
    {.name = "prefabs",
     .type = FIELD_OTHER,
     .doc = "Named groups of solids, objects, scenery and patches that rooms place."},
    {.name = "flags", .type = FIELD_OTHER, .doc = "Starting values of flags and counters."},
};
const Record SETUP_RECORD = {RECORD(Game, SETUP_FIELDS)};
const Record LISTS_RECORD = {.fields = SETUP_FIELDS, .count = LIST_COUNT, .size = sizeof(Game)};

/* No file has this key, so it is always its default. */
static const Field LEVEL_FIELDS[] = {{PROP(Game, level_step, THREAD), .initial = "[{xp: 0}]"}};
static const Record LEVEL_RECORD = {RECORD(Game, LEVEL_FIELDS)};

static const char DEFAULT_MEMBERS[] =
    "- name: bee\n"
    "  title: Bee\n"
    "  abilities: [help, toss, halt, fly]\n"
    "  hp: 7\n"
    "  basic: {title: Toss, description: 'Hits any foe, and knocks a flier down.', windup: 18,\n"
    "    delivery: throw, missile: boomerang, clip: toss, reaches_air: true, grounds: true,\n"
    "    command: {type: random_press_bar}}\n"
    "  skills:\n"
    "  - {title: Ricochet, description: 'Three light hits on any foe, past its defence.', cost: 3, windup: 18,\n"
    "    delivery: throw, missile: boomerang, clip: toss, reaches_air: true, grounds: true,\n"
    "    power: -1, hits: 3, interval: 20, pierces: true, command: {type: long_random_bar, need: 3}}\n"
    "  - {title: Honey Drop, description: 'Restores 4 health to a friend, and cures poison.', cost: 2, windup: 18,\n"
    "    target: ally, delivery: cast, clip: cheer, heal: 4, cures: [poison], command: {type: multi_press_bar}}\n"
    "- name: beetle\n"
    "  title: Beetle\n"
    "  abilities: [help, slash, dash, horn_dash, dig]\n"
    "  hp: 9\n"
    "  basic: {title: Horn, description: 'Hits the front foe, and can turn it over.', windup: 15,\n"
    "    target: front_foe, delivery: melee, clip: slash, flips: true,\n"
    "    command: {type: hold_key_countdown, timer: 20, points: 4, key: down}}\n"
    "  skills:\n"
    "  - {title: Plough, description: 'Charges through every foe on the ground.', cost: 4, windup: 15,\n"
    "    target: all_foes, delivery: melee, clip: dash, flips: true, command: {type: multi_press_bar, timer: 50}}\n"
    "- name: moth\n"
    "  title: Moth\n"
    "  abilities: [help, freeze, icicle, shield]\n"
    "  hp: 7\n"
    "  basic: {title: Icicle, description: 'Hits any foe on the ground.', windup: 20,\n"
    "    delivery: cast, missile: icicle, clip: freeze, command: {type: random_press_key_timer}}\n"
    "  skills:\n"
    "  - {title: Cold Snap, description: 'Hits any foe, and freezes it for a turn.', cost: 3, windup: 20,\n"
    "    delivery: cast, missile: icicle, clip: freeze, reaches_air: true, inflicts: [freeze], turns: 1,\n"
    "    command: {type: crosshairs, speedup: 8}}\n";
enum { DEFAULT_HELP_SPEAKER = 1 };

static int32_t title_or_name(Loader *loader, int32_t title, const Table *table, int32_t index) {
    return title != NONE ? title : add_title(loader, table->names->pdata[index]);
}

static void declare_all(Loader *loader, Table *table, Node list) {
    for (uint32_t i = 0; i < list.count; i++) {
        IN_FILE_OF(loader, &list.items[i]);
        table_declare(table, &loader->reader, node_given(&list.items[i], "name"));
    }
}

static void read_members(Loader *loader, Node list) {
    if (list.count > MEMBERS_MAX) {
        reader_problem(&loader->reader, &list, "there are more than %d 'members'", MEMBERS_MAX);
    }
    for (int32_t i = 0; i < (int32_t)list.count; i++) {
        Member member = {0};
        if (read_record(&loader->reader, &list.items[i], "a member", &MEMBER_RECORD, &member)) {
            check_abilities(loader, &list.items[i], member.abilities);
        }
        if (strcmp(loader->members.names->pdata[i], "leader") == 0) {
            reader_problem(&loader->reader, &list.items[i], "'leader' means whoever leads, so it cannot name a member");
        }
        member.title = title_or_name(loader, member.title, &loader->members, i);
        member.look = member.look ? member.look : member.name;
        *TABLE_ROW(&loader->members, Member, i) = member;
        note_origin(loader, &loader->game.members, sizeof(Member), (uint32_t)i, &list.items[i]);
    }
}

static void read_items(Loader *loader, Node list) {
    for (int32_t i = 0; i < (int32_t)list.count; i++) {
        IN_FILE_OF(loader, &list.items[i]);
        Item item = {0};
        read_record(&loader->reader, &list.items[i], "an item", &ITEM_RECORD, &item);
        item.title = title_or_name(loader, item.title, &loader->items, i);
        item.read = TABLE_ROW(&loader->items, Item, i)->read;
        *TABLE_ROW(&loader->items, Item, i) = item;
        note_origin(loader, &loader->game.items, sizeof(Item), (uint32_t)i, &list.items[i]);
    }
}

static void read_enemies(Loader *loader, Node list) {
    for (int32_t i = 0; i < (int32_t)list.count; i++) {
        IN_FILE_OF(loader, &list.items[i]);
        EnemyDef enemy = {0};
        read_record(&loader->reader, &list.items[i], "an enemy", &ENEMY_DEF_RECORD, &enemy);
        enemy.title = title_or_name(loader, enemy.title, &loader->enemies, i);
        *TABLE_ROW(&loader->enemies, EnemyDef, i) = enemy;
        note_origin(loader, &loader->game.enemies, sizeof(EnemyDef), (uint32_t)i, &list.items[i]);
    }
}

/* Nothing after the colon is an empty list, and null is the default. */
static bool is_left_out(const Node *node) {
    return !node || (node_is_null(node) && *node->text);
}

static void read_party(Loader *loader, const Node *map) {
    Reader *reader = &loader->reader;
    const Node *node = node_get(map, "party");
    Span *party = &loader->game.party;
    if (is_left_out(node)) {
        g_autoptr(GArray) everyone = g_array_new(false, false, sizeof(int32_t));
        for (guint i = 0; i < loader->members.rows->len; i++) {
            g_array_append_val(everyone, i);
        }
        *party = reader_add_array(reader, everyone);
        node = node_get(map, "members");
    }
    if (party->count == 0 || (party->count > PARTY_MAX && !loader->game.tuning.line_size)) {
        reader_problem(reader, node,
                       party->count ? "'party' has more than %d members" : "'party' is empty; it takes 1 to %d members",
                       PARTY_MAX);
        return;
    }
    const int32_t *members = reader_at(reader, party->offset);
    int32_t fixed = 0;
    for (uint32_t i = 0; i < party->count; i++) {
        fixed += members[i] != NONE && TABLE_ROW(&loader->members, Member, members[i])->fixed;
        for (uint32_t before = 0; before < i; before++) {
            if (members[i] != NONE && members[i] == members[before]) {
                reader_problem(reader, node, "'%s' is repeated in 'party'",
                               (const char *)loader->members.names->pdata[members[i]]);
                break;
            }
        }
    }
    if (loader->game.tuning.line_size && fixed > loader->game.tuning.line_size) {
        reader_problem(reader, node, "'party' has more 'fixed' members than the 'line_size' of %d",
                       loader->game.tuning.line_size);
    }
}

static void read_level_options(Loader *loader, const Node *map) {
    Game *game = &loader->game;
    game->level_step = NONE;
    if (game->level_options.count > OPTIONS_MAX) {
        reader_problem(&loader->reader, node_get(map, "level_options"), "there are more than %d 'level_options'",
                       OPTIONS_MAX);
    } else if (game->level_options.count) {
        read_fields(&loader->reader, map, "a game", &LEVEL_RECORD, game);
    }
}

static void name_shortage(Loader *loader, Money *money) {
    if (money->title != NONE && money->too_dear == NONE) {
        Text title = g_array_index(loader->lines, Line, money->title).text;
        g_autofree char *text = g_strdup_printf("Not enough %s.", (const char *)reader_at(&loader->reader, title));
        money->too_dear = add_line(loader, text);
    }
}

void read_setup(Loader *loader, const Node *map, const Node *events) {
    Game *game = &loader->game;
    loader->setup_file = loader->file;
    const Node *members = node_given(map, "members");
    g_autoptr(Document) defaults =
        members ? NULL : document_parse("members", DEFAULT_MEMBERS, strlen(DEFAULT_MEMBERS), loader->reader.problems);
    Node cast = node_as_list(defaults ? &defaults->root : members);
    Node items = gather_list(loader, map, "items");
    Node enemies = gather_list(loader, map, "enemies");
    Node moves = gather_list(loader, map, "moves");
    Node statuses = gather_list(loader, map, "statuses");
    /* Any of these may name any other. */
    declare_all(loader, &loader->members, cast);
    declare_all(loader, &loader->items, items);
    declare_all(loader, &loader->enemies, enemies);
    declare_statuses(loader, statuses);
    declare_moves(loader, moves);
    read_flags(loader, node_given(map, "flags"));
    declare_speakers(&loader->speakers, cast, true);
    read_events(loader, events, &loader->events);
    read_statuses(loader, statuses);
    read_moves(loader, moves);
    /* No file has the default members' lines. */
    Text file = loader->file;
    ReadObserver *observer = loader->reader.problems->observer;
    loader->file = defaults ? 0 : file;
    loader->reader.problems->observer = defaults ? NULL : observer;
    read_members(loader, cast);
    loader->file = file;
    loader->reader.problems->observer = observer;
    read_items(loader, items);
    read_enemies(loader, enemies);
    read_fields(&loader->reader, map, "a game", &SETUP_RECORD, game);
    read_party(loader, map);
    give_script_abilities(loader);
    read_level_options(loader, map);
    name_shortage(loader, &game->money);
    if (is_left_out(node_get(map, "abilities"))) {
        game->abilities = all_abilities(game);
    }
    if (game->help_speaker == NONE) {
        game->help_speaker = members ? 0 : DEFAULT_HELP_SPEAKER;
    }
}

static bool is_safe_id(const char *id) {
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    return g_ascii_isalnum(*id) && !id[length] && length <= ID_MAX;
}

void read_game_file(Loader *loader, const Node *map) {
    Reader *reader = &loader->reader;
    check_keys(reader, map, "a game", (const Record *[]){&GAME_RECORD, &SETUP_RECORD, NULL});
    read_fields(reader, map, "a game", &GAME_RECORD, &loader->game);
    const Node *id = node_given(map, "id");
    if (id && id->kind == NODE_SCALAR && !is_safe_id(id->text)) {
        reader_expected(reader, id, "id", "up to 64 of a-z, 0-9, _ and -, with a letter or digit first");
    }
    const Node *data = node_given(map, "data");
    if (data && !node_bool(data, &(bool){false})) {
        reader_expected(reader, data, "data", "true or false");
    }
    read_setup(loader, map, node_given(map, "events"));
}
