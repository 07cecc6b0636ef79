#include "tools/script_api.h"

#include "lua/api.h"

#include <glib.h>

static bool is_called(const ApiEntry *entry) {
    return entry->kind == API_FUNCTION || entry->kind == API_METHOD || entry->kind == API_HOOK;
}

static bool is_declared(const ApiEntry *entry) {
    return entry->kind == API_KEY || entry->kind == API_HOOK;
}

/* Code in a table's cell, where a bare | would end the cell. */
static void append_code(GString *out, const char *code) {
    g_autoptr(GString) escaped = g_string_new(code);
    g_string_replace(escaped, "|", "\\|", 0);
    g_string_append_printf(out, *code ? "`%s` | " : "none%s | ", escaped->str);
}

static void append_places(GString *out, uint32_t traits) {
    static const struct {
        uint32_t bits;
        const char *name;
    } PLACES[] = {{API_AT_LOAD, "loading"},     {API_IN_PLAY, "any hook"},     {API_IN_STEP, "steps"},
                  {API_IN_FUNC, "functions"},   {API_IN_OBJECT, "objects"},    {API_IN_ABILITY, "abilities"},
                  {API_IN_COMMAND, "commands"}, {API_IN_MOVE, "moves"},        {API_IN_OCCASION, "occasions"},
                  {API_IN_AIM, "`aim`"},        {API_IN_HIT, "`deal`, `take`"}};
    const char *gap = "";
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        if ((traits & PLACES[i].bits) == PLACES[i].bits) {
            traits &= ~PLACES[i].bits;
            g_string_append_printf(out, "%s%s", gap, PLACES[i].name);
            gap = ", ";
        }
    }
}

static void append_row(GString *out, const ApiEntry *entry, bool first) {
    if (first) {
        g_string_append_printf(out, "\n| %s | Value | %s | Meaning |\n| --- | --- | --- | --- |\n",
                               is_declared(entry) ? "Key" : "Name", is_declared(entry) ? "Required" : "For use in");
    }
    g_autofree char *name =
        is_called(entry) ? g_strdup_printf("%s%s(%s)", entry->kind == API_METHOD ? ":" : "", entry->name, entry->params)
                         : g_strdup(entry->name);
    append_code(g_string_append(out, "| "), name);
    append_code(out, entry->type);
    if (is_declared(entry)) {
        g_string_append(out, entry->traits & API_REQUIRED ? "yes" : "no");
    } else {
        append_places(out, entry->traits);
    }
    g_string_append_printf(out, " | %s |\n", entry->doc);
}

char *script_api_page(void) {
    GString *out =
        g_string_new("# The script API\n\n[Scripts](scripts.md) shows these in use. Types are written as the Lua "
                     "language server has "
                     "them, so `?` marks\nwhat may be nil. The value of a function or a hook is what it returns.\n");
    for (const ApiEntry *entry = SCRIPT_API; entry < SCRIPT_API + API_COUNT; entry++) {
        if (entry->kind == API_CLASS) {
            g_string_append_printf(out, "\n## %s\n\n%s\n", entry->name, entry->doc);
            ApiIndex owner = (ApiIndex)(entry - SCRIPT_API);
            EACH_API_ENTRY(i, owner) {
                append_row(out, &SCRIPT_API[i], i == api_next(owner, NONE));
            }
        }
    }
    g_string_append(out, "\n## Other types\n\n| Type | Is | Meaning |\n| --- | --- | --- |\n");
    for (const ApiEntry *entry = SCRIPT_API; entry < SCRIPT_API + API_COUNT; entry++) {
        if (entry->kind == API_ALIAS) {
            append_code(g_string_append(out, "| "), entry->name);
            append_code(out, entry->type);
            g_string_append_printf(out, "%s |\n", entry->doc);
        }
    }
    return g_string_free(out, false);
}

static void append_field(GString *out, const ApiEntry *entry) {
    bool optional = is_declared(entry) && !(entry->traits & API_REQUIRED);
    g_string_append_printf(out, "---%s\n---@field %s%s ", entry->doc, entry->name, optional ? "?" : "");
    if (!is_called(entry)) {
        g_string_append_printf(out, "%s\n", entry->type);
        return;
    }
    g_string_append(out, entry->traits & API_OPEN ? "integer|string|table|" : "");
    g_string_append(out, "fun(");
    if (entry->kind == API_METHOD) {
        g_string_append_printf(out, "self: %s%s", entry->owner, *entry->params ? ", " : "");
    }
    g_string_append_printf(out, "%s)%s%s\n", entry->params, *entry->type ? ": " : "", entry->type);
}

char *script_api_annotations(void) {
    GString *out = g_string_new("---@meta\n-- Written by `trefoil schema lua`.\n");
    for (const ApiEntry *entry = SCRIPT_API; entry < SCRIPT_API + API_COUNT; entry++) {
        if (entry->kind == API_CLASS) {
            g_string_append_printf(out, "\n---%s\n---@class %s\n%s", entry->doc, entry->name,
                                   entry->traits & API_OPEN ? "---@field [string] any\n" : "");
            EACH_API_ENTRY(i, (ApiIndex)(entry - SCRIPT_API)) {
                append_field(out, &SCRIPT_API[i]);
            }
        } else if (entry->kind == API_ALIAS) {
            g_string_append_printf(out, "\n---%s\n---@alias %s %s\n", entry->doc, entry->name, entry->type);
        }
    }
    return g_string_free(g_string_append(out, "\n---@type trefoil\ntrefoil = trefoil\n"), false);
}
