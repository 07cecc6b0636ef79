/* Opens a scene, and refuses what Assimp must not be given: files elsewhere, endless trees and huge counts. */
#include "tools/import/gltf/gltf.h"

#include "compile/records.h"
#include "document/reader.h"
#include "document/text.h"
#include "os/os.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { GLB_JSON_AT = 20, NODES_MAX = 100000, NODE_DEPTH_MAX = 100 };

const char *json_text(const Node *map, const char *key) {
    const Node *node = node_given(map, key);
    return node && node->kind == NODE_SCALAR ? node->text : NULL;
}

double json_number(const Node *list, uint32_t index, double otherwise) {
    Node all = node_as_list(list);
    double number = 0;
    return index < all.count && node_number(&all.items[index], &number) ? number : otherwise;
}

const Node *scene_entry(const Gltf *scene, const char *list, const Node *index) {
    Node all = node_as_list(node_get(&scene->json->root, list));
    double number = json_number(index, 0, -1);
    return number >= 0 && number < all.count ? &all.items[(size_t)number] : NULL;
}

const Node *scene_chosen(const Gltf *scene) {
    const Node *index = node_get(&scene->json->root, "scene");
    return scene_entry(scene, "scenes", index ? index : &(Node){.text = "0"});
}

static GBytes *read_file(Gltf *scene, const char *path) {
    PathKind kind = os_info(path).kind;
    GBytes *bytes = kind == PATH_FILE ? os_read(path, (size_t)FILE_MAX_MIB << 20U) : NULL;
    if (bytes) {
        return bytes;
    }
    if (kind == PATH_NONE || (kind == PATH_FILE && errno != EFBIG)) {
        problem(scene->problems, path, 0, "cannot open it: %s", g_strerror(errno));
    } else {
        problem(scene->problems, path, 0, "it must be a regular file of at most %d MiB", FILE_MAX_MIB);
    }
    return NULL;
}

static bool read_uri(Gltf *scene, const char *uri) {
    if (!uri || g_str_has_prefix(uri, "data:") || g_hash_table_contains(scene->files, uri)) {
        return true;
    }
    g_autofree char *name = g_uri_unescape_string(uri, NULL);
    g_autofree char *given = g_path_get_dirname(scene->path);
    g_autofree char *real_folder = os_real_path(given);
    const char *folder = real_folder ? real_folder : given;
    g_autofree char *path = g_canonicalize_filename(name ? name : uri, folder);
    /* Windows would log in to another computer just to look at a path that names it. */
    bool is_remote = strspn(name ? name : uri, "/" G_DIR_SEPARATOR_S) > 1;
    if (is_remote || g_uri_peek_scheme(uri) || !os_is_within(folder, path)) {
        return SCENE_PROBLEM(scene, "'%s' leads out of the scene's folder; copy it in, or export as .glb", uri);
    }
    GBytes *bytes = read_file(scene, path);
    return bytes && g_hash_table_insert(scene->files, g_strdup(uri), bytes);
}

static bool read_uris(Gltf *scene, const char *key) {
    Node list = node_as_list(node_get(&scene->json->root, key));
    bool fine = true;
    for (uint32_t i = 0; i < list.count; i++) {
        fine &= read_uri(scene, json_text(&list.items[i], "uri"));
    }
    return fine;
}

static double count_triangles(const Gltf *scene, const Node *node) {
    Node parts = node_as_list(node_get(scene_entry(scene, "meshes", node_get(node, "mesh")), "primitives"));
    double count = 0;
    for (const Node *part = parts.items; part && part < parts.items + parts.count; part++) {
        const Node *indices = node_get(part, "indices");
        const Node *accessor = indices ? indices : node_get(node_get(part, "attributes"), "POSITION");
        count += MAX(json_number(node_get(scene_entry(scene, "accessors", accessor), "count"), 0, 0) / 3, 1);
    }
    return count;
}

static bool check_tree(Gltf *scene, const Node *indices, int depth, GHashTable *seen, double *triangles) {
    Node list = node_as_list(indices);
    for (uint32_t i = 0; i < list.count; i++) {
        const Node *node = scene_entry(scene, "nodes", &list.items[i]);
        if (!node || !g_hash_table_add(seen, (void *)node)) {
            return SCENE_PROBLEM(scene, "it is damaged: a node %s", node ? "is in the tree twice" : "is missing");
        }
        /* Assimp passes over any other, which would lose the node. */
        const Node *number = &list.items[i];
        if (number->kind != NODE_SCALAR || number->quoted || number->text[strspn(number->text, G_CSET_DIGITS)]) {
            return SCENE_PROBLEM(scene, "it is damaged: a node's number must be plain digits, with no point or quotes");
        }
        if (depth == NODE_DEPTH_MAX || g_hash_table_size(seen) > NODES_MAX) {
            return SCENE_PROBLEM(scene, "a scene has at most %d nodes, nested %d deep", NODES_MAX, NODE_DEPTH_MAX);
        }
        *triangles += count_triangles(scene, node);
        if (*triangles > ROOM_SHAPES_MAX) {
            return SCENE_PROBLEM(scene, "it has more than %d triangles", ROOM_SHAPES_MAX);
        }
        if (!check_tree(scene, node_get(node, "children"), depth + 1, seen, triangles)) {
            return false;
        }
    }
    return true;
}

