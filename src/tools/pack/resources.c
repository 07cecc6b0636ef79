#include "tools/pack/resources.h"

/* Offsets from the start of the file, of the PE signature and of a section's header. */
enum { DOS_HEADER_PLACE = 0x3C };
enum {
    PE_SECTION_COUNT = 6,
    PE_SYMBOLS = 12,
    PE_SYMBOL_COUNT = 16,
    PE_OPTIONAL_SIZE = 20,
    PE_OPTIONAL = 24,
    PE_DATA_SIZE = 32,
    PE_SECTION_ALIGNMENT = 56,
    PE_FILE_ALIGNMENT = 60,
    PE_IMAGE_SIZE = 80,
    PE_CHECKSUM = 88,
    PE_RESOURCES = 152,
    PE_RESOURCES_SIZE = 156,
};
enum { SECTION_SIZE = 8, SECTION_ADDRESS = 12, SECTION_FILE_SIZE = 16, SECTION_FILE_PLACE = 20, SECTION_BYTES = 40 };
enum { PE_SIGNATURE = 0x4550, PE_64_BITS = 0x20B, ALIGNMENT_MAX = 0x10000 };

/* The tree has a level of tables for the types, one for the ids and one for the languages. */
enum { LEVELS = 3, TABLE_NAMED = 12, TABLE_COUNT = 14, TABLE_BYTES = 16, ENTRY_BYTES = 8, DATA_ALIGNMENT = 8 };
#define IS_TABLE 0x80000000U

typedef struct Executable {
    GBytes *bytes;
    size_t place;     /* of the resource section, in the file */
    uint32_t address; /* and in memory */
    bool damaged;
} Executable;

void store_number(GByteArray *bytes, size_t at, size_t value, unsigned size) {
    for (unsigned i = 0; i < size; i++) {
        bytes->data[at + i] = (guint8)(value >> 8 * i);
    }
}

void append_number(GByteArray *bytes, size_t value, unsigned size) {
    g_byte_array_set_size(bytes, bytes->len + size);
    store_number(bytes, bytes->len - size, value, size);
}

void append_padding(GByteArray *bytes, size_t step) {
    while (bytes->len % step) {
        append_number(bytes, 0, 1);
    }
}

static uint32_t number_at(Executable *file, size_t at, unsigned size) {
    const guint8 *bytes = g_bytes_get_region(file->bytes, 1, at, size);
    file->damaged |= !bytes;
    uint32_t value = 0;
    for (unsigned i = 0; bytes && i < size; i++) {
        value |= (uint32_t)bytes[i] << 8 * i;
    }
    return value;
}

static void resource_clear(void *resource) {
    g_bytes_unref(((Resource *)resource)->bytes);
}

GArray *resources_new(void) {
    GArray *resources = g_array_new(false, false, sizeof(Resource));
    g_array_set_clear_func(resources, resource_clear);
    return resources;
}

static void read_data(Executable *file, size_t entry, const uint32_t keys[LEVELS], GArray *resources) {
    size_t at = file->place + (number_at(file, entry, 4) - file->address);
    size_t size = number_at(file, entry + 4, 4);
    file->damaged |= !g_bytes_get_region(file->bytes, 1, at, size);
    if (!file->damaged) {
        Resource resource = {keys[0], keys[1], keys[2], g_bytes_new_from_bytes(file->bytes, at, size)};
        g_array_append_val(resources, resource);
    }
}

static bool has_type(const GArray *resources, uint32_t type) {
    for (guint i = 0; i < resources->len; i++) {
        if (g_array_index(resources, Resource, i).type == type) {
            return true;
        }
    }
    return false;
}

static void read_table(Executable *file, size_t table, int level, uint32_t keys[LEVELS], GArray *resources) {
    file->damaged |= number_at(file, table + TABLE_NAMED, 2) != 0;
    size_t count = number_at(file, table + TABLE_COUNT, 2);
    for (size_t i = 0; i < count && !file->damaged; i++) {
        size_t entry = table + TABLE_BYTES + i * ENTRY_BYTES;
        keys[level] = number_at(file, entry, 4);
        size_t inner = file->place + (number_at(file, entry + 4, 4) & ~IS_TABLE);
        if (level == LEVELS - 1) {
            read_data(file, inner, keys, resources);
        } else if (level > 0 || !has_type(resources, keys[0])) {
            read_table(file, inner, level + 1, keys, resources);
        }
    }
}

static uint32_t key_of(const Resource *resource, int level) {
    return (uint32_t[LEVELS]){resource->type, resource->id, resource->language}[level];
}

static int by_keys(const void *a, const void *b) {
    int level = 0;
    while (level < LEVELS - 1 && key_of(a, level) == key_of(b, level)) {
        level++;
    }
    return (key_of(a, level) > key_of(b, level)) - (key_of(a, level) < key_of(b, level));
}

