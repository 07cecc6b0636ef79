#include "compile/scripts.h"

#include "compile/kit/kit.h"
#include "compile/lines.h"
#include "compile/mentions.h"
#include "compile/records.h"
#include "compile/state/script_state.h"
#include "compile/statuses.h"
#include "compile/steps.h"
#include "compile/variables.h"
#include "strings/line.h"

#include <string.h>

static bool is_script_file(const char *name) {
    return file_is(FILE_SCRIPT, name);
}

static GPtrArray *list_scripts(Folder *folder, const char *room_path, Problems *problems) {
    const FileRule *rule = &FILE_RULES[FILE_SCRIPT];
    g_autofree char *stem = room_path ? file_stem(room_path) : NULL;
    g_autofree char *name = room_path ? g_strconcat(stem, rule->suffixes[0], NULL) : g_strdup(rule->folder);
    char *stored = folder_lookup(folder, name);
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    if (stored) {
        g_ptr_array_add(found, stored);
    }
    if (room_path || !stored) {
        return found;
    }
    /* A game may have a plain file of that name. */
    GPtrArray *inside = folder_holds(folder, stored, PATH_FILE, NULL)
                            ? g_ptr_array_new()
                            : folder_list_if(folder, stored, is_script_file, problems);
    g_ptr_array_unref(found);
    return inside;
}

/* Each field is a variable, so that the solver and objects that watch treat it as they do a counter. */
static void declare_state(Loader *loader) {
    const Record *state = scripts_state(loader->scripts.rows);
    g_autoptr(GArray) variables = g_array_new(false, false, sizeof(int32_t));
    EACH_FIELD (field, state) {
        g_autofree char *name = g_strconcat("state.", field->name, field->type == FIELD_FLOAT ? ".bits" : NULL, NULL);
        int32_t index = variable_start(loader, name, scripts_initial_state(loader->scripts.rows)[variables->len],
                                       field->type != FIELD_BOOL);
        TABLE_ROW(&loader->variables, Variable, index)->read = field->mark != MARK_INCIDENTAL;
        g_array_append_val(variables, index);
    }
    loader->game.scripts.state = reader_add_array(&loader->reader, variables);
}

bool open_scripts(Loader *loader, Folder *folder, const char *room_path) {
    Problems *problems = loader->reader.problems;
    unsigned before = problems->count;
    problems->advise = kit_advice;
    g_autoptr(GPtrArray) names = list_scripts(folder, room_path, problems);
    if (names && names->len > SCRIPT_FILES_MAX) {
        g_autofree char *path = folder_path(folder, NULL);
        problem(problems, path, 0, "it has %u scripts; the most is %d", names->len, SCRIPT_FILES_MAX);
        return false;
    }
    for (guint i = 0; names && i < names->len; i++) {
        const char *name = names->pdata[i];
        ScriptSource source = {g_strdup(name), folder_path(folder, name), folder_text(folder, name, problems), false};
        g_array_append_val(loader->sources, source);
    }
    add_kit_sources(loader->sources, folder, problems);
    if (problems->count != before || !names || names->len == 0) {
        return problems->count == before;
    }
    Game *game = &loader->game;
    const ScriptSource *sources = &g_array_index(loader->sources, ScriptSource, 0);
    guint count = loader->sources->len;
    if (!scripts_load(&loader->scripts, sources, count, game_extensions(game), &OBJECT_DEF_RECORD, problems)) {
        return false;
    }
    g_autoptr(GArray) files = g_array_new(false, false, sizeof(ScriptFile));
    for (guint i = 0; i < count; i++) {
        ScriptFile file = {.name = reader_add_text(&loader->reader, sources[i].name)};
        file.text = reader_add_text(&loader->reader, sources[i].text);
        g_array_append_val(files, file);
    }
    game->scripts.files = reader_add_array(&loader->reader, files);
    memcpy(game->scripts.key, loader->scripts.key, sizeof game->scripts.key);
    game_set_script_rows(game, loader->scripts.rows);
    declare_state(loader);
    return !loader->reader.full;
}

static void enter_script(Loader *loader, uint32_t source) {
    const ScriptFile *files = reader_at(&loader->reader, loader->game.scripts.files.offset);
    loader->file = files[source].name;
    loader->reader.file = g_array_index(loader->sources, ScriptSource, source).path;
}

void read_declarations(Loader *loader, ApiIndex function,
                       void (*read)(Loader *loader, const Declaration *declaration, void *data), void *data) {
    const GArray *declarations = loader->scripts.declarations;
    const char *path = loader->reader.file;
    Text file = loader->file;
    for (guint i = 0; declarations && i < declarations->len; i++) {
        const Declaration *declaration = &g_array_index(declarations, Declaration, i);
        if (declaration->function == function) {
            enter_script(loader, declaration->source);
            read(loader, declaration, data);
        }
    }
    loader->reader.file = path;
    loader->file = file;
}

