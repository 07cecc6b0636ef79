/* Tables as spreadsheets read and save them (RFC 4180). */
#ifndef DOCUMENT_CSV_H
#define DOCUMENT_CSV_H

#include <glib.h>
#include <stdbool.h>

/* The cells of the row at `*text`, which moves on to the next row. NULL if a quotation mark is not closed. */
GPtrArray *csv_read_row(const char **text, char separator);

/* A cell that a spreadsheet would take for a formula gets an apostrophe, which csv_read_row takes off again. */
void csv_append_row(GString *out, const GPtrArray *cells, char separator);

#endif
