/* The reference pages, as Markdown, from the same descriptions that the loader reads files by. */
#include "compile/objects/answers.h"
#include "compile/records.h"
#include "document/reader.h"
#include "sim/objects/object.h"
#include "tools/script_api.h"
#include "tools/tools.h"

#include <stdio.h>

static const char *const VALUE_NAMES[] = {
    [FIELD_BOOL] = "true or false",
    [FIELD_INT] = "whole number",
    [FIELD_FLOAT] = "number",
    [FIELD_VEC3] = "[x, y, z]",
    [FIELD_SIZE] = "[x, y, z]",
    [FIELD_CHOICE] = "one of",
    [FIELD_SET] = "any of",
    [FIELD_COLOR] = "colour",
    [FIELD_TEXT] = "name",
    [FIELD_LINE] = "text",
    [FIELD_ROOM] = "room",
    [FIELD_OBJECT] = "object",
    [FIELD_ACTOR] = "actor",
    [FIELD_MEMBER] = "member",
    [FIELD_ITEM] = "item",
    [FIELD_ENEMY] = "enemy",
    [FIELD_MOVE] = "move",
    [FIELD_VARIABLE] = "flag or counter",
    [FIELD_STEPS] = "steps",
    [FIELD_THREAD] = "steps",
    [FIELD_EVENT] = "event",
    [FIELD_EXPRESSION] = "expression",
    [FIELD_ASSIGNMENTS] = "flags and values",
    [FIELD_COMMAND] = "command",
    [FIELD_AMOUNT] = "amount",
    [FIELD_TAGS] = "tags",
    [FIELD_TAG_FILTER] = "tags",
    [FIELD_STATUSES] = "statuses",
    [FIELD_STATUS_GROUPS] = "statuses or their tags",
    [FIELD_TAG_AMOUNTS] = "tags",
    [FIELD_RECORD] = "mapping",
    [FIELD_OTHER] = "name",
};

static void print_value(const Field *field) {
    printf("%s%s", field->list ? "list: " : "", VALUE_NAMES[field->type] ? VALUE_NAMES[field->type] : "name");
    for (const char *const *choice = field->choices; choice && *choice; choice++) {
        printf("%s `%s`", choice == field->choices ? "" : ",", *choice);
    }
    fputs(field->open ? ", or the game's own" : "", stdout);
    if (field_is_rated(field) && field_takes_amounts(field)) {
        fputs(" with amounts", stdout);
    }
    if (field->min != 0 || field->max != 0) {
        printf(", %.7g to %.7g", field->min, field->max);
    }
    if (field->unit && *field->unit) {
        printf(" (%s)", field->unit);
    }
}

static void print_default(const Field *field) {
    if (field->required) {
        fputs("required", stdout);
    } else if (field_default(field)) {
        printf("`%s`", field_default(field));
    }
}

/* Records that recur are printed once, on the page of battles. */
static const struct {
    const Record *record;
    const char *heading;
} SHARED[] = {{&SKILL_RECORD, "skill"}, {&BATTLE_TRIGGER_RECORD, "trigger"}, {&STATUS_RECORD, "status"}};

static const char *shared_heading(const Field *field) {
    for (size_t i = 0; field->record && i < COUNT(SHARED); i++) {
        if (SHARED[i].record->fields == field->record->fields) {
            return SHARED[i].heading;
        }
    }
    return NULL;
}

static void print_rows(const Record *record, const char *prefix) {
    EACH_FIELD (field, record) {
        if (field->type == FIELD_INLINE && shared_heading(field)) {
            printf("| `%s...` | | | The keys of a [%s](battle-keys.md#%s). |\n", prefix, shared_heading(field),
                   shared_heading(field));
            continue;
        }
        if (field->type == FIELD_INLINE) {
            print_rows(field->record, prefix);
            continue;
        }
        printf("| `%s%s` | ", prefix, field->name);
        const char *shared = shared_heading(field);
        if (shared) {
            printf("%s[%s](battle-keys.md#%s)", field->list ? "list: " : "", shared, shared);
        } else {
            print_value(field);
        }
        fputs(" | ", stdout);
        print_default(field);
        printf(" | %s |\n", field->doc ? field->doc : "");
        if (field->record && !shared) {
            g_autofree char *inner = g_strconcat(prefix, field->name, ".", NULL);
            print_rows(field->record, inner);
        }
    }
}

static void print_keys(const Record *record) {
    if (record->count) {
        fputs("\n| Key | Value | Default | Meaning |\n| --- | --- | --- | --- |\n", stdout);
        print_rows(record, "");
    }
}

