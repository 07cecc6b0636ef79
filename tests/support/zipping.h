/* Zip archives made in memory. */
#ifndef SUPPORT_ZIPPING_H
#define SUPPORT_ZIPPING_H

#include "support/check.h"

#include <zip.h>

/* `files` has a name and a text for each, and ends with NULL. A text that starts with "-> " makes a link. */
static inline GBytes *zip_of(const char *const *files, zip_int32_t method) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    if (!memory) {
        g_error("out of memory");
    }
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    if (!zip) {
        g_error("out of memory");
    }
    for (; *files; files += 2) {
        bool link = g_str_has_prefix(files[1], "-> ");
        const char *text = link ? files[1] + strlen("-> ") : files[1];
        zip_source_t *source = zip_source_buffer(zip, text, strlen(text), 0);
        zip_int64_t index = source ? zip_file_add(zip, files[0], source, 0) : -1;
        assert_true(index >= 0);
        zip_set_file_compression(zip, (zip_uint64_t)index, method, 0);
        zip_file_set_external_attributes(zip, (zip_uint64_t)index, 0, ZIP_OPSYS_UNIX,
                                         (link ? 0120777U : 0100644U) << 16U);
    }
    assert_int_equal(zip_close(zip), 0);
    zip_stat_t whole;
    assert_true(zip_source_stat(memory, &whole) == 0 && zip_source_open(memory) == 0);
    char *bytes = g_malloc(whole.size);
    assert_int_equal(zip_source_read(memory, bytes, whole.size), whole.size);
    zip_source_close(memory);
    zip_source_free(memory);
    return g_bytes_new_take(bytes, whole.size);
}

#define ZIP(...) zip_of((const char *const[]){__VA_ARGS__, NULL}, ZIP_CM_DEFLATE)

#endif
