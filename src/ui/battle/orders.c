/* What the player chooses from, along the bottom: an order, then a skill or an item, then a target. */
#include "strings/line.h"
#include "ui/battle/pieces.h"
#include "ui/pages/list.h"
#include "ui/reasons.h"

enum { HINTS = 26, PANEL_BOTTOM = 56, ORDER_STEP = 104, ROWS = 3, ROW_HEIGHT = 36, PAD = 10, HALF = 470 };

static const struct {
    const char *icon, *title, *about;
} ORDERS[ORDER_COUNT] = {
    [ORDER_ATTACK] = {"attack", "Attack", "Strike an enemy."},
    [ORDER_SKILL] = {"skill", "Skills", "Spend points on a special move."},
    [ORDER_ITEM] = {"item", "Items", "Use something from the bag."},
    [ORDER_PASS] = {"pass", "Pass", "Give this turn to a friend."},
    [ORDER_WAIT] = {"wait", "Wait", "Do nothing this turn."},
    [ORDER_FLEE] = {"flee", "Flee", "Try to run away."},
    [ORDER_SWAP] = {"swap", "Swap", "Change places with someone on the bench."},
};

static void draw_hints(const Frame *frame, float bottom) {
    const Battle *battle = &frame->world->battle;
    bool menu = battle->phase == PHASE_MENU;
    bool company = menu && battle->fighters[1].present;
    const struct {
        bool shown;
        TfKey key;
        const char *text;
    } hints[] = {{true, TF_JUMP, "Confirm"},
                 {!menu, TF_ABILITY, "Back"},
                 {company, TF_SWITCH, "Next member"},
                 {company, TF_HUD, "Rotate"}};
    const TextStyle style = {.size = 22, .color = COLOR_WHITE, .outline = COLOR_INK};
    const float spacing = style.size * HINT_SPACING;
    Point at = {(frame->size.x + spacing) / 2, bottom - HINTS};
    for (size_t i = 0; i < COUNT(hints); i++) {
        at.x -= hints[i].shown ? (hint_width(frame, hints[i].key, hints[i].text, style.size) + spacing) / 2 : 0;
    }
    for (size_t i = 0; i < COUNT(hints); i++) {
        at.x += hints[i].shown ? draw_hint(frame, hints[i].key, hints[i].text, at, style) : 0;
    }
}

static void draw_cross(const Frame *frame, Point middle) {
    canvas_picture(frame->gfx, "ui/cross", square_around(middle, 26), (PictureStyle){0});
}

char *entry_refusal(const Game *game, const World *world, const MenuEntry *entry, Deed deed) {
    int32_t actor = world->battle.actor;
    if (g_strcmp0(entry->why, "forbidden") == 0) {
        EACH_STATUS(status, game, &world->battle.fighters[actor]) {
            if (game_status(game, status)->forbids >> (uint32_t)deed & 1U &&
                status_acts(asker_of(game, world), actor, status)) {
                return g_strdup_printf("%s prevents it.", status_title(game, status));
            }
        }
    }
    return entry->why ? g_strdup(reason_text(entry->why)) : NULL;
}

static void draw_menu(const Frame *frame, const BattleUi *ui, float bottom) {
    int32_t orders = battle_orders(frame->world);
    for (int32_t order = 0; order < orders; order++) {
        MenuEntry entry;
        battle_entry(frame->game, frame->world, PHASE_MENU, order, &entry);
        bool chosen = order == frame->world->battle.order;
        float side = chosen ? 88 : 68;
        Point at = {frame->size.x / 2 + ((float)order - (float)(orders - 1) / 2.0F) * ORDER_STEP,
                    bottom - 76 - side / 2 + (chosen ? 2 * wave(frame, 60) : 0)};
        draw_card(frame, square_around(at, side),
                  entry.why ? COLOR_STONE
                  : chosen  ? COLOR_GOLD
                            : COLOR_PAPER,
                  side / 2);
        draw_icon(frame, ORDERS[order].icon, at, side * 0.76F);
        draw_shout(frame, ORDERS[order].title, (Point){at.x, bottom - 68}, chosen ? 28 : 21,
                   chosen ? COLOR_GOLD : COLOR_WHITE);
        if (entry.why) {
            draw_cross(frame, (Point){at.x + side * 0.36F, at.y - side * 0.36F});
        }
        if (chosen) {
            g_autofree char *own = line_text(frame->game, frame->world, entry.skill ? entry.skill->description : NONE);
            const char *about = *own ? g_strdelimit(own, "\n", ' ') : ORDERS[order].about;
            g_autofree char *why = ui->refusal_ticks ? g_strdup(ui->refusal)
                                                     : entry_refusal(frame->game, frame->world, &entry, (Deed)order);
            draw_ribbon(frame, why ? why : about, (Point){frame->size.x / 2, RIBBON_Y - (bottom - frame->size.y)},
                        TEXT_BOXES[BOX_ATTACK_ABOUT].size, why ? COLOR_STONE : COLOR_PAPER);
        }
    }
}

