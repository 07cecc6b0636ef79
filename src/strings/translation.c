#include "strings/translation.h"

#include "document/csv.h"
#include "document/folder.h"
#include "document/text.h"
#include "strings/line.h"

#include <string.h>

enum { ID, SPEAKER, WHERE, SOURCE, TRANSLATION, OLD_SOURCE, COLUMNS, COLUMNS_MAX = 100 };
static const char *const HEADINGS[] = {"id", "speaker", "where", "source", "translation", "old source", NULL};

typedef struct CsvRow {
    GPtrArray *cells; /* ours in their order, and then the translator's own */
    unsigned line;
} CsvRow;

struct Translation {
    char *path;
    char separator;
    bool hinted; /* it starts with Excel's sep= line */
    GPtrArray *headings;
    GArray *rows;
};

static const char *cell(const CsvRow *row, guint column) {
    return row && column < row->cells->len && row->cells->pdata[column] ? row->cells->pdata[column] : "";
}

static bool is_blank(const char *text) {
    return !text[strspn(text, " \t\n")];
}

/* Spreadsheets trim cells. */
static bool same_text(const char *a, const char *b) {
    g_autofree char *first = g_strdup(a);
    g_autofree char *second = g_strdup(b);
    return strcmp(g_strstrip(first), g_strstrip(second)) == 0;
}

static void row_clear(void *row) {
    g_ptr_array_unref(((CsvRow *)row)->cells);
}

Translation *translation_new(void) {
    Translation *translation = g_new0(Translation, 1);
    translation->separator = ',';
    translation->headings = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < COLUMNS; i++) {
        g_ptr_array_add(translation->headings, g_strdup(HEADINGS[i]));
    }
    translation->rows = g_array_new(false, false, sizeof(CsvRow));
    g_array_set_clear_func(translation->rows, row_clear);
    return translation;
}

void translation_free(Translation *translation) {
    if (translation) {
        g_free(translation->path);
        g_ptr_array_unref(translation->headings);
        g_array_unref(translation->rows);
        g_free(translation);
    }
}

/* Sets where each of the file's columns goes, and returns whether the row has the headings that matter. */
static bool place_columns(Translation *translation, const GPtrArray *headings, guint places[COLUMNS_MAX]) {
    unsigned found = 0;
    g_ptr_array_set_size(translation->headings, COLUMNS);
    for (guint i = 0; i < COLUMNS_MAX; i++) {
        const char *heading = i < headings->len ? headings->pdata[i] : "";
        g_autofree char *lower = g_ascii_strdown(heading, -1);
        int ours = name_index(HEADINGS, g_strstrip(lower));
        if (ours >= 0 && !(found & 1U << (unsigned)ours)) {
            found |= 1U << (unsigned)ours;
            places[i] = (guint)ours;
        } else {
            places[i] = translation->headings->len;
            g_ptr_array_add(translation->headings, g_strdup(heading));
        }
    }
    return !(~found & (1U << ID | 1U << SOURCE | 1U << TRANSLATION));
}

/* Passes the first row, and returns its separator, or 0 if it is not the headings. */
static char read_headings(Translation *translation, const char **text, guint places[COLUMNS_MAX]) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        const char *at = *text;
        g_autoptr(GPtrArray) headings = csv_read_row(&at, *separator);
        if (headings && place_columns(translation, headings, places)) {
            *text = at;
            return *separator;
        }
    }
    return 0;
}

