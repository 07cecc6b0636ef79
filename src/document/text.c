#include "document/text.h"

#include "os/os.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <string.h>

#define FILE_MAX_BYTES ((size_t)FILE_MAX_MIB << 20U)

static bool starts_with(const char *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

static char *too_large(const char *name, Problems *problems) {
    problem(problems, name, 0, "the file is larger than %d MiB", FILE_MAX_MIB);
    return NULL;
}

bool text_size_allowed(const char *name, uint64_t size, Problems *problems) {
    if (size > FILE_MAX_BYTES) {
        too_large(name, problems);
    }
    return size <= FILE_MAX_BYTES;
}

static char *with_line_feeds(const char *text, size_t size) {
    char *copy = g_strndup(size ? text : "", size);
    char *out = copy + strcspn(copy, "\r");
    for (const char *at = out; *at; at++) {
        if (*at != '\r') {
            *out++ = *at;
        } else if (at[1] != '\n') {
            *out++ = '\n';
        }
    }
    *out = '\0';
    return copy;
}

unsigned text_line(const char *text, const char *place) {
    unsigned line = 1;
    for (; text < place; text++) {
        line += *text == '\n' || (*text == '\r' && text[1] != '\n');
    }
    return line;
}

char *text_next_part(char **rest, const char *separators) {
    char *part = *rest;
    char *end = part ? strpbrk(part, separators) : NULL;
    if (end) {
        *end++ = '\0';
    }
    *rest = end;
    return part;
}

char *text_decode(const char *name, const char *bytes, size_t size, Problems *problems) {
    if (size > FILE_MAX_BYTES) {
        return too_large(name, problems);
    }
    g_autofree char *converted = NULL;
    if (starts_with(bytes, size, "\xFF\xFE") || starts_with(bytes, size, "\xFE\xFF")) {
        converted = g_convert(bytes, (gssize)size, "UTF-8", text_encoding(bytes, size), NULL, &size, NULL);
        if (!converted) {
            problem(problems, name, 0, "the file starts as UTF-16 but cannot be read as that; save it as UTF-8");
            return NULL;
        }
        bytes = converted;
    }
    while (starts_with(bytes, size, "\xEF\xBB\xBF")) {
        bytes += 3;
        size -= 3;
    }
    const char *end = NULL;
    if (!g_utf8_validate_len(bytes, size, &end)) {
        problem(problems, name, text_line(bytes, end), "%s; save the file as UTF-8 text",
                *end ? "this is not UTF-8" : "there is a NUL byte");
        return NULL;
    }
    return with_line_feeds(bytes, size);
}

const char *text_encoding(const char *bytes, size_t size) {
    return starts_with(bytes, size, "\xFF\xFE")   ? "UTF-16LE"
           : starts_with(bytes, size, "\xFE\xFF") ? "UTF-16BE"
                                                  : "UTF-8";
}

GBytes *text_encode_like(const char *text, GBytes *model, GError **error) {
    gsize size = 0;
    const char *bytes = g_bytes_get_data(model, &size);
    const char *encoding = text_encoding(bytes, size);
    bool wide = strcmp(encoding, "UTF-8") != 0;
    g_autoptr(GString) out = g_string_new(text + (wide || starts_with(bytes, size, "\xEF\xBB\xBF") ? 0 : 3));
    if (memchr(bytes, '\n', size) && !memchr(bytes, '\r', size)) {
        g_autofree char *fed = with_line_feeds(out->str, out->len);
        g_string_assign(out, fed);
    }
    char *encoded = g_convert(out->str, (gssize)out->len, encoding, "UTF-8", NULL, &size, error);
    return encoded ? g_bytes_new_take(encoded, size) : NULL;
}

GBytes *text_read(const char *path, Problems *problems) {
    GBytes *bytes = os_read(path, FILE_MAX_BYTES);
    if (bytes) {
        return bytes;
    }
    if (errno == EFBIG) {
        too_large(path, problems);
        return NULL;
    }
    problem(problems, path, 0, "cannot %s the file: %s", errno == EISDIR || errno == EIO ? "read" : "open",
            g_strerror(errno));
    return NULL;
}

char *text_load(const char *path, Problems *problems) {
    g_autoptr(GBytes) bytes = text_read(path, problems);
    return bytes ? text_decode(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), problems) : NULL;
}

bool text_number(const char *text, double *value) {
    /* strtod alone would also take hexadecimal, "inf" and "nan". */
    if (!*text || text[strspn(text, "0123456789+-.eE")]) {
        return false;
    }
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    return !*end && fabs(*value) <= DBL_MAX;
}

void append_float(GString *out, float value) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    char format[] = "%.0g";
    do {
        format[2]++;
        g_ascii_formatd(digits, sizeof digits, format, value);
        /* Too few digits give 100 as 1e+02. */
    } while (format[2] < '0' + FLT_DECIMAL_DIG &&
             ((float)g_ascii_strtod(digits, NULL) != value || strchr(digits, '+')));
    g_string_append(out, digits);
}
