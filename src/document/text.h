/* Text files as people save them, and numbers as text in any locale. */
#ifndef DOCUMENT_TEXT_H
#define DOCUMENT_TEXT_H

#include "document/problems.h"

#include <stdint.h>

enum { FILE_MAX_MIB = 256 };

/* Each returns valid UTF-8 with no byte-order mark, no NUL and LF line ends, or NULL after adding a problem. UTF-16
 * needs its byte-order mark. Free with g_free. */
char *text_load(const char *path, Problems *problems);
char *text_decode(const char *name, const char *bytes, size_t size, Problems *problems);

/* A text file's bytes as they are, or NULL after adding a problem. */
GBytes *text_read(const char *path, Problems *problems);

/* Whether a text file may have this many bytes. If not, it adds a problem. */
bool text_size_allowed(const char *name, uint64_t size, Problems *problems);

/* What g_convert calls the encoding of a file's bytes. */
const char *text_encoding(const char *bytes, size_t size);

/* UTF-8 with a byte-order mark and CRLF line ends, changed to the encoding, mark and line ends of a file's bytes. */
GBytes *text_encode_like(const char *text, GBytes *model, GError **error);

/* The line, from 1, of a place in a text. */
unsigned text_line(const char *text, const char *place);

/* Ends the text at the first of the `separators`, returns that part and moves `rest` past it. NULL after the last. */
char *text_next_part(char **rest, const char *separators);

/* Whether the whole text is a finite decimal number. */
bool text_number(const char *text, double *value);

/* Appends the fewest digits that text_number reads back as the same float. */
void append_float(GString *out, float value);

#endif
