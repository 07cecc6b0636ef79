/* Art by name, loaded when it is first asked for. What is missing or broken is complained of once. What is broken keeps
 * its last good version, and anything without one has a stand-in. */
#ifndef GFX_ART_H
#define GFX_ART_H

#include "gfx/draw.h"
#include "media/look.h"
#include "media/theme.h"

typedef struct Art Art;

Art *art_new(void);
void art_free(Art *art);

/* For when files have changed: each is read again when it is next asked for. */
void art_refresh(Art *art);

/* For between rooms, where a pause is least felt: drops the textures that have not been asked for since the last call,
 * and makes room in the atlas. */
void art_tidy(Gfx *gfx);

/* `name` is like "ui/heart". `height` is how many pixels it should have at least. */
const Picture *art_picture(Gfx *gfx, const char *name, int height);
bool art_has_picture(Gfx *gfx, const char *name);

/* Never NULL. */
const Look *art_look(Gfx *gfx, const char *name);

/* The picture that a look's clip shows `ticks` after it starts. */
const Picture *art_frame(Gfx *gfx, const char *look, const char *clip, uint32_t ticks, int height);

/* textures/NAME, which repeats. */
Texture art_texture(Gfx *gfx, const char *name);
bool art_has_texture(Gfx *gfx, const char *name);

/* A texture with the word `water` in its name ripples, and one with `ice` shines. */
Finish art_finish(const Gfx *gfx, Texture texture);

/* Never NULL. Free with theme_free. */
Theme *art_theme(Gfx *gfx, const char *name);

#endif
