#include "compile/mentions.h"

#include "compile/idle_keys.h"

#include <string.h>

/* NULL unless they are wanted. */
static Mentions *mentions_of(const Reader *reader) {
    return (Mentions *)reader->problems->observer;
}

static void mention_idle_key(Reader *reader, const Node *map, const char *key, const char *why) {
    Mentions *mentions = mentions_of(reader);
    const Node *node = node_given(map, key);
    if (node) {
        g_autofree char *text = g_strdup_printf("'%s' has no effect %s", key, why);
        Mention mention = {.file = g_string_chunk_insert_const(mentions->strings, reader->file),
                           .line = node[-1].line,
                           .text = g_string_chunk_insert_const(mentions->strings, text)};
        g_array_append_val(mentions->idle, mention);
    }
}

static void mention_keys(Reader *reader, const Node *map, const char *what, const Record *record) {
    find_idle_keys(reader, map, what, record, mention_idle_key);
}

Mentions mentions_new(void) {
    return (Mentions){.observer = {mention_value, mention_keys},
                      .all = g_array_new(false, false, sizeof(Mention)),
                      .idle = g_array_new(false, false, sizeof(Mention)),
                      .paths = g_hash_table_new(NULL, NULL),
                      .strings = g_string_chunk_new(4096),
                      .room = NONE,
                      .unsure = g_hash_table_new(NULL, NULL)};
}

void mentions_clear(Mentions *mentions) {
    g_array_unref(mentions->all);
    g_array_unref(mentions->idle);
    g_hash_table_unref(mentions->paths);
    g_string_chunk_free(mentions->strings);
    g_hash_table_unref(mentions->unsure);
    g_free(mentions->draft);
}

void mention_value(Reader *reader, const Field *field, const Node *node, const void *value) {
    Mentions *mentions = mentions_of(reader);
    if (!mentions) {
        return;
    }
    if (!value && (field->type == FIELD_VEC3 || field->type == FIELD_SIZE)) {
        mention_unsure_room(reader);
    }
    bool position = field->type == FIELD_VEC3 && !field->list;
    bool text = field->type >= FIELD_TEXT && field->type <= FIELD_VARIABLE;
    if (value && (position || text)) {
        g_autofree char *bubble = field->asset == ASSET_EMOTE ? g_strconcat(EMOTE_PREFIX, node->text, NULL) : NULL;
        Mention mention = {.field = field,
                           .file = g_string_chunk_insert_const(mentions->strings, reader->file),
                           .line = node->line,
                           .room = mentions->room,
                           .cut = (Cut)node->cut,
                           .text =
                               text ? g_string_chunk_insert(mentions->strings, bubble ? bubble : node->text) : NULL};
        memcpy(&mention.at, value, position ? sizeof mention.at : sizeof mention.index);
        g_array_append_val(mentions->all, mention);
    }
}

void mention_steps(Reader *reader, Text file) {
    Mentions *mentions = mentions_of(reader);
    if (mentions) {
        g_hash_table_insert(mentions->paths, GUINT_TO_POINTER(file),
                            g_string_chunk_insert_const(mentions->strings, reader->file));
    }
}

void mention_room(Reader *reader, int32_t room) {
    if (mentions_of(reader)) {
        mentions_of(reader)->room = room;
    }
}

void mention_unsure_room(Reader *reader) {
    Mentions *mentions = mentions_of(reader);
    if (mentions) {
        g_hash_table_add(mentions->unsure, GINT_TO_POINTER(mentions->room));
    }
}

void mention_draft(Reader *reader, const Game *game) {
    Mentions *mentions = mentions_of(reader);
    if (mentions && !reader->full) {
        mentions->draft = g_memdup2(reader->block->data, reader->block->len);
        *mentions->draft = *game;
        mentions->draft->size = reader->block->len;
    }
}
