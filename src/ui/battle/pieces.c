#include "ui/battle/pieces.h"

float level_progress(const Game *game, const World *world) {
    return (float)world->growth.levels + minf((float)world->growth.xp / maxf((float)level_xp(game, world), 1), 0.99F);
}

float shown_progress(const Frame *frame, const BattleUi *ui) {
    const World *world = frame->world;
    float end = level_progress(frame->game, world);
    float start = clampf(ui->progress, (float)(world->growth.levels - world->battle.levels), end);
    float part = world->battle.phase == PHASE_VICTORY ? phase_part(frame, FILL_START, FILL_TICKS) : 1;
    return part < 1 ? start + (end - start) * part : end;
}

float phase_part(const Frame *frame, int32_t start, int32_t ticks) {
    float blend = frame->world->paused ? 1 : frame->blend;
    return clampf(((float)(frame->world->battle.ticks - start) + blend) / (float)ticks, 0, 1);
}

const char *fighter_title(const Frame *frame, int32_t fighter) {
    const Game *game = frame->game;
    int32_t kind = frame->world->battle.fighters[fighter].kind;
    return game_line(game, is_foe(fighter) ? game_enemy(game, kind)->title : game_member(game, kind)->title);
}

const char *fighter_look(const Frame *frame, int32_t fighter) {
    return game_text(frame->game, look_of_fighter(frame->game, &frame->world->battle, fighter));
}

const char *skill_title(const Game *game, const Skill *skill, int32_t item) {
    return game_line(game, item == NONE ? skill->title : game_item(game, item)->title);
}

uint32_t pointed_at(const Game *game, const World *world, const Skill *skill) {
    bool many = skill && (aims_at_all(skill) || skill->target == AIM_RANDOM_FOE);
    return many ? move_targets(game, world, world->battle.actor, skill) : 1U << (uint32_t)world->battle.target;
}

void draw_icon(const Frame *frame, const char *name, Point middle, float side) {
    g_autofree char *picture = g_strconcat("ui/battle_", name, NULL);
    canvas_picture(frame->gfx, picture, square_around(middle, side), (PictureStyle){0});
}

float draw_shout(const Frame *frame, const char *text, Point middle, float size, Color color) {
    return canvas_text(frame->gfx, text, -1, middle,
                       (TextStyle){.size = size, .color = color, .outline = COLOR_INK, .align = ALIGN_CENTER});
}

void draw_ribbon(const Frame *frame, const char *text, Point middle, float size, Color fill) {
    float width = minf(canvas_text_width(frame->gfx, text, -1, size), TEXT_BOXES[BOX_MOVE_TITLE].width);
    float height = wrapped_height(frame, text, width, size, 2);
    draw_card(frame, rect_around(middle, width + 2 * size, height + size * 0.55F), fill, size * 0.85F);
    draw_wrapped(frame, text, rect_around(middle, width, height), (TextStyle){.size = size, .align = ALIGN_CENTER});
}
