/* A node's meshes, in the room's space. */
#include "tools/import/gltf/gltf.h"

#include "compile/records.h"

#include <assimp/material.h>
#include <string.h>

#define THINNEST 0.1F /* the size of an object along an axis on which its mesh is flat */

/* A vertex. Those that are the same are written once. */
typedef struct MeshVertex {
    Vec3 at;
    float uv[2];
    float color[3];
} MeshVertex;

/* The triangles of one material. */
typedef struct Piece {
    GArray *points;  /* Point */
    GArray *corners; /* uint32_t */
    Box bounds;
    const char *texture;
    bool colored;
} Piece;

static void piece_clear(Piece *piece) {
    g_array_unref(piece->points);
    g_array_unref(piece->corners);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Piece, piece_clear)

/* Without the noise of floats, which grows with the number. Adding zero turns -0 into 0. */
static float clean(double value) {
    double round_number = round(value * 100) / 100;
    bool near = fabs(value - round_number) < 5e-5 + fabs(value) * 5e-7;
    return (float)(near ? round_number : round(value * 1e4) / 1e4) + 0.0F;
}

static bool place_point(Gltf *scene, const SceneNode *node, struct aiVector3D local, Vec3 *at) {
    for (int axis = 0; axis < 3; axis++) {
        const double *row = node->world.row[axis];
        double value = row[0] * local.x + row[1] * local.y + row[2] * local.z + row[3];
        if (!(fabs(value) <= COORDINATE_MAX)) {
            return SCENE_PROBLEM(scene, "node '%s': a coordinate is %s", node->name,
                                 isunordered(value, 0.0) ? "not a number (NaN)" : "beyond 100,000");
        }
        at->axis[axis] = clean(value);
    }
    return true;
}

static Box box_with(Box box, Vec3 point, bool first) {
    return first ? (Box){point, point} : (Box){vmin(box.min, point), vmax(box.max, point)};
}

bool node_place(Gltf *scene, const SceneNode *node, Vec3 *at, Vec3 *size) {
    Box box = {0};
    size_t count = 0;
    for (unsigned i = 0; i < node->model->mNumMeshes; i++) {
        const struct aiMesh *mesh = scene->model->mMeshes[node->model->mMeshes[i]];
        for (unsigned k = 0; k < mesh->mNumVertices; k++) {
            if (!place_point(scene, node, mesh->mVertices[k], at)) {
                return false;
            }
            box = box_with(box, *at, !count++);
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        double low = box.min.axis[axis];
        double high = box.max.axis[axis];
        at->axis[axis] = clean(axis == 1 ? low : (low + high) / 2);
        size->axis[axis] = count && high == low ? THINNEST : clean(high - low);
    }
    return count || place_point(scene, node, (struct aiVector3D){0}, at);
}

static bool is_mirrored(const Transform *transform) {
    const double(*m)[4] = transform->row;
    return m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1]) - m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0]) +
               m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]) <
           0;
}

/* Assimp counts v from the bottom. glTF and rooms count it from the top. */
static void map_uv(const Node *mapping, struct aiVector3D from, float uv[2]) {
    double u = from.x * json_number(node_get(mapping, "scale"), 0, 1);
    double v = (1 - from.y) * json_number(node_get(mapping, "scale"), 1, 1);
    double turn = json_number(node_get(mapping, "rotation"), 0, 0);
    uv[0] = clean(u * cos(turn) + v * sin(turn) + json_number(node_get(mapping, "offset"), 0, 0));
    uv[1] = clean(v * cos(turn) - u * sin(turn) + json_number(node_get(mapping, "offset"), 1, 0));
}

static uint32_t add_point(Piece *piece, GHashTable *known, const MeshVertex *point) {
    g_autoptr(GBytes) key = g_bytes_new(point, sizeof *point);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(known, key));
    if (!number) {
        piece->bounds = box_with(piece->bounds, point->at, !piece->points->len);
        number = g_array_append_vals(piece->points, point, 1)->len;
        g_hash_table_insert(known, g_steal_pointer(&key), GUINT_TO_POINTER(number));
    }
    return number - 1;
}

static bool read_piece(Gltf *scene, const SceneNode *node, const struct aiMesh *mesh, const Node *material,
                       Piece *piece) {
    const Node *use = node_get(node_get(material, "pbrMetallicRoughness"), "baseColorTexture");
    const Node *mapping = node_get(node_get(use, "extensions"), "KHR_texture_transform");
    double set = json_number(node_get(use, "texCoord"), 0, 0);
    const struct aiVector3D *uvs = mesh->mTextureCoords[(int)CLAMP(set, 0, AI_MAX_NUMBER_OF_TEXTURECOORDS - 1)];
    piece->texture = uvs ? material_texture(scene, scene->model->mMaterials[mesh->mMaterialIndex]) : NULL;
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    bool mirrored = is_mirrored(&node->world);
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        for (int k = 0; face->mNumIndices == 3 && k < 3; k++) {
            unsigned index = face->mIndices[mirrored ? 2 - k : k];
            if (index >= mesh->mNumVertices) {
                return SCENE_PROBLEM(scene, "node '%s': a triangle uses a vertex that is not there", node->name);
            }
            struct aiColor4D color = mesh->mColors[0] ? mesh->mColors[0][index] : (struct aiColor4D){1, 1, 1, 1};
            MeshVertex point = {.color = {color.r, color.g, color.b}};
            piece->colored |= color.r != 1 || color.g != 1 || color.b != 1;
            if (piece->texture) {
                map_uv(mapping, uvs[index], point.uv);
            }
            if (!isfinite(point.uv[0] + point.uv[1])) {
                return SCENE_PROBLEM(scene, "node '%s': a UV is not a number (NaN)", node->name);
            }
            if (!place_point(scene, node, mesh->mVertices[index], &point.at)) {
                return false;
            }
            uint32_t corner = add_point(piece, known, &point);
            g_array_append_val(piece->corners, corner);
        }
    }
    return true;
}

