/* Sorts a scene's nodes into the spawn, objects and solids. */
#include "tools/import/gltf/gltf.h"

#include "compile/objects/answers.h"
#include "compile/records.h"
#include "document/reader.h"
#include "sim/objects/object.h"

#include <assimp/cimport.h>
#include <string.h>

/* Blender's (x, y, z) is glTF's (x, z, -y), and a room's (x, z, y). */
static const Transform ROOM_FROM_GLTF = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, -1, 0}}};

static Transform transform_child(const Transform *parent, const struct aiMatrix4x4 *m) {
    const double own[3][4] = {{m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}};
    Transform world;
    for (int i = 0; i < 3; i++) {
        const double *row = parent->row[i];
        for (int k = 0; k < 4; k++) {
            world.row[i][k] = row[0] * own[0][k] + row[1] * own[1][k] + row[2] * own[2][k] + (k == 3 ? row[3] : 0);
        }
    }
    return world;
}

static const Record *type_properties(const char *name) {
    for (uint32_t i = 0; i < BUILT_IN_OBJECT_COUNT; i++) {
        if (g_strcmp0(BUILT_IN_OBJECTS[i]->name, name) == 0) {
            return &BUILT_IN_OBJECTS[i]->props;
        }
    }
    return NULL;
}

static bool add_spawn(Gltf *scene, const SceneNode *node) {
    Vec3 at;
    Vec3 size;
    if (scene->has_spawn) {
        return SCENE_PROBLEM(scene, "the name 'spawn' is repeated; a room has one");
    }
    scene->has_spawn = true;
    if (!node_place(scene, node, &at, &size)) {
        return false;
    }
    cJSON_AddItemToObject(scene->room, "spawn", json_floats(at.axis, 3));
    return true;
}

static bool add_object(Gltf *scene, const SceneNode *node) {
    const Node *extras = node_get(node->json, "extras");
    Vec3 at;
    Vec3 size;
    if (!g_hash_table_add(scene->object_names, g_strdup(node->name))) {
        return SCENE_PROBLEM(scene, "the name '%s' is repeated; each object needs its own", node->name);
    }
    if (!node_place(scene, node, &at, &size)) {
        return false;
    }
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(scene->objects, object);
    cJSON_AddItemToObject(object, "type", json_of(node_get(extras, "type")));
    cJSON_AddStringToObject(object, "name", node->name);
    cJSON_AddItemToObject(object, "at", json_floats(at.axis, 3));
    if (!vzero(size) && !node_get(extras, "size")) {
        cJSON_AddItemToObject(object, "size", json_floats(size.axis, 3));
    }
    const Record *records[] = {&OBJECT_DEF_RECORD, &ANSWERS_RECORD, type_properties(json_text(extras, "type")), NULL};
    add_properties(scene, object, node->name, extras, records, true);
    return true;
}

/* Assimp keeps the order of a node's children. */
static void add_nodes(Gltf *scene, const Node *indices, struct aiNode *const *models, unsigned count,
                      const Transform *parent) {
    Node list = node_as_list(indices);
    for (unsigned i = 0; i < MIN(count, list.count); i++) {
        const Node *json = scene_entry(scene, "nodes", &list.items[i]);
        const char *name = json_text(json, "name");
        SceneNode node = {name && *name ? name : models[i]->mName.data, json, models[i],
                          transform_child(parent, &models[i]->mTransformation)};
        if (g_ascii_strcasecmp(node.name, "spawn") == 0) {
            add_spawn(scene, &node);
        } else if (node_given(node_get(json, "extras"), "type")) {
            add_object(scene, &node);
        } else {
            add_solids(scene, &node);
        }
        add_nodes(scene, node_get(json, "children"), models[i]->mChildren, models[i]->mNumChildren, &node.world);
    }
}

static void convert(Gltf *scene) {
    const Node *tops = node_get(scene_chosen(scene), "nodes");
    const struct aiNode *root = scene->model->mRootNode;
    /* Assimp adds a root of its own unless there is just one. */
    bool alone = node_as_list(tops).count == 1;
    add_nodes(scene, tops, alone ? &scene->model->mRootNode : root->mChildren, alone ? 1 : root->mNumChildren,
              &ROOM_FROM_GLTF);
    add_properties(scene, scene->room, "the scene", node_get(scene_chosen(scene), "extras"),
                   (const Record *[]){&ROOM_RECORD, &SETUP_RECORD, NULL}, false);
    if (!scene->has_spawn) {
        problem(scene->problems, scene->path, 0, "no node is named 'spawn'; add an empty where the party starts");
    }
}

char *scene_convert(const char *path, Problems *problems, Problems *warnings) {
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_autoptr(GHashTable) textures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) object_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) solid_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) picture_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    cJSON *root = cJSON_CreateObject();
    Gltf scene = {
        .path = path,
        .problems = problems,
        .warnings = warnings,
        .files = files,
        .textures = textures,
        .room = cJSON_AddObjectToObject(root, "room"),
        .objects = cJSON_AddArrayToObject(root, "objects"),
        .solids = cJSON_AddArrayToObject(root, "solids"),
        .pictures = cJSON_AddObjectToObject(root, "pictures"),
        .object_names = object_names,
        .solid_names = solid_names,
        .picture_names = picture_names,
    };
    if (scene_open(&scene)) {
        convert(&scene);
    }
    aiReleaseImport(scene.model);
    document_free(scene.json);
    char *json = problems->count ? NULL : cJSON_PrintUnformatted(root);
    cJSON_Delete(root);
    if (!json && !problems->count) {
        problem(problems, path, 0, "the scene is too large to convert");
    }
    return json;
}
