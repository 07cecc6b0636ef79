#include "compile/lines.h"

#include "compile/battle/data_files.h"
#include "compile/variables.h"
#include "document/folder.h"
#include "strings/line.h"

#include <string.h>

enum { ID_DIGITS = 12 };

/* Translators' files hold these, so the recipe may never change. */
static Text derive_id(Loader *loader, const char *file, const char *speaker, const char *text) {
    const char *extension = strrchr(file, '.');
    int stem = extension && !loader->game.lone ? (int)(extension - file) : 0;
    g_autofree char *folded = name_folded(speaker);
    g_autofree char *whole = g_strdup_printf("%.*s\n%s\n%s", stem, file, folded, text);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whole, -1);
    g_autofree char *id = g_strdup_printf("text:%.*s", ID_DIGITS, sum);
    return reader_add_text(&loader->reader, id);
}

static int32_t append_line(Loader *loader, Line line, const char *text) {
    line.text = reader_add_text(&loader->reader, text);
    g_array_append_val(loader->lines, line);
    return (int32_t)loader->lines->len - 1;
}

int32_t add_line(Loader *loader, const char *text) {
    return append_line(loader, (Line){.id = derive_id(loader, "", "", text), .file = loader->file}, text);
}

int32_t add_title(Loader *loader, const char *name) {
    g_autofree char *text = g_strdelimit(g_strdup(name), "_", ' ');
    text[0] = g_ascii_toupper(text[0]);
    return add_line(loader, text);
}

static Text claim_tag(Loader *loader, const Node *node, const char *tag, Line line) {
    int32_t row = table_find(&loader->tags, tag);
    if (row == NONE) {
        row = table_add(&loader->tags, tag);
        line.id = reader_add_text(&loader->reader, tag);
        *TABLE_ROW(&loader->tags, Line, row) = line;
    }
    const Line *first = TABLE_ROW(&loader->tags, Line, row);
    if (first->file != line.file || first->line != line.line) {
        reader_problem(&loader->reader, node, "the id #%s is repeated; %s:%d has it too", tag,
                       (const char *)reader_at(&loader->reader, first->file), first->line);
    }
    return first->id;
}

void read_line_flags(Loader *loader, const Node *node) {
    g_autoptr(GString) plain = g_string_new(NULL);
    const char *text = node->text;
    for (char *name; (name = line_next_name(&text, plain)); g_free(name)) {
        variable_counts(loader, variable_read(loader, node, name));
    }
}

int32_t read_line(Loader *loader, const Field *field, const Node *node) {
    read_line_flags(loader, node);
    bool spoken = strcmp(field->name, "say") == 0 || strcmp(field->name, "prompt") == 0;
    const Node *given = spoken ? node_given(loader->step, "speaker") : NULL;
    const char *speaker = given && given->kind == NODE_SCALAR ? given->text : "";
    Line line = {.speaker = reader_add_text(&loader->reader, speaker),
                 .file = g_strcmp0(field->initial, node->text) == 0 ? 0 : loader->file,
                 .line = (int32_t)node->line};
    const char *tag = loader->yarn ? g_hash_table_lookup(loader->yarn->ids, node->text) : NULL;
    line.id = tag ? claim_tag(loader, node, tag, line)
                  : derive_id(loader, reader_at(&loader->reader, file_for_ids(loader, line.file)), speaker, node->text);
    line.file = loader->reader.in_default ? 0 : line.file;
    return append_line(loader, line, node->text);
}