/* The first after `from` with another key. */
static const Resource *next_key(const Resource *from, const Resource *end, int level) {
    const Resource *next = from;
    while (next < end && key_of(next, level) == key_of(from, level)) {
        next++;
    }
    return next;
}

/* Writes the table of these sorted resources and all under it, and notes in `leaves` where each one's entry is. */
static void write_table(GByteArray *section, const Resource *first, const Resource *end, int level, GArray *leaves) {
    guint table = section->len;
    for (int i = 0; i < TABLE_BYTES; i++) {
        append_number(section, 0, 1);
    }
    for (const Resource *from = first; from < end; from = next_key(from, end, level)) {
        append_number(section, key_of(from, level), 4);
        append_number(section, 0, 4);
    }
    store_number(section, table + TABLE_COUNT, (section->len - table - TABLE_BYTES) / ENTRY_BYTES, 2);
    guint link = table + TABLE_BYTES + 4;
    for (const Resource *from = first; from < end; from = next_key(from, end, level), link += ENTRY_BYTES) {
        if (level == LEVELS - 1) {
            g_array_append_val(leaves, link);
        } else {
            store_number(section, link, section->len | IS_TABLE, 4);
            write_table(section, from, next_key(from, end, level), level + 1, leaves);
        }
    }
}

static GByteArray *section_of(GArray *resources, uint32_t address) {
    enum { DATA_ENTRY_BYTES = 16 };
    g_array_sort(resources, by_keys);
    const Resource *all = (const void *)resources->data;
    GByteArray *section = g_byte_array_new();
    g_autoptr(GArray) leaves = g_array_new(false, false, sizeof(guint));
    write_table(section, all, all + resources->len, 0, leaves);
    size_t entries = section->len;
    for (guint i = 0; i < leaves->len * DATA_ENTRY_BYTES; i++) {
        append_number(section, 0, 1);
    }
    for (guint i = 0; i < leaves->len; i++) {
        size_t entry = entries + (size_t)i * DATA_ENTRY_BYTES;
        gsize size = 0;
        const guint8 *data = g_bytes_get_data(all[i].bytes, &size);
        store_number(section, g_array_index(leaves, guint, i), entry, 4);
        store_number(section, entry, address + section->len, 4);
        store_number(section, entry + 4, size, 4);
        append_padding(g_byte_array_append(section, data, (guint)size), DATA_ALIGNMENT);
    }
    return section;
}

GBytes *program_with_resources(GBytes *program, GArray *resources) {
    Executable file = {.bytes = program};
    size_t pe = number_at(&file, DOS_HEADER_PLACE, 4);
    size_t sections = number_at(&file, pe + PE_SECTION_COUNT, 2);
    size_t last = pe + PE_OPTIONAL + number_at(&file, pe + PE_OPTIONAL_SIZE, 2) + (sections - 1) * SECTION_BYTES;
    file.place = number_at(&file, last + SECTION_FILE_PLACE, 4);
    file.address = number_at(&file, last + SECTION_ADDRESS, 4);
    size_t in_file = number_at(&file, pe + PE_FILE_ALIGNMENT, 4);
    size_t in_memory = number_at(&file, pe + PE_SECTION_ALIGNMENT, 4);
    file.damaged |= number_at(&file, pe, 4) != PE_SIGNATURE || number_at(&file, pe + PE_OPTIONAL, 2) != PE_64_BITS ||
                    number_at(&file, pe + PE_RESOURCES, 4) != file.address ||
                    file.place < MAX(last + SECTION_BYTES, pe + PE_RESOURCES_SIZE + 4);
    read_table(&file, file.place, 0, (uint32_t[LEVELS]){0}, resources);
    if (file.damaged || !in_file || in_file > ALIGNMENT_MAX || !in_memory) {
        return NULL;
    }

    g_autoptr(GByteArray) section = section_of(resources, file.address);
    size_t size = section->len;
    append_padding(section, in_file);
    GByteArray *made = g_byte_array_append(g_byte_array_new(), g_bytes_get_data(program, NULL), (guint)file.place);
    g_byte_array_append(made, section->data, section->len);
    size_t other_data = number_at(&file, pe + PE_DATA_SIZE, 4) - number_at(&file, last + SECTION_FILE_SIZE, 4);
    store_number(made, pe + PE_DATA_SIZE, other_data + section->len, 4);
    store_number(made, pe + PE_IMAGE_SIZE, (file.address + size + in_memory - 1) / in_memory * in_memory, 4);
    store_number(made, pe + PE_RESOURCES_SIZE, size, 4);
    store_number(made, last + SECTION_SIZE, size, 4);
    store_number(made, last + SECTION_FILE_SIZE, section->len, 4);
    /* Any symbols came after the last section. Only drivers and system libraries need a checksum. */
    store_number(made, pe + PE_SYMBOLS, 0, 4);
    store_number(made, pe + PE_SYMBOL_COUNT, 0, 4);
    store_number(made, pe + PE_CHECKSUM, 0, 4);
    return g_byte_array_free_to_bytes(made);
}