static void read_list(Loader *loader, const Declaration *declaration, void *lists) {
    int32_t first = read_steps(loader, &declaration->value, NONE);
    g_array_append_val(lists, first);
}

static void read_prompt(Loader *loader, const Declaration *declaration, void *prompts) {
    CommandDef command = {.type = NONE};
    static const Field FIELD = {.name = "prompt", .type = FIELD_COMMAND}; /* `check` keeps its address */
    read_value(&loader->reader, &FIELD, &declaration->value, &command);
    g_array_append_val(prompts, command);
}

static void read_status(Loader *loader, const Declaration *declaration, void *unused) {
    (void)unused;
    read_script_status(loader, &declaration->data);
}

static void read_own_tags(Loader *loader, const Declaration *declaration, void *unused) {
    (void)unused;
    static const Field FIELD = {.name = "tags", .type = FIELD_TAGS}; /* `check` keeps its address */
    read_tags(loader, &FIELD, &declaration->value);
}

static void read_shown_flags(Loader *loader, const Declaration *declaration, void *unused) {
    (void)unused;
    read_line_flags(loader, &declaration->value);
}

const Field STRIKES_WITH_FIELD = {.name = "strikes_with", .type = FIELD_TEXT};

/* The row has these already. This is so that `check` knows of them. */
static void mention_object_keys(Loader *loader, const Declaration *declaration, void *unused) {
    (void)unused;
    static const Field LOOK = {.name = "look", .type = FIELD_TEXT, .asset = ASSET_LOOK};
    static const Field TOP = {.name = "texture", .type = FIELD_TEXT, .asset = ASSET_TEXTURE};
    static const Field SIDE = {.name = "side", .type = FIELD_TEXT, .asset = ASSET_TEXTURE};
    const Field *keys[] = {&LOOK, &TOP, &SIDE, &STRIKES_WITH_FIELD};
    for (size_t i = 0; i < COUNT(keys); i++) {
        Node list = node_as_list(node_get(&declaration->value, keys[i]->name));
        for (uint32_t k = 0; k < list.count; k++) {
            mention_value(&loader->reader, keys[i], &list.items[k], &(Text){0});
        }
    }
}

static ScriptWord read_word(Loader *loader, const ScriptLiteral *literal) {
    Node text = {.quoted = true, .line = literal->line, .text = literal->text};
    ScriptWord word = {.text = reader_add_text(&loader->reader, literal->text), .steps = NONE, .line = NONE};
    enter_script(loader, literal->source);
    if (literal->asset) {
        static const Field SOUND = {.name = "sound", .type = FIELD_TEXT, .asset = ASSET_SOUND};
        static const Field PICTURE = {.name = "particles", .type = FIELD_TEXT, .asset = ASSET_PICTURE};
        mention_value(&loader->reader, literal->asset == ASSET_SOUND ? &SOUND : &PICTURE, &text, &word.text);
    }
    if (!loader->enemies.rows->len) {
        return word;
    }
    if (literal->step) {
        Node pair[] = {{.line = literal->line, .text = literal->step}, text};
        word.steps =
            read_steps(loader, &(Node){.kind = NODE_MAP, .line = literal->line, .count = 1, .items = pair}, NONE);
    }
    if (literal->shown) {
        word.line = add_line(loader, literal->text);
    }
    /* These may be the calls of some other object, so text that could not be a tag is passed over. */
    bool is_word = *literal->text && !literal->text[variable_name_length(literal->text)];
    if (literal->is_tag ? is_word : table_find(&loader->battle_tags, literal->text) != NONE) {
        tag_declare(loader, &text, literal->text, literal->is_value);
    }
    return word;
}

void read_script_parts(Loader *loader) {
    Scripts *scripts = &loader->game.scripts;
    g_autoptr(GArray) lists = g_array_new(false, false, sizeof(int32_t));
    g_autoptr(GArray) prompts = g_array_new(false, false, sizeof(CommandDef));
    g_autoptr(GArray) words = g_array_new(false, false, sizeof(ScriptWord));
    declare_script_variables(loader);
    read_declarations(loader, ENTRY_ON_GAIN, read_gain_rule, NULL);
    read_declarations(loader, ENTRY_STEPS, read_list, lists);
    read_declarations(loader, ENTRY_PROMPT, read_prompt, prompts);
    read_declarations(loader, ENTRY_STATUS, read_status, NULL);
    read_declarations(loader, ENTRY_LINE, read_shown_flags, NULL);
    read_declarations(loader, ENTRY_OBJECT, mention_object_keys, NULL);
    read_declarations(loader, ENTRY_TAGS, read_own_tags, NULL);
    for (guint i = 0; loader->scripts.literals && i < loader->scripts.literals->len; i++) {
        const char *text = g_array_index(loader->scripts.literals, ScriptLiteral, i).text;
        scripts->draws_ropes |= strcmp(text, SCRIPT_API[ENTRY_ROPE].name) == 0;
    }
    const GArray *literals = loader->scripts.literals;
    const char *path = loader->reader.file;
    Text file = loader->file;
    for (guint i = 0; literals && i < literals->len; i++) {
        ScriptWord word = read_word(loader, &g_array_index(literals, ScriptLiteral, i));
        g_array_append_val(words, word);
    }
    loader->reader.file = path;
    loader->file = file;
    scripts->lists = reader_add_array(&loader->reader, lists);
    scripts->prompts = reader_add_array(&loader->reader, prompts);
    scripts->words = reader_add_array(&loader->reader, words);
}

