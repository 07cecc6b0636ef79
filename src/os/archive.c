#include "os/archive.h"

#include <string.h>
#include <zip.h>

/* The upper half of the attributes that a Unix system writes has the file's type. */
enum { UNIX_TYPE_SHIFT = 28, UNIX_TYPE_LINK = 0xA };

typedef struct ArchiveEntry {
    PathInfo info;
    zip_uint64_t index; /* of a file */
    GPtrArray *names;   /* of a folder */
} ArchiveEntry;

struct Archive {
    zip_t *zip;
    GBytes *bytes;       /* what it is read from, or NULL for a file */
    GHashTable *entries; /* by name */
};

#define FAIL(error, ...) (g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, __VA_ARGS__), false)

static void entry_free(void *data) {
    ArchiveEntry *entry = data;
    g_clear_pointer(&entry->names, g_ptr_array_unref);
    g_free(entry);
}

void archive_free(Archive *archive) {
    if (archive) {
        g_clear_pointer(&archive->zip, zip_discard);
        g_clear_pointer(&archive->bytes, g_bytes_unref);
        g_hash_table_unref(archive->entries);
        g_free(archive);
    }
}

static ArchiveEntry *add_entry(Archive *archive, const char *name, PathInfo info, zip_uint64_t index) {
    ArchiveEntry *entry = g_new(ArchiveEntry, 1);
    *entry = (ArchiveEntry){info, index, info.kind == PATH_FOLDER ? g_ptr_array_new_with_free_func(g_free) : NULL};
    g_hash_table_insert(archive->entries, g_strdup(name), entry);
    return entry;
}

/* The parts of a name as the archive spells it, or NULL if it is absolute, has a drive letter or goes up. Some programs
 * on Windows write backslashes. */
static GStrv parts_of(const char *written) {
    bool leads_out = strspn(written, "/\\") > 0;
    g_auto(GStrv) all = g_strsplit_set(written, "/\\", -1);
    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    for (GStrv part = all; *part; part++) {
        leads_out |= strcmp(*part, "..") == 0;
        if (**part && strcmp(*part, ".") != 0) {
            g_strv_builder_add(parts, *part);
        }
    }
    bool has_drive = g_ascii_isalpha(written[0]) && written[1] == ':';
    return leads_out || has_drive ? NULL : g_strv_builder_end(parts);
}

static PathKind kind_of(const Archive *archive, zip_uint64_t index, const char *written) {
    if (g_str_has_suffix(written, "/") || g_str_has_suffix(written, "\\")) {
        return PATH_FOLDER;
    }
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive->zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && attributes >> (unsigned)UNIX_TYPE_SHIFT == UNIX_TYPE_LINK ? PATH_OTHER
                                                                                                 : PATH_FILE;
}

/* Adds one of the archive's records, and the folders on the way to it, which need not have records of their own. */
static bool add_record(Archive *archive, const zip_stat_t *record, GError **error) {
    if (strlen(record->name) > ARCHIVE_NAME_BYTES_MAX) {
        return FAIL(error, "the archive has a name of more than %d bytes", ARCHIVE_NAME_BYTES_MAX);
    }
    g_auto(GStrv) parts = parts_of(record->name);
    if (!parts) {
        return FAIL(error, "the archive has the name '%s', which leads out of it", record->name);
    }
    PathInfo own = {kind_of(archive, record->index, record->name), record->size, 0};
    g_autoptr(GString) name = g_string_new(NULL);
    const ArchiveEntry *outer = g_hash_table_lookup(archive->entries, "");
    for (GStrv part = parts; *part; part++) {
        g_string_append(g_string_append(name, part == parts ? "" : "/"), *part);
        PathInfo info = part[1] ? (PathInfo){PATH_FOLDER, 0, 0} : own;
        const ArchiveEntry *entry = g_hash_table_lookup(archive->entries, name->str);
        if (entry && (entry->info.kind != PATH_FOLDER || info.kind != PATH_FOLDER)) {
            return FAIL(error, "the archive has '%s' twice", name->str);
        }
        if (!entry) {
            entry = add_entry(archive, name->str, info, record->index);
            g_ptr_array_add(outer->names, g_strdup(*part));
        }
        outer = entry;
    }
    return true;
}

static bool add_records(Archive *archive, GError **error) {
    add_entry(archive, "", (PathInfo){PATH_FOLDER, 0, 0}, 0);
    uint64_t room = (uint64_t)ARCHIVE_MAX_GIB << 30U;
    zip_int64_t count = zip_get_num_entries(archive->zip, 0);
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t record;
        if (zip_stat_index(archive->zip, (zip_uint64_t)i, 0, &record) != 0) {
            return FAIL(error, "the archive is damaged (%s)", zip_strerror(archive->zip));
        }
        if (record.size > room) {
            return FAIL(error, "the archive's files together are larger than %d GiB", ARCHIVE_MAX_GIB);
        }
        room -= record.size;
        if (!add_record(archive, &record, error)) {
            return false;
        }
        if (MAX(count, g_hash_table_size(archive->entries) - 1) > ARCHIVE_ENTRIES_MAX) {
            return FAIL(error, "the archive has more than %d files and folders", ARCHIVE_ENTRIES_MAX);
        }
    }
    return true;
}

