#include "gfx/mesh.h"

#include "gfx/state.h"

typedef struct Group {
    Texture texture;
    VertexBuffer buffer;
    GArray *vertices;
    bool changed;
} Group;

struct Mesh {
    GArray *groups;
};

static void group_clear(void *group) {
    vertex_buffer_free(((Group *)group)->buffer);
    g_array_unref(((Group *)group)->vertices);
}

Mesh *mesh_new(void) {
    Mesh *mesh = g_new(Mesh, 1);
    mesh->groups = g_array_new(false, false, sizeof(Group));
    g_array_set_clear_func(mesh->groups, group_clear);
    return mesh;
}

void mesh_free(Mesh *mesh) {
    g_array_unref(mesh->groups);
    g_free(mesh);
}

void mesh_clear(Mesh *mesh) {
    for (guint i = 0; i < mesh->groups->len; i++) {
        g_array_set_size(g_array_index(mesh->groups, Group, i).vertices, 0);
    }
}

void mesh_add(Mesh *mesh, Texture texture, const Vertex *corners, int count) {
    guint i = 0;
    while (i < mesh->groups->len && g_array_index(mesh->groups, Group, i).texture.id != texture.id) {
        i++;
    }
    if (i == mesh->groups->len) {
        Group added = {
            .texture = texture, .buffer = vertex_buffer_new(), .vertices = g_array_new(false, false, sizeof(Vertex))};
        g_array_append_val(mesh->groups, added);
    }
    Group *group = &g_array_index(mesh->groups, Group, i);
    append_polygon(group->vertices, corners, count);
    group->changed = true;
}

void mesh_draw(Gfx *gfx, Mesh *mesh) {
    for (guint i = 0; i < mesh->groups->len; i++) {
        Group *group = &g_array_index(mesh->groups, Group, i);
        if (group->vertices->len) {
            if (group->changed) {
                vertex_buffer_write(group->buffer, group->vertices, false);
                group->changed = false;
            }
            gfx_draw(gfx, group->buffer, group->texture, group->vertices->len);
        }
    }
}