static const char *entry_title(const Game *game, const MenuEntry *entry) {
    const char *title = skill_title(game, entry->skill, entry->item);
    return *title ? title : "Skill";
}

/* A cost that statuses have changed has an arrow, as well as a colour. */
static void draw_cost(const Frame *frame, const Skill *skill, Point right, Color ink) {
    int32_t cost = move_cost(frame->game, frame->world, frame->world->battle.actor, skill);
    int32_t usual = MAX(
        amount_value(asker_of(frame->game, frame->world), subject_of(frame->world->battle.actor, NONE), skill->cost),
        0);
    Color change = cost < usual ? COLOR_LEAF : COLOR_RED;
    g_autofree char *figure = g_strdup_printf("%d", cost);
    bool bleeds = move_costs_health(asker_of(frame->game, frame->world), frame->world->battle.actor, skill);
    canvas_picture(frame->gfx, bleeds ? "ui/heart" : "ui/battle_points",
                   square_around((Point){right.x - 10, right.y}, 28), (PictureStyle){0});
    draw_fitted(frame, figure, (Point){right.x - 28, right.y}, 56,
                (TextStyle){.size = 25,
                            .color = cost == usual ? ink : color_mix(change, COLOR_INK, 0.35F),
                            .align = ALIGN_RIGHT});
    if (cost != usual) {
        float width = minf(canvas_text_width(frame->gfx, figure, -1, 25), 56);
        canvas_picture(frame->gfx, "ui/arrow", square_around((Point){right.x - 42 - width, right.y}, 22),
                       (PictureStyle){.tint = change, .angle = cost < usual ? 90 : -90});
    }
}

static void draw_entry(const Frame *frame, const MenuEntry *entry, RowSpace row) {
    Point icon = {row.left + 14, row.y};
    bool item = entry->item != NONE;
    if (entry->why) {
        draw_cross(frame, icon);
    } else if (item) {
        draw_item_look(frame, entry->item, square_around(icon, 34));
    } else {
        draw_icon(frame, "skill", icon, 32);
    }
    Color ink = entry->why ? color_mix(COLOR_SLATE, COLOR_INK, 0.3F) : COLOR_INK;
    draw_boxed(frame, entry_title(frame->game, entry), BOX_MENU_ENTRY, (Point){icon.x + 26, icon.y}, ink);
    if (item) {
        draw_textf(frame, (Point){row.right, icon.y}, 84, (TextStyle){.size = 25, .color = ink, .align = ALIGN_RIGHT},
                   "× %d", world_item_count(frame->game, frame->world, entry->item));
    } else {
        draw_cost(frame, entry->skill, (Point){row.right, icon.y}, ink);
    }
}

/* The portraits of a team move's members, leftwards from `at`. Returns their width. */
static float draw_team(const Frame *frame, const Skill *skill, Point at) {
    int32_t user = frame->world->battle.fighters[frame->world->battle.actor].kind;
    float width = 0;
    for (uint32_t i = 0; i < skill->with.count; i++) {
        int32_t member = GAME_ARRAY(frame->game, int32_t, skill->with)[i];
        if (member != user) {
            draw_portrait(frame, game_text(frame->game, game_member(frame->game, member)->look),
                          (Point){at.x - width - 18, at.y}, 36, COLOR_ICE);
            width += 40;
        }
    }
    const char *note = width > 0 ? "With" : skill->free ? "Takes no turn" : "";
    TextStyle style = {.size = 20, .color = color_mix(COLOR_SLATE, COLOR_INK, 0.3F), .align = ALIGN_RIGHT};
    return width + 8 + canvas_text(frame->gfx, note, -1, (Point){at.x - width - 4, at.y}, style);
}

static void draw_details(const Frame *frame, const MenuEntry *entry, Rect card) {
    int32_t line = entry->skill->description;
    line = line == NONE && entry->item != NONE ? game_item(frame->game, entry->item)->description : line;
    draw_card(frame, card, COLOR_CREAM, 26);
    float team = draw_team(frame, entry->skill, (Point){card.x + HALF - 20, card.y + 26});
    draw_fitted(frame, entry_title(frame->game, entry), (Point){card.x + 24, card.y + 26}, HALF - 48 - team,
                (TextStyle){.size = 28});
    const TextBox *box = &TEXT_BOXES[BOX_SKILL_ABOUT];
    g_autofree char *about = line_text(frame->game, frame->world, line);
    draw_wrapped(frame, about, (Rect){card.x + 24, card.y + 44, box->width, box->height - (entry->why ? 32.0F : 0)},
                 (TextStyle){.size = box->size});
    if (entry->why) {
        draw_cross(frame, (Point){card.x + 36, card.y + card.height - 24});
        g_autofree char *why =
            entry_refusal(frame->game, frame->world, entry, entry->item == NONE ? DEED_SKILL : DEED_ITEM);
        draw_fitted(frame, why, (Point){card.x + 56, card.y + card.height - 24}, HALF - 80,
                    (TextStyle){.size = 22, .color = color_mix(COLOR_RED, COLOR_INK, 0.25F)});
    }
}