Translation *translation_parse(const char *path, const char *text, Problems *problems) {
    g_autoptr(Translation) translation = translation_new();
    translation->path = g_strdup(path);
    translation->hinted = g_str_has_prefix(text, "sep=");
    const char *at = translation->hinted ? text + strcspn(text, "\n") : text;
    /* Past any empty rows. */
    for (const char *end = at; *(end += strspn(end, " \t,;\"")) == '\n';) {
        at = ++end;
    }
    guint places[COLUMNS_MAX];
    char separator = read_headings(translation, &at, places);
    if (!separator) {
        problem(problems, path, 1, "the first row must have the headings 'id', 'source' and 'translation'");
        return NULL;
    }
    translation->separator = separator;
    guint width = COLUMNS;
    for (unsigned line = text_line(text, at); *at; line += text_line(text, at) - 1) {
        text = at;
        g_autoptr(GPtrArray) cells = csv_read_row(&at, separator);
        if (!cells) {
            problem(problems, path, line, "a quotation mark in this row is never closed");
            return NULL;
        }
        CsvRow row = {g_ptr_array_new_with_free_func(g_free), line};
        g_array_append_val(translation->rows, row);
        for (guint i = 0; i < cells->len; i++) {
            if (is_blank(cells->pdata[i])) {
                continue;
            }
            /* Any of ours that the file lacks count, since they will be written. */
            if (i >= COLUMNS_MAX || places[i] >= COLUMNS_MAX) {
                problem(problems, path, line, "the row has more than %d columns", COLUMNS_MAX);
                return NULL;
            }
            g_ptr_array_set_size(row.cells, (gint)MAX(row.cells->len, places[i] + 1));
            row.cells->pdata[places[i]] = g_strdup(places[i] == ID ? g_strstrip(cells->pdata[i]) : cells->pdata[i]);
        }
        width = MAX(width, row.cells->len);
    }
    while (translation->headings->len > width &&
           is_blank(translation->headings->pdata[translation->headings->len - 1])) {
        g_ptr_array_set_size(translation->headings, (gint)translation->headings->len - 1);
    }
    return g_steal_pointer(&translation);
}

#define LANGUAGE_LETTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-"

static bool names_language(const char *file) {
    size_t length = strspn(file, LANGUAGE_LETTERS);
    return length && g_ascii_strcasecmp(file + length, ".csv") == 0;
}

char **translation_languages(Folder *folder) {
    g_auto(Problems) problems = {0};
    g_autoptr(GPtrArray) files = folder_list_if(folder, "strings", names_language, &problems);
    g_autoptr(GStrvBuilder) languages = g_strv_builder_new();
    for (guint i = 0; files && i < files->len; i++) {
        g_autofree char *language = file_stem(files->pdata[i]);
        g_strv_builder_add(languages, language);
    }
    return g_strv_builder_end(languages);
}

Translation *translation_load(Folder *folder, const char *language, Problems *problems) {
    if (!*language || language[strspn(language, LANGUAGE_LETTERS)]) {
        problem(problems, "trefoil", 0, "'%s' cannot name a language: write it like fr or pt-BR", language);
        return NULL;
    }
    g_autofree char *name = g_strdup_printf("strings/%s.csv", language);
    g_autofree char *stored = folder_lookup(folder, name);
    g_autofree char *path = folder_path(folder, stored);
    g_autofree char *text = stored ? folder_text(folder, stored, problems) : NULL;
    return text ? translation_parse(path, text, problems) : NULL;
}

static bool has_work(const CsvRow *row) {
    return !is_blank(cell(row, TRANSLATION)) || (row && row->cells->len > COLUMNS);
}

/* The rows by one of their cells. Of several, the first with work in it is found. */
static GHashTable *index_rows(const Translation *translation, guint column) {
    GHashTable *index = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < translation->rows->len; i++) {
        CsvRow *row = &g_array_index(translation->rows, CsvRow, i);
        if (!has_work(g_hash_table_lookup(index, cell(row, column)))) {
            g_hash_table_insert(index, (void *)cell(row, column), row);
        }
    }
    return index;
}

/* The text that the row's translation was made from, if that is not the source as it is now; or else "". */
static const char *old_source(const CsvRow *row, const char *source) {
    const char *old = cell(row, *cell(row, OLD_SOURCE) ? OLD_SOURCE : SOURCE);
    return *cell(row, TRANSLATION) && !same_text(old, source) ? (*old ? old : "?") : "";
}

/* `own` has the cells that are not the row's, and NULL for those that are. */
static void append_row(GString *out, const Translation *translation, const CsvRow *row,
                       const char *const own[COLUMNS]) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (guint i = 0; i < translation->headings->len; i++) {
        g_ptr_array_add(cells, (void *)(i < COLUMNS && own[i] ? own[i] : cell(row, i)));
    }
    csv_append_row(out, cells, translation->separator);
}