static int compare_flags(const void *a, const void *b, void *names) {
    return strcmp(((char **)names)[*(const int32_t *)a], ((char **)names)[*(const int32_t *)b]);
}

static int compare_events(const void *a, const void *b, void *reader) {
    const NamedEvent *first = a;
    const NamedEvent *second = b;
    return first->room != second->room ? first->room - second->room
                                       : strcmp(reader_at(reader, first->name), reader_at(reader, second->name));
}

/* The keys of declarations whose text players read. */
static const struct {
    ApiIndex function;
    const char *key;
} TEXT_KEYS[] = {
    {ENTRY_COMMAND, "advice"}, {ENTRY_ABILITY, "title"}, {ENTRY_ABILITY, "hint"}, {ENTRY_ABILITY, "refusals"}};

static void add_declared_text(Loader *loader, GArray *texts, uint32_t source, const Node *node) {
    DeclaredText text = {.line = add_line(loader, node->text)};
    Line *line = &g_array_index(loader->lines, Line, text.line);
    const ScriptFile *files = reader_at(&loader->reader, loader->game.scripts.files.offset);
    line->file = files[source].name;
    line->line = (int32_t)node->line;
    text.source = line->text;
    g_array_append_val(texts, text);
}

static void read_own_line(Loader *loader, const Declaration *declaration, void *texts) {
    add_declared_text(loader, texts, declaration->source, &declaration->value);
}

/* Those of trefoil.line come first, since their handles count them. */
static void add_declared_texts(Loader *loader) {
    const GArray *declarations = loader->scripts.declarations;
    g_autoptr(GArray) texts = g_array_new(false, false, sizeof(DeclaredText));
    read_declarations(loader, ENTRY_LINE, read_own_line, texts);
    for (guint i = 0; i < declarations->len; i++) {
        const Declaration *declaration = &g_array_index(declarations, Declaration, i);
        for (size_t k = 0; k < COUNT(TEXT_KEYS); k++) {
            bool has_key = declaration->function == TEXT_KEYS[k].function;
            const Node *node = has_key ? node_get(&declaration->value, TEXT_KEYS[k].key) : NULL;
            for (uint32_t pair = 0; node && node->kind == NODE_MAP && pair < node->count; pair++) {
                add_declared_text(loader, texts, declaration->source, node_value(node, pair));
            }
            if (node && node->kind == NODE_SCALAR && *node->text) {
                add_declared_text(loader, texts, declaration->source, node);
            }
        }
    }
    loader->game.scripts.texts = reader_add_array(&loader->reader, texts);
}

/* The one step through which `trefoil.say` shows any line. It comes last, so that it moves no other. */
static void add_say_step(Loader *loader) {
    for (guint i = 0; i < loader->sources->len && !loader->game.scripts.say; i++) {
        if (strstr(g_array_index(loader->sources, ScriptSource, i).text, ".say")) {
            Node pair[] = {{.line = 1, .text = "say"}, {.quoted = true, .line = 1, .text = "..."}};
            enter_script(loader, i);
            loader->yarn = NULL;
            Node step = {.kind = NODE_MAP, .line = 1, .count = 1, .items = pair};
            loader->game.scripts.say = read_steps(loader, &step, NONE) + 1;
            /* Its own line is never shown, so translators are spared it. */
            g_array_index(loader->lines, Line, loader->lines->len - 1).file = 0;
        }
    }
}

/* What scripts read does not count as read here. The solver finds that out; see sim/script_reads.h. */
void link_scripts(Loader *loader) {
    Game *game = &loader->game;
    if (!game->scripts.files.count) {
        return;
    }
    g_autoptr(GArray) flags = g_array_new(false, false, sizeof(int32_t));
    for (int32_t i = 0; i < (int32_t)loader->variables.rows->len; i++) {
        if (!variable_field(game, i)) {
            TABLE_ROW(&loader->variables, Variable, i)->read |= i && i == game->scripts.gained;
            g_array_append_val(flags, i);
        }
    }
    if (!loader->reader.full) {
        add_declared_texts(loader);
        add_say_step(loader);
    }
    g_array_sort_with_data(flags, compare_flags, loader->variables.names->pdata);
    g_array_sort_with_data(loader->named_events, compare_events, &loader->reader);
    game->scripts.flags = reader_add_array(&loader->reader, flags);
    game->scripts.events = reader_add_array(&loader->reader, loader->named_events);
}