static void print_answers(const ObjectType *type) {
    if (type->tags == ALL_TAGS) {
        fputs(" It answers to every tag.", stdout);
        return;
    }
    ObjectAnswers answers = answers_from_tags(type, type->tags);
    fputs(type->reactions->name ? " `answers_to: {" : " `answers_to: ", stdout);
    for (int i = 0; i < REACTIONS_MAX && (i == 0 || type->reactions[i].name); i++) {
        if (type->reactions[i].name) {
            printf("%s%s: ", i ? ", " : "", type->reactions[i].name);
        }
        const char *before = "[";
        for (uint32_t tag = 0; tag < TAG_COUNT; tag++) {
            if (answers.tags[i] >> tag & 1U) {
                printf("%s%s", before, TAG_NAMES[tag]);
                before = ", ";
            }
        }
        putchar(']');
    }
    fputs(type->reactions->name ? "}`." : "`.", stdout);
}

static void print_objects(const Game *game) {
    puts("# Objects\n\nEvery object takes these keys, and its type's own beside them. In an expression, an object's "
         "name\n"
         "stands for whether it is active.");
    print_keys(&OBJECT_DEF_RECORD);
    puts("\nOne that reacts to [strikes](strikes.md) also takes this key, whose default is given under its type.");
    print_keys(&ANSWERS_RECORD);
    const ObjectType *type = NULL;
    for (int32_t i = 0; (type = object_type(game, i)); i++) {
        if (!object_type_has_name(game, i)) {
            continue;
        }
        printf("\n## %s\n\n%s\n\nDefault size: %g by %g by %g.", type->name, type->doc, type->size.x, type->size.y,
               type->size.z);
        if (type->active) {
            printf(" Active: %s.", type->active);
        }
        if (type->strike) {
            print_answers(type);
        }
        putchar('\n');
        print_keys(&type->props);
    }
}

static void print_steps(const Game *game) {
    puts("# Steps\n\nA step is a mapping with one key that names it, and its other keys beside that.\n"
         "[Events](events.md) shows them in use.");
    const StepType *type = NULL;
    for (int32_t i = 0; (type = step_type(game, i)); i++) {
        if (step_type_has_name(game, i)) {
            printf("\n## %s\n", type->args.fields[0].name);
            print_keys(&type->args);
        }
    }
}

static void print_commands(const Game *game) {
    puts("# Action commands\n\nA command is a mapping with a `type`, and that type's keys beside it.");
    const CommandType *type = NULL;
    for (int32_t i = 0; (type = command_type(game, i)); i++) {
        if (!command_type_has_name(game, i)) {
            continue;
        }
        printf("\n## %s\n\n%s\n", type->name, type->doc);
        if ((uint32_t)i < BUILT_IN_COMMAND_COUNT) {
            printf("\nScore: %s\n", type->scoring ? type->scoring : "100 for success and 0 for failure.");
        }
        print_keys(&type->params);
    }
}

static void print_tuning(G_GNUC_UNUSED const Game *game) {
    puts("# Tuning\n\nA game, or a room that stands alone, replaces any of these under `tuning`.");
    print_keys(&TUNING_RECORD);
}

static void print_battles(const Game *game) {
    puts("# Battle keys\n\n[Battles](battles.md) shows these in use.\n\n## member\n\nBeside a member's other keys.");
    print_keys(&MEMBER_COMBAT_RECORD);
    puts("\n## item\n\nBeside an item's other keys.");
    print_keys(&ITEM_TRAITS_RECORD);
    puts("\n## enemy\n\nEach of a game's `enemies`.");
    print_keys(&ENEMY_DEF_RECORD);
    puts("\n## move\n\nEach of a game's `moves`. Wherever a skill is written, the name of one will do.");
    print_keys(&NAMED_MOVE_RECORD);
    for (size_t i = 0; i < COUNT(SHARED); i++) {
        printf("\n## %s\n", SHARED[i].heading);
        print_keys(SHARED[i].record);
    }
    puts("\n## built-in statuses\n\n| Name | Effect |\n| --- | --- |");
    const StatusType *type = NULL;
    for (int32_t i = 0; (type = status_type(game, i)); i++) {
        printf("| `%s` | %s |\n", type->name, type->doc ? type->doc : "");
    }
}

static void print_scripts(G_GNUC_UNUSED const Game *game) {
    g_autofree char *page = script_api_page();
    fputs(page, stdout);
}

int tool_reference(const char *name, const Extensions *extensions) {
    static const char *const NAMES[] = {"objects", "steps", "commands", "tuning", "battles", "scripts", NULL};
    static void (*const PAGES[])(const Game *) = {print_objects, print_steps,   print_commands,
                                                  print_tuning,  print_battles, print_scripts};
    int page = name_index(NAMES, name);
    if (page < 0) {
        g_autofree char *advice = suggestion(name, NAMES);
        return tool_fail("unknown page '%s'%s", name, advice);
    }
    Game game = {0};
    game_extend(&game, extensions);
    PAGES[page](&game);
    printf("\n<!-- Written by `trefoil reference %s`. -->\n", NAMES[page]);
    return STATUS_FINE;
}