/* Whether it is two triangles on each face of its bounds. A box is solid within, and has the theme's edges. */
static bool is_box(const Piece *piece) {
    enum { BOX_POINTS = 8, BOX_CORNERS = 36 };
    if (piece->texture || piece->colored || piece->points->len != BOX_POINTS || piece->corners->len != BOX_CORNERS) {
        return false;
    }
    int on_face[6] = {0};
    for (guint i = 0; i < BOX_CORNERS; i += 3) {
        for (int axis = 0; axis < 3; axis++) {
            int low = 0;
            int high = 0;
            for (guint k = i; k < i + 3; k++) {
                float at =
                    g_array_index(piece->points, MeshVertex, g_array_index(piece->corners, uint32_t, k)).at.axis[axis];
                low += at == piece->bounds.min.axis[axis];
                high += at == piece->bounds.max.axis[axis];
            }
            if (low + high != 3) {
                return false;
            }
            on_face[axis] += low == 3;
            on_face[axis + 3] += high == 3;
        }
    }
    return memcmp(on_face, (int[]){2, 2, 2, 2, 2, 2}, sizeof on_face) == 0;
}

/* One member of every vertex, which has `count` floats. */
static cJSON *vertex_values(const Piece *piece, size_t member, int count) {
    cJSON *list = cJSON_CreateArray();
    for (guint i = 0; i < piece->points->len; i++) {
        const float *values = (const void *)((const char *)&g_array_index(piece->points, MeshVertex, i) + member);
        cJSON_AddItemToArray(list, member == offsetof(MeshVertex, color) ? json_color(values[0], values[1], values[2])
                                                                         : json_floats(values, count));
    }
    return list;
}

static void add_shape(cJSON *solid, const Piece *piece) {
    if (is_box(piece)) {
        cJSON_AddItemToObject(solid, "min", json_floats(piece->bounds.min.axis, 3));
        cJSON_AddItemToObject(solid, "max", json_floats(piece->bounds.max.axis, 3));
        return;
    }
    cJSON_AddItemToObject(solid, "vertices", vertex_values(piece, offsetof(MeshVertex, at), 3));
    cJSON *triangles = cJSON_AddArrayToObject(solid, "triangles");
    for (guint i = 0; i < piece->corners->len; i += 3) {
        cJSON_AddItemToArray(triangles, cJSON_CreateIntArray(&g_array_index(piece->corners, int, i), 3));
    }
    if (piece->texture) {
        cJSON_AddItemToObject(solid, "uvs", vertex_values(piece, offsetof(MeshVertex, uv), 2));
    }
    if (piece->colored) {
        cJSON_AddItemToObject(solid, "colors", vertex_values(piece, offsetof(MeshVertex, color), 3));
    }
}

/* The node's own properties come before its material. */
static void add_material(cJSON *solid, const Node *material, const char *texture, const Node *extras) {
    const Node *color = node_get(node_get(material, "pbrMetallicRoughness"), "baseColorFactor");
    if (!material || node_get(extras, "top") || node_get(extras, "side")) {
        return;
    }
    if (!node_get(extras, "texture")) {
        cJSON_AddStringToObject(solid, "texture", texture ? texture : "plain");
    }
    if (color && !node_get(extras, "color")) {
        cJSON_AddItemToObject(solid, "color",
                              json_color(json_number(color, 0, 1), json_number(color, 1, 1), json_number(color, 2, 1)));
    }
}

/* A node's later materials, and the copies in instanced collections, are NAME/2 and so on. */
static cJSON *add_named_solid(Gltf *scene, const char *name) {
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(scene->solid_names, name));
    g_autofree char *own = g_strdup(name);
    while (g_hash_table_contains(scene->solid_names, own)) {
        g_free(own);
        own = g_strdup_printf("%s/%u", name, ++count);
    }
    g_hash_table_insert(scene->solid_names, g_strdup(own), GUINT_TO_POINTER(1));
    g_hash_table_insert(scene->solid_names, g_strdup(name), GUINT_TO_POINTER(MAX(count, 1)));
    cJSON *solid = cJSON_CreateObject();
    cJSON_AddStringToObject(solid, "name", own);
    cJSON_AddItemToArray(scene->solids, solid);
    return solid;
}

bool add_solids(Gltf *scene, const SceneNode *node) {
    const Node *extras = node_get(node->json, "extras");
    Node parts = node_as_list(node_get(scene_entry(scene, "meshes", node_get(node->json, "mesh")), "primitives"));
    for (unsigned i = 0; i < MIN(node->model->mNumMeshes, parts.count); i++) {
        const Node *material = scene_entry(scene, "materials", node_get(&parts.items[i], "material"));
        g_auto(Piece) piece = {.points = g_array_new(false, false, sizeof(MeshVertex)),
                               .corners = g_array_new(false, false, sizeof(uint32_t))};
        if (!read_piece(scene, node, scene->model->mMeshes[node->model->mMeshes[i]], material, &piece)) {
            return false;
        }
        if (piece.corners->len) {
            cJSON *solid = add_named_solid(scene, node->name);
            add_properties(scene, solid, node->name, extras, (const Record *[]){&SOLID_RECORD, NULL}, false);
            add_material(solid, material, piece.texture, extras);
            add_shape(solid, &piece);
        }
    }
    return true;
}
