/* trefoil-gltf prints a scene as JSON for import_scene. Assimp reads the transforms, meshes and materials. Names and
 * custom properties come from the scene's own JSON, as Assimp drops the scene's properties and any long text. */
#ifndef TOOLS_IMPORT_GLTF_GLTF_H
#define TOOLS_IMPORT_GLTF_GLTF_H

#include "base/vec.h"
#include "document/reader.h"

#include <assimp/scene.h>
#include <cjson/cJSON.h>

typedef struct Gltf {
    const char *path;
    Problems *problems, *warnings;
    Document *json;
    GHashTable *files; /* GBytes by URI: all that Assimp can open */
    const struct aiScene *model;
    GHashTable *textures; /* a texture's name, by Assimp's name for the image */
    cJSON *room, *objects, *solids, *pictures;
    GHashTable *object_names, *solid_names, *picture_names;
    bool has_spawn;
} Gltf;

/* A place in the room: three rows of a matrix. */
typedef struct Transform {
    double row[3][4];
} Transform;

/* A node of the scene, as both readers see it. */
typedef struct SceneNode {
    const char *name;
    const Node *json;
    const struct aiNode *model;
    Transform world;
} SceneNode;

#define SCENE_PROBLEM(scene, ...) (problem((scene)->problems, (scene)->path, 0, __VA_ARGS__), false)

/* convert.c. The JSON, or NULL after a problem. Free with g_free. */
char *scene_convert(const char *path, Problems *problems, Problems *warnings);

/* source.c. Fills in `json`, `files` and `model`. */
bool scene_open(Gltf *scene);

/* The entry of a top-level list, such as "nodes", that `index` refers to, or NULL. */
const Node *scene_entry(const Gltf *scene, const char *list, const Node *index);

/* The one of the file's scenes that is imported, or NULL. */
const Node *scene_chosen(const Gltf *scene);

/* The text of a key, or NULL. */
const char *json_text(const Node *map, const char *key);

/* The number at a place in a list, or `otherwise`. */
double json_number(const Node *list, uint32_t index, double otherwise);

/* properties.c. Adds the custom properties that `records` know, which ends with NULL. The others are left out with a
 * warning, or if `strict`, left in for the room's check to refuse. */
void add_properties(Gltf *scene, cJSON *out, const char *owner, const Node *extras, const Record *const *records,
                    bool strict);

/* The value as it is, and numbers with no more digits than a float needs. */
cJSON *json_of(const Node *value);
cJSON *json_floats(const float *numbers, int count);

/* paint.c. Linear light as "#rrggbb". */
cJSON *json_color(double red, double green, double blue);

/* The name of the material's picture, which is added to `pictures`, or NULL. */
const char *material_texture(Gltf *scene, const struct aiMaterial *material);

/* meshes.c. Each returns false after a problem. */
bool node_place(Gltf *scene, const SceneNode *node, Vec3 *at, Vec3 *size);
bool add_solids(Gltf *scene, const SceneNode *node);

#endif