static void append_line(GString *out, const Translation *translation, const CsvRow *row, const Game *game,
                        const Line *line, Problems *notes) {
    const char *file = line->file ? game_text(game, line->file) : "built in";
    g_autofree char *where = line->file && line->line ? g_strdup_printf("%s:%d", file, line->line) : g_strdup(file);
    const char *source = game_text(game, line->text);
    const char *old = old_source(row, source);
    g_autofree char *stray = line_stray_name(cell(row, TRANSLATION), source);
    if (*old) {
        problem(notes, translation->path, row->line,
                "stale: %s now reads '%s'; revise the translation, and empty its 'old source'", where, source);
    } else if (stray) {
        problem(notes, translation->path, row->line, "the translation shows {%s}, which %s does not", stray, where);
    }
    append_row(
        out, translation, row,
        (const char *[COLUMNS]){game_text(game, line->id), game_text(game, line->speaker), where, source, NULL, old});
}

/* As the files have them, which is not how they were read. */
static int compare_lines(const void *a, const void *b, void *game) {
    const Line *first = a;
    const Line *second = b;
    int files = strcmp(game_text(game, first->file), game_text(game, second->file));
    return files ? files : first->line - second->line;
}

char *translation_update(const Translation *translation, const Game *game, Problems *notes) {
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(Line));
    g_array_append_vals(lines, GAME_ARRAY(game, Line, game->lines), game->lines.count);
    g_array_sort_with_data(lines, compare_lines, (void *)game);
    g_autoptr(GHashTable) by_id = index_rows(translation, ID);
    g_autoptr(GHashTable) by_source = index_rows(translation, SOURCE);
    g_autoptr(GHashTable) written = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    GString *out = g_string_new("\xEF\xBB\xBF"); /* without the mark, Excel guesses another encoding */
    if (translation->hinted) {
        g_string_append_printf(out, "sep=%c\r\n", translation->separator);
    }
    csv_append_row(out, translation->headings, translation->separator);
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        if (line->text && g_hash_table_add(written, (void *)game_text(game, line->id))) {
            CsvRow *row = g_hash_table_lookup(by_id, game_text(game, line->id));
            /* A line that has moved, or gained a tag, has a new id and the same words. */
            row = row ? row : g_hash_table_lookup(by_source, game_text(game, line->text));
            g_hash_table_add(kept, row);
            append_line(out, translation, row, game, line, notes);
        }
    }
    for (guint i = 0; i < translation->rows->len; i++) {
        const CsvRow *row = &g_array_index(translation->rows, CsvRow, i);
        if (has_work(row) && !g_hash_table_contains(kept, row)) {
            problem(notes, translation->path, row->line, "stale: %s '%s'; the row is kept at the end",
                    g_hash_table_contains(written, cell(row, ID)) ? "an earlier row has the id of"
                                                                  : "the game no longer has",
                    cell(row, SOURCE));
            append_row(out, translation, row, (const char *[COLUMNS]){[WHERE] = "gone"});
        }
    }
    return g_string_free(out, false);
}

Game *translation_apply(const Translation *translation, const Game *game) {
    g_autoptr(GHashTable) by_id = index_rows(translation, ID);
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    uint32_t own_size = game->own_size ? game->own_size : game->size;
    const guint8 *own_lines = (const guint8 *)game + (game->own_size ? game->own_size : game->lines.offset);
    GByteArray *block = g_byte_array_append(g_byte_array_new(), (const guint8 *)game, own_size);
    g_byte_array_append(block, own_lines, game->lines.count * (guint)sizeof(Line));
    for (uint32_t i = 0; i < game->lines.count; i++) {
        Line line;
        memcpy(&line, own_lines + i * sizeof line, sizeof line);
        CsvRow *row = g_hash_table_lookup(by_id, game_text(game, line.id));
        const char *text = cell(row, TRANSLATION);
        if (!g_hash_table_contains(added, row)) {
            g_autofree char *stray = line_stray_name(text, game_text(game, line.text));
            bool usable = *text && !stray && !*old_source(row, game_text(game, line.text));
            g_hash_table_insert(added, row, GUINT_TO_POINTER(usable ? block->len : 0));
            g_byte_array_append(block, (const guint8 *)text, usable ? (guint)strlen(text) + 1 : 0);
        }
        Text translated = GPOINTER_TO_UINT(g_hash_table_lookup(added, row));
        line.text = translated ? translated : line.text;
        memcpy(block->data + game->lines.offset + i * sizeof line, &line, sizeof line);
    }
    guint size = block->len;
    Game *copy = (void *)g_byte_array_free(block, false);
    copy->size = size;
    copy->own_size = own_size;
    return copy;
}
