/* The dialogue box: a speech bubble at the top, with a tail towards whoever speaks. */
#include "ui/parts.h"

#include "sim/objects/npc.h"

enum { WIDTH = 920, HEIGHT = 160, TOP = 52, ROW_HEIGHT = 38, PORTRAIT = 112 };

/* The speaker's name, and in `look` their portrait. NULL for a line that nobody speaks. Free with g_free. */
static char *identify(const Frame *frame, int32_t speaker, const char **look) {
    const Game *game = frame->game;
    const Room *room = world_room(game, frame->world);
    if (speaker <= ACTOR_VOICE) {
        return g_strdup(game_line(game, ACTOR_VOICE - speaker));
    }
    if (speaker <= ACTOR_FOE) {
        /* It may have vanished while its box closes. */
        const Fighter *foe = &frame->world->battle.fighters[ACTOR_FOE - speaker];
        if (!foe->present) {
            return NULL;
        }
        *look = game_text(game, game_enemy(game, foe->kind)->look);
        return g_strdup(game_line(game, game_enemy(game, foe->kind)->title));
    }
    if (speaker <= ACTOR_LEADER) {
        int32_t index = speaker == ACTOR_LEADER ? frame->world->party.shown[0] : ACTOR_MEMBER - speaker;
        const Member *member = game_member(game, index);
        *look = game_text(game, member->look);
        return display_name(game, member->title, member->name);
    }
    /* A box may still be closing after its speaker's room was left. */
    if (speaker == NONE || (uint32_t)speaker >= room->objects.count) {
        return NULL;
    }
    const ObjectDef *def = room_object(game, room, speaker);
    *look = def->look ? game_text(game, def->look) : object_type(game, def->type)->name;
    return display_name(game, npc_title(game, def), def->name);
}

static bool find_fighter(const Frame *frame, int32_t speaker, Point *head) {
    int32_t actor = speaker == ACTOR_LEADER ? ACTOR_MEMBER - frame->world->party.shown[0] : speaker;
    int32_t fighter = actor_fighter(&frame->world->battle, actor);
    Point feet;
    return fighter != NONE && stage_fighter(frame->stage, fighter, head, &feet);
}

static bool find_head(const Frame *frame, int32_t speaker, Point *head) {
    if (in_battle(frame->world)) {
        return find_fighter(frame, speaker, head);
    }
    Vec3 pos;
    if (!actor_position(frame->game, frame->world, speaker, &pos)) {
        return false;
    }
    pos.y += frame->game->tuning.member_height;
    return stage_project(frame->stage, pos, head);
}

/* A square on its corner, whose upper half is painted over. */
static void draw_tail(const Frame *frame, int32_t speaker, Rect box) {
    Point head;
    if (!find_head(frame, speaker, &head)) {
        return;
    }
    Point tip = {CLAMP(head.x, box.x + 70, box.x + box.width - 110), box.y + box.height - 4};
    canvas_box(frame->gfx, square_around(tip, 42),
               (BoxStyle){.fill = COLOR_PAPER, .outline = COLOR_INK, .radius = 5, .thickness = 4, .angle = 45});
    canvas_box(frame->gfx, (Rect){tip.x - 34, tip.y - 34, 68, 34}, (BoxStyle){.fill = COLOR_PAPER});
}

static void draw_name(const Frame *frame, const char *name, Point left) {
    const TextBox *box = &TEXT_BOXES[BOX_SPEAKER];
    float width = minf(canvas_text_width(frame->gfx, name, -1, box->size), box->width);
    draw_card(frame, (Rect){left.x, left.y - 20, width + 44, 40}, COLOR_GOLD, 20);
    draw_boxed(frame, name, BOX_SPEAKER, (Point){left.x + 22, left.y}, COLOR_INK);
}

void dialogue_draw(const Frame *frame, const Typewriter *typewriter, int32_t speaker, float shown) {
    if (shown <= 0) {
        return;
    }
    Rect box = {(frame->size.x - WIDTH) / 2, TOP - (1 - overshoot(shown)) * (TOP + HEIGHT + 40), WIDTH, HEIGHT};
    const char *look = NULL;
    g_autofree char *name = identify(frame, speaker, &look);
    draw_card(frame, box, COLOR_PAPER, 36);
    Point at = {box.x + (WIDTH - DIALOGUE_TEXT_WIDTH) / 2.0F, box.y + HEIGHT / 2.0F};
    if (look) {
        draw_tail(frame, speaker, box);
        draw_portrait(frame, look, (Point){box.x + 86, at.y}, PORTRAIT, COLOR_ICE);
        at.x = box.x + 170;
    }
    if (name) {
        draw_name(frame, name, (Point){at.x - 10, box.y - 2});
    }
    at.y += 3 - ROW_HEIGHT * (float)(typewriter->row_count - 1) / 2;
    for (const TextRow *row = typewriter->rows;
         row < typewriter->rows + typewriter->row_count && row->start < typewriter->revealed; row++) {
        canvas_text(frame->gfx, row->start, MIN(row->end, typewriter->revealed) - row->start, at,
                    (TextStyle){.size = DIALOGUE_TEXT_SIZE});
        at.y += ROW_HEIGHT;
    }
    if (typewriter_page_shown(typewriter) &&
        (*typewriter->rest || choice_offer(frame->game, frame->world).count == 0)) {
        Point corner = {box.x + WIDTH - 44, box.y + HEIGHT - 8 + 3 * wave(frame, 44)};
        glyph_draw(frame, TF_JUMP, corner, 46, *typewriter->rest ? COLOR_WHITE : COLOR_GOLD);
    }
}
