#include "compile/yarn/lines.h"

#include "document/text.h"
#include "strings/line.h"

#include <string.h>

enum { TAB_WIDTH = 8 }; /* as Yarn Spinner counts it */

const char *after_word(const char *text, const char *word) {
    size_t length = strlen(word);
    bool found = g_str_has_prefix(text, word) && variable_name_length(text) == length;
    return found ? text + length + strspn(text + length, BLANKS) : NULL;
}

/* Reads from << to >>, and returns what is between them. */
static const char *read_command(YarnParser *parser, const char **at) {
    const char *start = *at + 2;
    const char *end = start;
    for (bool quoted = false; *end && (quoted || !g_str_has_prefix(end, ">>")); end++) {
        quoted ^= *end == '"';
        end += quoted && *end == '\\' && end[1];
    }
    if (!*end) {
        yarn_problem(parser, "this << has no >> on its line, or a quotation mark in it is not closed");
    }
    *at = *end ? end + 2 : end;
    g_autofree char *inside = g_strndup(start, (gsize)(end - start));
    return yarn_printf(parser, "%s", g_strstrip(inside));
}

/* Only tags and a comment may end a line. Returns its `line:` tag, or NULL. */
static const char *read_tags(YarnParser *parser, const char *at) {
    const char *id = NULL;
    while (*(at += strspn(at, BLANKS)) == '#') {
        int length = (int)strcspn(++at, BLANKS "#");
        if (g_str_has_prefix(at, "line:")) {
            if (id || length == (int)strlen("line:")) {
                yarn_problem(parser, "a line takes one id, such as #line:hello");
            }
            id = yarn_printf(parser, "%.*s", length, at);
        } else if (g_str_has_prefix(at, "shadow:")) {
            yarn_problem(parser, "shadow lines are not supported; remove the tag");
        }
        at += length;
    }
    if (*at && !g_str_has_prefix(at, "//")) {
        yarn_problem(parser, "only tags and a comment can follow >> or a #tag, not '%s'; in text, write \\# and \\<",
                     at);
    }
    return id;
}

GArray *yarn_statements(YarnParser *parser, char *text) {
    GArray *statements = g_array_new(true, true, sizeof(Statement));
    bool blank = false;
    parser->line = 0;
    for (char *line; (line = text_next_part(&text, "\n"));) {
        Statement statement = {.line = ++parser->line, .word = "", .rest = "", .after_blank = blank};
        for (; *line == ' ' || *line == '\t'; line++) {
            statement.indent += *line == ' ' ? 1 : TAB_WIDTH;
        }
        statement.text = g_strchomp(line);
        if (!*line || g_str_has_prefix(line, "//")) {
            blank |= !*line;
            continue;
        }
        if (g_str_has_prefix(line, "<<")) {
            const char *at = line;
            const char *inside = read_command(parser, &at);
            size_t length = strcspn(inside, BLANKS "($!");
            statement.word = yarn_printf(parser, "%.*s", (int)length, inside);
            statement.rest = inside + length + strspn(inside + length, BLANKS);
            read_tags(parser, at);
            if (!length) {
                yarn_problem(parser, "a command starts with its name, as in <<set $door_open to true>>");
            }
        }
        blank = false;
        g_array_append_val(statements, statement);
    }
    return statements;
}

/* Each of these reads one thing at `at`, and returns what follows it. */

static const char *read_escape(YarnParser *parser, const char *at, GString *text) {
    if (!at[1] || !strchr("\\<>{}#/[]:", at[1])) {
        yarn_problem(parser, "a backslash goes before one of \\ < > { } # / [ ] :");
        return at + 1;
    }
    g_string_append_len(text, at[1] == '{' ? "{{" : at + 1, at[1] == '{' ? 2 : 1);
    return at + 2;
}

static const char *read_braces(YarnParser *parser, const char *at, GString *text) {
    const char *sign = at + 1 + strspn(at + 1, BLANKS);
    size_t length = *sign == '$' ? variable_name_length(sign + 1) : 0;
    const char *end = length ? sign + 1 + length + strspn(sign + 1 + length, BLANKS) : sign;
    if (!length || *end != '}') {
        yarn_problem(parser, "braces show one variable, as in {$berries}; expressions there are not supported, and a "
                             "plain brace is \\{");
        return at + strlen(at);
    }
    g_string_append_printf(text, "{$%.*s}", (int)length, sign + 1);
    return end + 1;
}

/* People put a space before a comment, and start a tag with a letter. */
static Cut cut_at(const char *start, const char *at) {
    if (*at == '/' && at > start && !strchr(BLANKS, at[-1])) {
        return CUT_YARN_COMMENT;
    }
    return *at == '#' && !g_unichar_isalpha(g_utf8_get_char(at + 1)) ? CUT_YARN_TAG : CUT_NONE;
}

Speech yarn_speech(YarnParser *parser, const char *at, bool has_speaker) {
    const char *start = at;
    Speech speech = {0};
    g_autoptr(GString) text = g_string_new(NULL);
    while (*at && *at != '#' && !g_str_has_prefix(at, "//") && !g_str_has_prefix(at, "<<")) {
        if (*at == '\\') {
            at = read_escape(parser, at, text);
        } else if (*at == '{') {
            at = read_braces(parser, at, text);
        } else if (*at == '[') {
            yarn_problem(parser, at[1] == '[' ? "[[links]] are not supported; use -> and <<jump>>"
                                              : "markup is not supported; a plain bracket is \\[");
            at += strlen(at);
        } else if (*at == ':' && has_speaker && text->len && !g_ascii_isdigit(at[1])) {
            if (strchr(text->str, '{')) {
                yarn_problem(parser, "a variable in a speaker's name is not supported; a plain colon is \\:");
            }
            speech.speaker = scalar_of(parser, g_strchomp(text->str));
            g_hash_table_add(parser->yarn->speakers, (void *)speech.speaker.text);
            g_string_truncate(text, 0);
            has_speaker = false;
            at++;
        } else {
            g_string_append_c(text, *at++);
        }
    }
    speech.text = scalar_of(parser, g_strstrip(text->str));
    speech.text.cut = (uint8_t)cut_at(start, at);
    speech.condition = *at == '<' ? read_command(parser, &at) : NULL;
    const char *id = read_tags(parser, at);
    if (id) {
        g_hash_table_insert(parser->yarn->ids, (void *)speech.text.text, (void *)id);
    }
    return speech;
}
