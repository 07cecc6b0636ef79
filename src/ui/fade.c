/* What covers the room: a cutscene's veil, picture and flash, and the fades between rooms and over a night at an inn.
 */
#include "gfx/draw.h"
#include "sim/script/staging.h"
#include "ui/parts.h"

enum { IRIS_SIDES = 96 };

static float smoothed(float part) {
    return part * part * (3 - 2 * part);
}

static Color opaque(uint32_t rgb) {
    return rgb << 8U | 0xFFU;
}

static void fill_screen(const Frame *frame, Color color) {
    canvas_box(frame->gfx, (Rect){-2, -2, frame->size.x + 4, frame->size.y + 4}, (BoxStyle){.fill = color});
}

static void draw_ring(Gfx *gfx, Point middle, float inner, float outer, Color within, Color without) {
    for (int i = 0; i < IRIS_SIDES; i++) {
        Vertex corners[4];
        for (int corner = 0; corner < 4; corner++) {
            float angle = radians(360) * (float)((i + corner / 2) % IRIS_SIDES) / IRIS_SIDES;
            bool out = corner == 1 || corner == 2;
            float radius = out ? outer : inner;
            corners[corner] = (Vertex){.pos = vec3(middle.x + radius * cosf(angle), middle.y + radius * sinf(angle), 0),
                                       .color = out ? without : within};
        }
        gfx_fill(gfx, corners, 4);
    }
}

static void draw_cover(const Frame *frame, const Veil *veil, float blend) {
    float cover = tween_at(veil->cover, blend);
    Color color = opaque(veil->color);
    if (cover <= 0) {
        return;
    }
    if (!veil->iris || cover >= 1) {
        fill_screen(frame, color_fade(color, smoothed(cover)));
        return;
    }
    Point middle = {frame->size.x / 2, frame->size.y / 2};
    stage_actor(frame->stage, veil->actor, &middle);
    middle = (Point){clampf(middle.x, 0, frame->size.x), clampf(middle.y, 0, frame->size.y)};
    float reach = hypotf(maxf(middle.x, frame->size.x - middle.x), maxf(middle.y, frame->size.y - middle.y));
    /* It lingers where it is small, around a face. */
    float radius = reach * (1 - cover) * lerp(1, 0.3F, cover);
    draw_ring(frame->gfx, middle, maxf(radius - 1.5F, 0), radius, color_fade(color, 0), color);
    draw_ring(frame->gfx, middle, radius, reach * 1.1F, color, color);
}

static void draw_poster(const Frame *frame, const Poster *poster, float blend) {
    float shown = tween_at(poster->shown, blend);
    if (!poster->name || shown <= 0) {
        return;
    }
    g_autofree char *picture = g_strconcat("ui/", game_text(frame->game, poster->name), NULL);
    float size = poster->fill ? 1 : poster->size;
    /* As far as it has room, it keeps below the dialogue box. */
    Point middle = {frame->size.x / 2, frame->size.y * (0.5F + minf(0.13F, (1 - size) / 2))};
    canvas_picture(
        frame->gfx, picture, rect_around(middle, frame->size.x * size, frame->size.y * size),
        (PictureStyle){.tint = color_fade(COLOR_WHITE, maxf(smoothed(shown), 0.01F)), .cover = poster->fill});
}

static void draw_staging(const Frame *frame) {
    const Staging *staging = world_staging(frame->game, frame->world);
    float blend = frame->world->paused ? 1 : frame->blend;
    draw_cover(frame, &staging->veil, blend);
    draw_poster(frame, &staging->old_poster, blend);
    draw_poster(frame, &staging->poster, blend);
    float flash = tween_at(staging->flash, blend) * (1 - stage_calm(frame->stage));
    if (flash > 0) {
        fill_screen(frame, color_fade(opaque(staging->flash_color), flash));
    }
}

void fade_draw(const Frame *frame) {
    const Travel *travel = &frame->world->travel;
    draw_staging(frame);
    float night = inn_darkness(frame->game, frame->world);
    if (night > 0) {
        draw_veil(frame, night);
    }
    if (!travelling(travel)) {
        return;
    }
    /* Both ways it is fully dark at the moment that the room changes. */
    float blend = frame->world->paused ? 1 : frame->blend;
    float ticks = (float)travel->dark + (travel->leaving ? blend : -blend);
    float dark = clampf(ticks / (float)frame->game->tuning.fade_ticks, 0, 1);
    draw_veil(frame, smoothed(dark));
}
