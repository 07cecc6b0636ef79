/* What SDL2_image's SVG reader leaves out or gets wrong. A test draws each case, to show that it still does. */
#include "tools/check/checks.h"

#include <string.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

static const struct {
    const char *name, *remedy;
} ELEMENTS[] = {{"text", "convert the text to paths"},
                {"flowRoot", "convert the text to paths"},
                {"use", "unlink the clone"},
                {"image", "save the picture as a PNG"},
                {"foreignObject", "save the picture as a PNG"}},
  PROPERTIES[] = {{"clip-path", "cut the shapes themselves, or save the picture as a PNG"},
                  {"mask", "cut the shapes themselves, or save the picture as a PNG"},
                  {"filter", "remove it, or save the picture as a PNG"},
                  {"mix-blend-mode", "use opacity, or save the picture as a PNG"},
                  {"marker", "convert the stroke to a path"},
                  {"marker-start", "convert the stroke to a path"},
                  {"marker-mid", "convert the stroke to a path"},
                  {"marker-end", "convert the stroke to a path"},
                  {"visibility", "use 'display: none'"}};

typedef struct Scan {
    const char *path;
    CheckResult *verdict;
    GMarkupParseContext *context;
    GHashTable *said, *gradients;
    int depth;
    int unseen; /* the depth of the element that hides all inside it, or 0 */
    bool has_sheet, has_class;
} Scan;

/* Each is said once for a file. */
G_GNUC_PRINTF(3, 4) static void say(Scan *scan, Problems *problems, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    int line = 0;
    g_markup_parse_context_get_position(scan->context, &line, NULL);
    if (g_hash_table_add(scan->said, text)) {
        problem(problems, scan->path, (unsigned)line, "%s", text);
    }
}

static void check_paint(Scan *scan, const char *value) {
    static const char *const KNOWN[] = {"none",    "red",   "green", "blue", "yellow", "cyan",
                                        "magenta", "black", "grey",  "gray", "white",  NULL};
    Problems *mistakes = scan->verdict->mistakes;
    if (g_str_has_prefix(value, "url(")) {
        const char *start = value + strlen("url(#");
        g_autofree char *id = value[4] == '#' ? g_strndup(start, strcspn(start, ")")) : g_strdup("");
        if (!g_hash_table_contains(scan->gradients, id)) {
            say(scan, mistakes, "'%s' is not drawn; use a gradient that comes earlier in the file, or a colour", value);
        }
    } else if (*value == '#' ? strlen(value) != 4 && strlen(value) != 7
                             : !g_str_has_prefix(value, "rgb(") && name_index(KNOWN, value) < 0) {
        say(scan, mistakes, "the colour '%s' is not understood; write it as #rrggbb, with any opacity apart", value);
    }
}

static void check_property(Scan *scan, const char *name, const char *value) {
    for (size_t i = 0; i < COUNT(PROPERTIES); i++) {
        if (strcmp(name, PROPERTIES[i].name) == 0 &&
            name_index(LIST("none", "normal", "visible", "inherit"), value) < 0) {
            say(scan, scan->verdict->mistakes, "'%s' is ignored; %s", name, PROPERTIES[i].remedy);
        }
    }
    if (name_index(LIST("fill", "stroke", "stop-color"), name) >= 0) {
        check_paint(scan, value);
    }
    const char *stroke = strcmp(name, "paint-order") == 0 ? strstr(value, "stroke") : NULL;
    if (stroke && !g_strstr_len(value, stroke - value, "fill")) {
        say(scan, &scan->verdict->warnings, WARNING "'paint-order' is ignored; a stroke is drawn over its fill");
    }
}

/* "name: value; name: value" */
static void check_declarations(Scan *scan, const char *text) {
    g_auto(GStrv) declarations = g_strsplit(text, ";", -1);
    for (GStrv each = declarations; *each; each++) {
        char *colon = strchr(*each, ':');
        if (colon) {
            *colon = '\0';
            check_property(scan, g_strstrip(*each), g_strstrip(colon + 1));
        }
    }
}

static void refuse_css(Scan *scan, const char *what) {
    say(scan, scan->verdict->mistakes, "%s is ignored; export with presentation attributes or inline styles", what);
}

static bool is_hidden(const char **names, const char **values) {
    for (; *names; names++, values++) {
        if ((strcmp(*names, "display") == 0 && strcmp(*values, "none") == 0) ||
            (strcmp(*names, "style") == 0 && g_regex_match_simple("(^|;)\\s*display\\s*:\\s*none", *values, 0, 0))) {
            return true;
        }
    }
    return false;
}

