/* Stands in for parts of the libraries that would take long to download. */
#include "gfx/gl.h"

#include <SDL.h>
#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <zlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming,readability-inconsistent-*): the
 * libraries and the linker choose these names. */
char *__wrap_g_utf8_normalize(const char *text, gssize length, GNormalizeMode mode);
void *emscripten_GetProcAddress(const char *name);
char *page_decompose(const char *text);
int __wrap_deflateInit2_(z_streamp stream, int level, int method, int bits, int memory, int strategy,
                         const char *version, int size);
int __wrap_deflate(z_streamp stream, int flush);
int __wrap_deflateEnd(z_streamp stream);

/* The browser has Unicode's tables already, and Unicode never changes how a character decomposes. */
char *__wrap_g_utf8_normalize(const char *text, gssize length, GNormalizeMode mode) {
    g_assert(length < 0 && mode == G_NORMALIZE_NFD);
    return page_decompose(text);
}

/* Emscripten's would bring along the JavaScript of every function of WebGL. */
void *emscripten_GetProcAddress(const char *name) {
#define GL_ROW(function) {"gl" #function, (void *)gl##function},
    static const struct {
        const char *name;
        void *function;
    } ROWS[] = {GL_FUNCTIONS(GL_ROW)};
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        if (strcmp(ROWS[i].name, name) == 0) {
            return ROWS[i].function;
        }
    }
    return NULL;
}

/* A player only reads archives, but libzip names the compressor in a table. */
int __wrap_deflateInit2_(z_streamp stream, int level, int method, int bits, int memory, int strategy,
                         const char *version, int size) {
    (void)stream, (void)level, (void)method, (void)bits, (void)memory, (void)strategy, (void)version, (void)size;
    return Z_STREAM_ERROR;
}

int __wrap_deflate(z_streamp stream, int flush) {
    (void)stream, (void)flush;
    return Z_STREAM_ERROR;
}

int __wrap_deflateEnd(z_streamp stream) {
    (void)stream;
    return Z_STREAM_ERROR;
}

/* A game's files are UTF-8 or UTF-16. SDL converts those without the C library's tables for East Asian encodings. */
iconv_t iconv_open(const char *to, const char *from) {
    return SDL_iconv_open(to, from);
}

size_t iconv(iconv_t converter, char **in, size_t *in_left, char **out, size_t *out_left) {
    size_t result = SDL_iconv(converter, (const char **)in, in_left, out, out_left);
    if (result < SDL_ICONV_EINVAL) {
        return 0;
    }
    errno = result == SDL_ICONV_E2BIG ? E2BIG : result == SDL_ICONV_EINVAL ? EINVAL : EILSEQ;
    return (size_t)-1;
}

int iconv_close(iconv_t converter) {
    return SDL_iconv_close(converter);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming,readability-inconsistent-*) */