static Rect list_card(const Frame *frame, float bottom) {
    const float height = ROWS * ROW_HEIGHT + 2 * PAD;
    return (Rect){frame->size.x / 2 - HALF - 10, bottom - PANEL_BOTTOM - height, HALF, height};
}

static void draw_list(const Frame *frame, float bottom) {
    const Battle *battle = &frame->world->battle;
    MenuEntry entry;
    Rect card = list_card(frame, bottom);
    List list = {.area = {card.x + PAD, card.y + PAD, HALF - 2 * PAD - 16, ROWS * ROW_HEIGHT},
                 .row_height = ROW_HEIGHT,
                 .cursor = battle->cursor};
    while (battle_entry(frame->game, frame->world, (Phase)battle->phase, list.rows, &entry)) {
        list.rows++;
    }
    draw_card(frame, card, COLOR_PAPER, 26);
    InView view = list_draw(frame, &list);
    for (int32_t row = view.first; row < view.end; row++) {
        battle_entry(frame->game, frame->world, (Phase)battle->phase, row, &entry);
        draw_entry(frame, &entry, list_row(&list, row));
        if (row == battle->cursor) {
            draw_details(frame, &entry, (Rect){card.x + HALF + 20, card.y, HALF, card.height});
        }
    }
}

static void draw_figure(const Frame *frame, const char *icon, int32_t figure, Point at) {
    g_autofree char *text = g_strdup_printf("%d", figure);
    draw_icon(frame, icon, at, 36);
    draw_fitted(frame, text, (Point){at.x + 22, at.y}, 44, (TextStyle){.size = 28});
}

static void draw_target_card(const Frame *frame, int32_t index, float bottom) {
    const Fighter *target = &frame->world->battle.fighters[index];
    int32_t about = is_foe(index) ? game_enemy(frame->game, target->kind)->description : NONE;
    float width = about == NONE ? HALF : 2 * HALF;
    Rect card = {(frame->size.x - width) / 2, bottom - PANEL_BOTTOM - 112, width, 112};
    draw_card(frame, card, COLOR_PAPER, 30);
    draw_portrait(frame, fighter_look(frame, index), (Point){card.x + 62, card.y + 56}, 84, COLOR_ICE);
    draw_boxed(frame, fighter_title(frame, index), BOX_TARGET_NAME, (Point){card.x + 122, card.y + 30}, COLOR_INK);
    health_draw(frame, target->hp, target->stats.hp, (Rect){card.x + 122, card.y + 54, 210, 42});
    draw_figure(frame, "defence", fighter_defence(asker_of(frame->game, frame->world), index),
                (Point){card.x + 380, card.y + 76});
    g_autofree char *text = line_text(frame->game, frame->world, about);
    draw_boxed(frame, text, BOX_TARGET_ABOUT, (Point){card.x + HALF, card.y + PAD}, COLOR_INK);
}

static void draw_targets(const Frame *frame, float bottom) {
    const Battle *battle = &frame->world->battle;
    const Skill *skill = battle_skill(frame->game, battle);
    uint32_t targets = pointed_at(frame->game, frame->world, skill);
    if (targets & (targets - 1)) {
        const char *all = is_foe(battle->target) ? "All enemies in reach" : "The whole party";
        draw_ribbon(frame, skill->target == AIM_RANDOM_FOE ? "Any enemy in reach, at random" : all,
                    (Point){frame->size.x / 2, bottom - 100}, 30, COLOR_PAPER);
    } else {
        draw_target_card(frame, battle->target, bottom);
    }
    for (; targets; targets &= targets - 1) {
        Point head;
        Point feet;
        if (stage_fighter(frame->stage, __builtin_ctz(targets), &head, &feet)) {
            head.y = maxf(head.y - 34, 130) + 6 * wave(frame, 36);
            canvas_picture(frame->gfx, "ui/arrow", square_around(head, 58),
                           (PictureStyle){.tint = COLOR_GOLD, .angle = 90});
        }
    }
}

void orders_draw(const Frame *frame, const BattleUi *ui) {
    float bottom = frame->size.y + (1 - overshoot(slide_at(ui->panel, frame->blend))) * 250;
    switch (frame->world->battle.phase) {
    case PHASE_MENU:
        draw_menu(frame, ui, bottom);
        break;
    case PHASE_SKILLS:
    case PHASE_ITEMS:
        draw_list(frame, bottom);
        break;
    case PHASE_BENCH:
        bench_draw(frame, list_card(frame, bottom));
        break;
    case PHASE_TARGET:
        draw_targets(frame, bottom);
        break;
    default:
        return;
    }
    draw_hints(frame, bottom);
}
