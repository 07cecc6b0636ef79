/* The icon of a game's page, and the icon and the version strings of its Windows program. */
#include "media/icon.h"
#include "tools/pack/pack.h"
#include "tools/pack/resources.h"

enum { US_ENGLISH = 0x409, UTF_16 = 1200, ICON_BITS = 32, VERSION_LETTERS = 200, PAGE_ICON_SIDE = 64 };

static const int ICON_SIDES[] = {16, 24, 32, 48, 64, 256};

static void add_resource(GArray *resources, uint32_t type, size_t id, GByteArray *bytes) {
    Resource resource = {type, (uint32_t)id, US_ENGLISH, g_byte_array_free_to_bytes(bytes)};
    g_array_append_val(resources, resource);
}

/* A BITMAPINFOHEADER, the rows from the bottom up, and then a bit for each pixel that is clear. */
static GByteArray *icon_bitmap(const uint8_t *pixels, int side) {
    enum { HEADER_BYTES = 40 };
    GByteArray *bytes = g_byte_array_new();
    append_number(bytes, HEADER_BYTES, 4);
    append_number(bytes, (size_t)side, 4);
    append_number(bytes, 2 * (size_t)side, 4);
    append_number(bytes, 1, 2);
    append_number(bytes, ICON_BITS, 2);
    append_padding(bytes, HEADER_BYTES);
    g_autoptr(GByteArray) mask = g_byte_array_new();
    for (int y = side - 1; y >= 0; y--) {
        size_t bits = 0;
        for (int x = 0; x < side; x++) {
            const uint8_t *rgba = pixels + ((ptrdiff_t)y * side + x) * 4;
            g_byte_array_append(bytes, (uint8_t[]){rgba[2], rgba[1], rgba[0], rgba[3]}, 4);
            bits = bits << 1U | (rgba[3] == 0);
            if (x % 8 == 7) {
                append_number(mask, bits, 1);
            }
        }
        append_padding(mask, 4);
    }
    return g_byte_array_append(bytes, mask->data, mask->len);
}

static void refuse_icon(Problems *problems, const GError *error) {
    problem(problems, "ui/icon", 0, "it cannot be drawn (%s)", error->message);
}

char *icon_url(const Packing *packing) {
    g_autoptr(Assets) assets = assets_new(packing->copy);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = icon_png(assets, PAGE_ICON_SIDE, &error);
    if (!png) {
        refuse_icon(packing->engine->problems, error);
        return g_strdup("");
    }
    g_autofree char *base64 = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    return g_strconcat("data:image/png;base64,", base64, NULL);
}

static void add_icon(GArray *resources, const char *game, Problems *problems) {
    g_autoptr(Assets) assets = assets_new(game);
    g_autoptr(GError) error = NULL;
    g_autoptr(GByteArray) group = g_byte_array_new();
    append_number(group, 0, 2);
    append_number(group, 1, 2); /* icons, not cursors */
    append_number(group, COUNT(ICON_SIDES), 2);
    for (size_t i = 0; i < COUNT(ICON_SIDES); i++) {
        g_autofree uint8_t *pixels = icon_pixels(assets, ICON_SIDES[i], &error);
        if (!pixels) {
            refuse_icon(problems, error);
            return;
        }
        GByteArray *bitmap = icon_bitmap(pixels, ICON_SIDES[i]);
        /* The width and the height, in which 256 is 0, then no palette and one plane. */
        append_number(group, (size_t)ICON_SIDES[i], 1);
        append_number(group, (size_t)ICON_SIDES[i], 1);
        append_number(group, 0, 2);
        append_number(group, 1, 2);
        append_number(group, ICON_BITS, 2);
        append_number(group, bitmap->len, 4);
        append_number(group, i + 1, 2);
        add_resource(resources, RESOURCE_ICON, i + 1, bitmap);
    }
    add_resource(resources, RESOURCE_ICON_GROUP, 1, g_steal_pointer(&group));
}

/* Appends UTF-16 with its zero, and returns how many units that is. A block's length has only 16 bits. */
static size_t append_text(GByteArray *bytes, const char *text) {
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), VERSION_LETTERS));
    glong count = 0;
    g_autofree gunichar2 *units = g_utf8_to_utf16(start, -1, NULL, &count, NULL);
    for (glong i = 0; i <= count; i++) {
        append_number(bytes, units[i], 2);
    }
    return (size_t)count + 1;
}

/* A block has its length, that of its value, whether that is text, a key, the value and then other blocks. Returns
 * where it starts. With a `value_size` of 0, the value is text or nothing. */
static size_t open_block(GByteArray *bytes, const char *key, size_t value_size) {
    append_padding(bytes, 4);
    size_t start = bytes->len;
    append_number(bytes, 0, 2);
    append_number(bytes, value_size, 2);
    append_number(bytes, value_size == 0, 2);
    append_text(bytes, key);
    append_padding(bytes, 4);
    return start;
}

static void close_block(GByteArray *bytes, size_t start) {
    store_number(bytes, start, bytes->len - start, 2);
}

static void add_version(GArray *resources, const char *title, const char *file) {
    /* VS_FIXEDFILEINFO: its signature and version, 1.0.0.0 for the file and the product, no flags, and that this is a
     * program for Windows NT. A game states no version of its own. */
    static const uint32_t FIXED[] = {0xFEEF04BD, 0x10000, 0x10000, 0, 0x10000, 0, 0x3F, 0, 0x40004, 1, 0, 0, 0};
    const char *const strings[][2] = {
        {"Comments", "Made with Trefoil " TREFOIL_VERSION},
        {"FileDescription", title},
        {"FileVersion", "1.0"},
        {"InternalName", file},
        {"OriginalFilename", file},
        {"ProductName", title},
        {"ProductVersion", "1.0"},
    };
    GByteArray *bytes = g_byte_array_new();
    size_t root = open_block(bytes, "VS_VERSION_INFO", sizeof FIXED);
    for (size_t i = 0; i < COUNT(FIXED); i++) {
        append_number(bytes, FIXED[i], 4);
    }
    size_t tables = open_block(bytes, "StringFileInfo", 0);
    size_t table = open_block(bytes, "040904B0", 0); /* US_ENGLISH and UTF_16 */
    for (size_t i = 0; i < COUNT(strings); i++) {
        size_t string = open_block(bytes, strings[i][0], 0);
        store_number(bytes, string + 2, append_text(bytes, strings[i][1]), 2);
        close_block(bytes, string);
    }
    close_block(bytes, table);
    close_block(bytes, tables);
    size_t variables = open_block(bytes, "VarFileInfo", 0);
    size_t translation = open_block(bytes, "Translation", 4);
    append_number(bytes, US_ENGLISH, 2);
    append_number(bytes, UTF_16, 2);
    close_block(bytes, translation);
    close_block(bytes, variables);
    close_block(bytes, root);
    add_resource(resources, RESOURCE_VERSION, 1, bytes);
}

GBytes *branded_program(const Packing *packing, GBytes *player, const char *file) {
    Problems *problems = packing->engine->problems;
    g_autoptr(GArray) resources = resources_new();
    add_icon(resources, packing->copy, problems);
    add_version(resources, packing->title, file);
    GBytes *program = program_with_resources(player, resources);
    if (!program) {
        problem(problems, "trefoil", 0, "the engine for windows is damaged; build or install it again");
    }
    return program;
}
