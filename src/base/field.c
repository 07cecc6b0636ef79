#include "base/field.h"

#include "base/vec.h"

uint32_t field_value_size(const Field *field) {
    switch (field->type) {
    case FIELD_VEC3:
    case FIELD_SIZE:
        return sizeof(Vec3);
    case FIELD_EXPRESSION:
    case FIELD_ASSIGNMENTS:
    case FIELD_STATUSES:
    case FIELD_STATUS_GROUPS:
    case FIELD_TAG_AMOUNTS:
        return sizeof(Span);
    case FIELD_AMOUNT:
        return sizeof(Amount);
    case FIELD_TAGS:
    case FIELD_TAG_FILTER:
        return field->size;
    case FIELD_COMMAND:
        return sizeof(CommandDef);
    case FIELD_RECORD:
    case FIELD_INLINE:
        return field->record->size;
    default:
        return sizeof(int32_t);
    }
}