static bool check_json(Gltf *scene) {
    const Node *root = &scene->json->root;
    const char *version = json_text(node_get(root, "asset"), "version");
    if (!version || !g_str_has_prefix(version, "2.")) {
        return SCENE_PROBLEM(scene, "it is not a glTF 2.0 file");
    }
    Node needed = node_as_list(node_get(root, "extensionsRequired"));
    for (uint32_t i = 0; i < needed.count; i++) {
        const char *name = needed.items[i].kind == NODE_SCALAR ? needed.items[i].text : "";
        if (strstr(name, "compression") || strstr(name, "quantization")) {
            return SCENE_PROBLEM(scene, "it needs %s; export it without compression", name);
        }
    }
    Node accessors = node_as_list(node_get(root, "accessors"));
    for (uint32_t i = 0; i < accessors.count; i++) {
        if (json_number(node_get(&accessors.items[i], "count"), 0, 0) > 3.0 * ROOM_SHAPES_MAX) {
            return SCENE_PROBLEM(scene, "it has more than %d triangles", ROOM_SHAPES_MAX);
        }
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    double triangles = 0;
    return check_tree(scene, node_get(scene_chosen(scene), "nodes"), 0, seen, &triangles);
}

/* A file that was read beforehand, as Assimp opens it. */
typedef struct SceneStream {
    struct aiFile file; /* first, so that each is the other */
    const char *bytes;
    size_t size, at;
} SceneStream;

static size_t file_read(struct aiFile *file, char *to, size_t size, size_t count) {
    SceneStream *stream = (SceneStream *)file;
    count = size ? MIN(count, (stream->size - stream->at) / size) : 0;
    if (count) {
        memcpy(to, stream->bytes + stream->at, size * count);
    }
    stream->at += size * count;
    return count;
}

static size_t file_tell(struct aiFile *file) {
    return ((SceneStream *)file)->at;
}

/* A step back comes as a number that wraps around. */
static enum aiReturn file_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    SceneStream *stream = (SceneStream *)file;
    size_t from = origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? stream->at : stream->size;
    if (from + offset > stream->size) {
        return aiReturn_FAILURE;
    }
    stream->at = from + offset;
    return aiReturn_SUCCESS;
}

static size_t file_size(struct aiFile *file) {
    return ((SceneStream *)file)->size;
}

static struct aiFile *file_open(struct aiFileIO *io, const char *name, G_GNUC_UNUSED const char *mode) {
    GBytes *bytes = g_hash_table_lookup((GHashTable *)(void *)io->UserData, name);
    if (!bytes) {
        return NULL;
    }
    SceneStream stream = {.file = {file_read, NULL, file_tell, file_size, file_seek, NULL, NULL},
                          .bytes = g_bytes_get_data(bytes, NULL),
                          .size = g_bytes_get_size(bytes)};
    return g_memdup2(&stream, sizeof stream);
}

static void file_close(G_GNUC_UNUSED struct aiFileIO *io, struct aiFile *file) {
    g_free(file);
}

static size_t word_at(const char *bytes, size_t offset) {
    uint32_t word = 0;
    memcpy(&word, bytes + offset, sizeof word);
    return GUINT32_FROM_LE(word);
}

bool scene_open(Gltf *scene) {
    g_autoptr(GBytes) whole = read_file(scene, scene->path);
    if (!whole) {
        return false;
    }
    size_t size = 0;
    const char *bytes = g_bytes_get_data(whole, &size);
    bool binary = size >= 4 && memcmp(bytes, "glTF", 4) == 0;
    if (binary && (size < GLB_JSON_AT || word_at(bytes, 8) > size || word_at(bytes, 12) > size - GLB_JSON_AT)) {
        return SCENE_PROBLEM(scene, "the file ends too soon; export it again");
    }
    if (g_str_has_suffix(scene->path, ".blend")) {
        return SCENE_PROBLEM(scene, "export it from Blender as glTF first");
    }
    g_autofree char *text = binary ? text_decode(scene->path, bytes + GLB_JSON_AT, word_at(bytes, 12), scene->problems)
                                   : text_decode(scene->path, size ? bytes : "", size, scene->problems);
    scene->json = text ? document_parse(scene->path, text, strlen(text), scene->problems) : NULL;
    if (!scene->json || !check_json(scene) || !read_uris(scene, "buffers") || !read_uris(scene, "images")) {
        return false;
    }
    if (!node_as_list(node_get(scene_chosen(scene), "nodes")).count) {
        return SCENE_PROBLEM(scene, "the scene is empty; it needs at least a node named 'spawn'");
    }
    const char *name = binary ? "scene.glb" : "scene.gltf";
    g_hash_table_insert(scene->files, g_strdup(name), binary ? g_bytes_ref(whole) : g_bytes_new(text, strlen(text)));
    struct aiFileIO io = {file_open, file_close, (aiUserData)scene->files};
    scene->model = aiImportFileEx(name, 0, &io);
    /* That is all that Assimp says of JSON that it cannot parse. */
    if (!scene->model && g_str_has_prefix(aiGetErrorString(), "No suitable reader")) {
        return SCENE_PROBLEM(scene, "it is not valid JSON; look for NaN, or a comma before a closing bracket");
    }
    return scene->model || SCENE_PROBLEM(scene, "it is damaged: %s", aiGetErrorString());
}