static void open_element(G_GNUC_UNUSED GMarkupParseContext *context, const char *element, const char **names,
                         const char **values, void *data, G_GNUC_UNUSED GError **error) {
    Scan *scan = data;
    scan->depth++;
    if (!scan->unseen && (strcmp(element, "defs") == 0 || is_hidden(names, values))) {
        scan->unseen = scan->depth;
    }
    int id = name_index(names, "id");
    if (g_str_has_suffix(element, "Gradient") && id >= 0) {
        g_hash_table_add(scan->gradients, g_strdup(values[id]));
    }
    if (scan->unseen && strcmp(element, "stop") != 0) {
        return;
    }
    for (size_t i = 0; i < COUNT(ELEMENTS); i++) {
        if (strcmp(element, ELEMENTS[i].name) == 0) {
            say(scan, scan->verdict->mistakes, "<%s> is not drawn; %s", element, ELEMENTS[i].remedy);
        }
    }
    if (name_index(LIST("clipPath", "mask", "symbol", "pattern", "marker"), element) >= 0) {
        say(scan, scan->verdict->mistakes, "the shapes in <%s> are drawn like any others; remove it", element);
    }
    for (; *names; names++, values++) {
        if (strcmp(*names, "style") == 0) {
            check_declarations(scan, *values);
        } else if (strcmp(*names, "class") == 0) {
            scan->has_class = true;
            if (scan->has_sheet && strchr(*values, ' ')) {
                refuse_css(scan, "a list of classes");
            }
        } else {
            check_property(scan, *names, *values);
        }
    }
}

static void close_element(G_GNUC_UNUSED GMarkupParseContext *context, G_GNUC_UNUSED const char *element, void *data,
                          G_GNUC_UNUSED GError **error) {
    Scan *scan = data;
    scan->unseen = scan->unseen == scan->depth-- ? 0 : scan->unseen;
}

static bool in_style(GMarkupParseContext *context) {
    return g_strcmp0(g_markup_parse_context_get_element(context), "style") == 0;
}

/* The reader knows rules such as ".a, .b { fill: red }". */
static void read_text(GMarkupParseContext *context, const char *text, gsize length, void *data,
                      G_GNUC_UNUSED GError **error) {
    Scan *scan = data;
    g_autofree char *sheet = in_style(context) ? g_strndup(text, length) : NULL;
    for (char *rule = sheet, *body; rule && (body = strchr(rule, '{'));) {
        *body++ = '\0';
        char *end = body + strcspn(body, "}");
        char *next = *end ? end + 1 : NULL;
        *end = '\0';
        if (scan->has_class) {
            refuse_css(scan, "a <style> after the shapes that use it");
        } else if (!g_regex_match_simple("^\\s*\\.[\\w-]+(\\s*,\\s*\\.[\\w-]+)*+\\s*$", rule, 0, 0)) {
            refuse_css(scan, "a CSS rule that does not start with plain classes");
        }
        /* A sheet may name a gradient that comes after it, since it is applied later. */
        g_autoptr(GRegex) paints = g_regex_new("(fill|stroke)\\s*:\\s*url\\([^;]*", 0, 0, NULL);
        g_autofree char *rest = g_regex_replace_literal(paints, body, -1, 0, "", 0, NULL);
        check_declarations(scan, rest ? rest : "");
        scan->has_sheet = true;
        rule = next;
    }
}

static void pass_over(GMarkupParseContext *context, const char *text, G_GNUC_UNUSED gsize length, void *data,
                      G_GNUC_UNUSED GError **error) {
    if (in_style(context) && g_str_has_prefix(text, "<![CDATA[") && strchr(text, '{')) {
        refuse_css(data, "CSS inside CDATA");
    }
}

void check_svg(const char *path, GBytes *file, CheckResult *verdict) {
    static const GMarkupParser PARSER = {open_element, close_element, read_text, pass_over, NULL};
    g_autofree char *text = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    if (!text || !strchr(text, '<')) {
        return;
    }
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) gradients = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Scan scan = {.path = path, .verdict = verdict, .said = said, .gradients = gradients};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&PARSER, 0, &scan, NULL);
    scan.context = context;
    const char *start = g_str_has_prefix(text, "\xEF\xBB\xBF") ? text + 3 : text;
    g_autoptr(GError) error = NULL;
    if (!g_markup_parse_context_parse(context, start, -1, &error) ||
        !g_markup_parse_context_end_parse(context, &error)) {
        say(&scan, &verdict->warnings, WARNING "the rest is not checked; save it as plain SVG (%s)", error->message);
    }
}
