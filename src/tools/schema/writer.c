#include "tools/schema/writer.h"

#include "document/json.h"

#include <stdbool.h>
#include <string.h>

GString *json_entry(JsonWriter *out, const char *key) {
    bool first = strchr("[{", out->text->str[out->text->len - 1]);
    g_string_append_printf(out->text, "%s\n%*s", first ? "" : ",", 2 * out->depth, "");
    if (key) {
        json_append_string(out->text, key);
        g_string_append(out->text, ": ");
    }
    return out->text;
}

void json_put(JsonWriter *out, const char *json) {
    g_string_append(json_entry(out, NULL), json);
}

void json_put_text(JsonWriter *out, const char *key, const char *text) {
    if (text && *text) {
        json_append_string(json_entry(out, key), text);
    }
}

void json_begin(JsonWriter *out, const char *key, char bracket) {
    g_string_append_c(json_entry(out, key), bracket);
    out->depth++;
}

void json_end(JsonWriter *out, char bracket) {
    g_string_append_printf(out->text, "\n%*s%c", 2 * --out->depth, "", bracket);
}