/* Takes over `source`, which is NULL if making it failed, and `cause`. */
static Archive *open_source(zip_source_t *source, zip_error_t *cause, GBytes *bytes, GError **error) {
    Archive *archive = g_new(Archive, 1);
    *archive =
        (Archive){source ? zip_open_from_source(source, ZIP_RDONLY, cause) : NULL, bytes ? g_bytes_ref(bytes) : NULL,
                  g_hash_table_new_full(g_str_hash, g_str_equal, g_free, entry_free)};
    if (!archive->zip) {
        zip_source_free(source);
        bool unreadable = zip_error_system_type(cause) == ZIP_ET_SYS;
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s (%s)",
                    unreadable ? "the archive cannot be read" : "the archive is damaged, cut short or not a zip file",
                    zip_error_strerror(cause));
    }
    zip_error_fini(cause);
    if (!archive->zip || !add_records(archive, error)) {
        archive_free(archive);
        return NULL;
    }
    return archive;
}

Archive *archive_open(const char *path, GError **error) {
    zip_error_t cause;
    zip_error_init(&cause);
    g_autofree char *native = os_native_path(path);
    return open_source(zip_source_file_create(native, 0, -1, &cause), &cause, NULL, error);
}

Archive *archive_from_bytes(GBytes *bytes, GError **error) {
    zip_error_t cause;
    zip_error_init(&cause);
    gsize size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    /* libzip would take no bytes at all for an archive with no files. */
    zip_error_set(&cause, ZIP_ER_NOZIP, 0);
    return open_source(size ? zip_source_buffer_create(data, size, 0, &cause) : NULL, &cause, bytes, error);
}

PathInfo archive_info(const Archive *archive, const char *name) {
    const ArchiveEntry *entry = g_hash_table_lookup(archive->entries, name);
    return entry ? entry->info : (PathInfo){PATH_NONE, 0, 0};
}

const GPtrArray *archive_list(const Archive *archive, const char *name) {
    const ArchiveEntry *entry = g_hash_table_lookup(archive->entries, name);
    return entry ? entry->names : NULL;
}

/* `bytes` has room for one more than `size`. The checksum is compared only by a read that meets the end. */
static bool unpack(zip_file_t *file, char *bytes, size_t size, GError **error) {
    size_t done = 0;
    zip_int64_t count = 1;
    while (count > 0 && done <= size) {
        count = zip_fread(file, bytes + done, size + 1 - done);
        done += (size_t)MAX(count, 0);
    }
    if (count < 0 || done != size) {
        return FAIL(error, "the archive is damaged here (%s)",
                    count < 0 ? zip_file_strerror(file) : "the file is not of the size that it states");
    }
    return true;
}

GBytes *archive_read(Archive *archive, const char *name, GError **error) {
    const ArchiveEntry *entry = g_hash_table_lookup(archive->entries, name);
    g_assert(entry && entry->info.kind == PATH_FILE && entry->info.size < G_MAXSIZE);
    zip_file_t *file = zip_fopen_index(archive->zip, entry->index, 0);
    if (!file) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "it cannot be unpacked (%s); make the archive again, as a plain zip file with no password",
                    zip_strerror(archive->zip));
        return NULL;
    }
    size_t size = (size_t)entry->info.size;
    g_autofree char *bytes = g_malloc0(size + 1);
    bool whole = unpack(file, bytes, size, error);
    zip_fclose(file);
    return whole ? g_bytes_new_take(g_steal_pointer(&bytes), size) : NULL;
}

static bool add_member(zip_t *zip, const ArchiveMember *member) {
    /* Noon on the first day of 2000, as MS-DOS wrote it. The modes are those of a regular file. */
    enum { DOS_TIME = 0x6000, DOS_DATE = 0x2821, UNIX_DATA = 0100644, UNIX_PROGRAM = 0100755, UNIX_MODE_SHIFT = 16 };
    gsize size = 0;
    const void *data = g_bytes_get_data(member->bytes, &size);
    zip_source_t *source = zip_source_buffer(zip, data, size, 0);
    zip_int64_t added = source ? zip_file_add(zip, member->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    zip_uint32_t mode = member->program ? UNIX_PROGRAM : UNIX_DATA;
    return zip_file_set_dostime(zip, index, DOS_TIME, DOS_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << (unsigned)UNIX_MODE_SHIFT) == 0;
}

static GBytes *read_source(zip_source_t *memory) {
    zip_stat_t whole;
    zip_source_stat(memory, &whole);
    char *bytes = g_malloc((gsize)whole.size);
    zip_source_open(memory);
    zip_source_read(memory, bytes, whole.size);
    zip_source_close(memory);
    return g_bytes_new_take(bytes, (gsize)whole.size);
}

GBytes *archive_make(const ArchiveMember *members, size_t count, GError **error) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    if (!zip) {
        g_error("out of memory");
    }
    zip_source_keep(memory);
    size_t done = 0;
    while (done < count && add_member(zip, &members[done])) {
        done++;
    }
    GBytes *bytes = NULL;
    if (done == count && zip_close(zip) == 0) {
        bytes = read_source(memory);
    } else {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot zip %s: %s",
                    done < count ? members[done].name : "the files", zip_strerror(zip));
        zip_discard(zip);
    }
    zip_source_free(memory);
    return bytes;
}
