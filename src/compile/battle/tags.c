#include "compile/battle/tags.h"

#include "compile/lines.h"
#include "compile/mentions.h"
#include "strings/line.h"

typedef struct TagRow {
    TagDef def;
    /* Where it first stands for a group of statuses, if it does. */
    char *group_path;
    unsigned group_line;
} TagRow;

static TagRow *tag_row(const Loader *loader, int32_t tag) {
    return TABLE_ROW(&loader->battle_tags, TagRow, tag);
}

static bool is_word(const char *text) {
    return *text && !text[variable_name_length(text)];
}

void tags_open(Loader *loader) {
    loader->battle_tags = table_new("tag", sizeof(TagRow));
    for (int32_t tag = 0; tag < ENGINE_TAGS; tag++) {
        tag_declare(loader, NULL, ENGINE_TAG_NAMES[tag], true);
    }
}

void tags_close(Loader *loader) {
    for (int32_t tag = 0; tag < (int32_t)loader->battle_tags.rows->len; tag++) {
        g_free(tag_row(loader, tag)->group_path);
    }
    table_clear(&loader->battle_tags);
}

int32_t tag_declare(Loader *loader, const Node *node, const char *name, bool given) {
    Reader *reader = &loader->reader;
    int32_t tag = table_find(&loader->battle_tags, name);
    if (tag == NONE && !is_word(name)) {
        reader_problem(reader, node, "'%s' cannot be a tag, which is one word such as 'fire'", name);
        return NONE;
    }
    if (tag == NONE && loader->battle_tags.rows->len == BATTLE_TAGS_MAX) {
        reader_problem(reader, node, "with '%s' the game has more than %d tags", name, BATTLE_TAGS_MAX);
        return NONE;
    }
    if (tag == NONE) {
        tag = table_add(&loader->battle_tags, name);
        tag_row(loader, tag)->def = (TagDef){
            .name = reader_add_text(reader, name), .file = loader->file, .line = node ? (int32_t)node->line : 0};
        g_autofree char *words = g_strdelimit(g_strdup(name), "_", ' ');
        tag_row(loader, tag)->def.title = loader->file ? add_line(loader, words) : NONE;
        if (loader->file) {
            mention_steps(reader, loader->file);
        }
    }
    tag_row(loader, tag)->def.given |= given;
    return tag;
}

TagSet read_tags(Loader *loader, const Field *field, const Node *node) {
    Node list = node_as_list(node);
    TagSet tags = {0};
    for (uint32_t i = 0; i < list.count; i++) {
        const char *name = read_scalar(&loader->reader, &list.items[i], field->name, "a tag");
        int32_t tag = name ? tag_declare(loader, &list.items[i], name, field->type == FIELD_TAGS) : NONE;
        tags = tag == NONE ? tags : tags_with(tags, tag);
    }
    return tags;
}

/* Whether any status has the tag is known only when all have been read. */
int32_t read_group(Loader *loader, const Node *node) {
    int32_t status = table_find(&loader->statuses, node->text);
    if (status != NONE || !is_word(node->text)) {
        return table_refer(&loader->statuses, &loader->reader, node, node->text);
    }
    int32_t tag = tag_declare(loader, node, node->text, false);
    if (tag != NONE && !tag_row(loader, tag)->group_path) {
        tag_row(loader, tag)->group_path = g_strdup(loader->reader.file);
        tag_row(loader, tag)->group_line = node->line;
    }
    return tag == NONE ? NONE : tag_group(tag);
}

static void check_groups(Loader *loader) {
    TagSet carried = tags_with((TagSet){0}, TAGGED_ANY);
    g_autoptr(GPtrArray) known = g_ptr_array_new_null_terminated(1, NULL, true);
    for (int32_t status = 0; status < (int32_t)loader->statuses.rows->len; status++) {
        carried = tags_joined(carried, TABLE_ROW(&loader->statuses, StatusDef, status)->tags);
        g_ptr_array_add(known, loader->statuses.names->pdata[status]);
    }
    for (int32_t tag = 0; tag < (int32_t)loader->battle_tags.rows->len; tag++) {
        if (tags_have(carried, tag)) {
            g_ptr_array_add(known, loader->battle_tags.names->pdata[tag]);
        }
    }
    for (int32_t tag = 0; tag < (int32_t)loader->battle_tags.rows->len; tag++) {
        const TagRow *row = tag_row(loader, tag);
        if (row->group_path && !tags_have(carried, tag)) {
            problem_unknown(loader->reader.problems, row->group_path, row->group_line, "status",
                            loader->battle_tags.names->pdata[tag], (const char *const *)known->pdata);
        }
    }
}

void link_tags(Loader *loader) {
    check_groups(loader);
    g_autoptr(GArray) tags = g_array_new(false, false, sizeof(TagDef));
    for (int32_t tag = 0; tag < (int32_t)loader->battle_tags.rows->len; tag++) {
        g_array_append_val(tags, tag_row(loader, tag)->def);
    }
    loader->game.tags = reader_add_array(&loader->reader, tags);
}
