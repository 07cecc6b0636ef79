#include "app/stage/parts.h"

bool stage_fighter(const Stage *stage, int32_t fighter, Point *head, Point *feet) {
    float offset = is_foe(fighter) ? 140 + 110 * (float)(fighter - FIRST_FOE) : -140 - 110 * (float)fighter;
    *feet = (Point){canvas_size(stage->gfx).x / 2 + offset, 470};
    *head = (Point){feet->x, 330};
    return stage->world->battle.fighters[fighter].present;
}
