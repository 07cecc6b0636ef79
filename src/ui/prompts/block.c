/* An enemy that winds up, and rushes along the card at a defender. */
#include "sim/commands/block_command.h"
#include "stage/stock.h"
#include "ui/prompts/prompt.h"

enum { RUN = 290, FIGURE = 104, GLYPH = 68 };

const char *block_command_draw(const Frame *frame, const PromptView *view) {
    const BlockCommand *params = view->params;
    const BlockCommandState *state = view->state;
    int32_t to_go = state->hit - state->ticks;
    bool told = to_go <= params->tell;
    float away = CLAMP(((float)to_go - view->lead) / (float)params->tell, 0, 1);
    bool guarding = state->guard != GUARD_NONE || (to_go > 0 && state->block.left > 0);
    bool locked = state->block.lockout > 0 && !guarding;

    float glyph = glyph_width(frame, TF_JUMP, GLYPH);
    Rect card = rect_around(view->middle, RUN + glyph + 280, 116);
    draw_card(frame, card, COLOR_PAPER, 52);
    glyph_draw(frame, TF_JUMP, (Point){card.x + 34 + glyph / 2, view->middle.y}, GLYPH,
               told && !locked ? COLOR_WHITE : COLOR_STONE);
    Point defender = {card.x + glyph + 100, view->middle.y - 4};
    Point attacker = {defender.x + 76 + RUN * away, defender.y};
    const char *pose = guarding ? "block" : view->outcome == OUTCOME_FAIL ? "hurt" : "idle";
    const World *world = frame->world;
    int32_t member = in_battle(world) ? world->battle.fighters[0].kind : world->party.shown[0];
    canvas_look(frame->gfx, game_text(frame->game, game_member(frame->game, member)->look), pose, frame->ticks,
                square_around(defender, FIGURE), (PictureStyle){0});
    canvas_look(frame->gfx, STOCK[STOCK_ENEMY], told ? "attack" : "windup", frame->ticks,
                square_around(attacker, FIGURE), (PictureStyle){.flip = true});
    if (told && to_go > 0) {
        canvas_picture(frame->gfx, "ui/bubble_alert", square_around((Point){attacker.x + 58, attacker.y - 22}, 48),
                       (PictureStyle){0});
    } else if (told) {
        canvas_picture(frame->gfx, "ui/star", square_around((Point){defender.x + 38, defender.y}, 44),
                       (PictureStyle){.tint = guarding ? COLOR_GOLD : COLOR_RED});
    }
    if (state->guard == GUARD_SUPER) {
        canvas_text(frame->gfx, "Super block!", -1, (Point){card.x + card.width - 40, view->middle.y},
                    (TextStyle){.size = 38, .color = COLOR_GOLD, .outline = COLOR_INK, .align = ALIGN_RIGHT});
    }
    return locked && to_go > 0 ? "Too soon..." : told ? "Block as it hits!" : "Wait for it...";
}
