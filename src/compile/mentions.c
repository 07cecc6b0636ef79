#include "compile/mentions.h"

#include <string.h>

Mentions mentions_new(void) {
    return (Mentions){.all = g_array_new(false, false, sizeof(Mention)),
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
    Mentions *mentions = reader->problems->mentions;
    if (!mentions) {
        return;
    }
    if (!value && (field->type == FIELD_VEC3 || field->type == FIELD_SIZE)) {
        mention_doubt(reader);
    }
    bool position = field->type == FIELD_VEC3 && !field->list;
    bool text = field->type >= FIELD_TEXT && field->type <= FIELD_VARIABLE;
    if (value && (position || text)) {
        Mention mention = {.field = field,
                           .file = g_string_chunk_insert_const(mentions->strings, reader->file),
                           .line = node->line,
                           .room = mentions->room,
                           .cut = (Cut)node->cut,
                           .text = text ? g_string_chunk_insert(mentions->strings, node->text) : NULL};
        memcpy(&mention.at, value, position ? sizeof mention.at : sizeof mention.index);
        g_array_append_val(mentions->all, mention);
    }
}

void mention_steps(Reader *reader, Text file) {
    Mentions *mentions = reader->problems->mentions;
    if (mentions) {
        g_hash_table_insert(mentions->paths, GUINT_TO_POINTER(file),
                            g_string_chunk_insert_const(mentions->strings, reader->file));
    }
}

void mention_room(Reader *reader, int32_t room) {
    if (reader->problems->mentions) {
        reader->problems->mentions->room = room;
    }
}

void mention_doubt(Reader *reader) {
    Mentions *mentions = reader->problems->mentions;
    if (mentions) {
        g_hash_table_add(mentions->unsure, GINT_TO_POINTER(mentions->room));
    }
}

void mention_draft(Reader *reader, const Game *game) {
    Mentions *mentions = reader->problems->mentions;
    if (mentions && !reader->full) {
        mentions->draft = g_memdup2(reader->block->data, reader->block->len);
        *mentions->draft = *game;
        mentions->draft->size = reader->block->len;
    }
}
