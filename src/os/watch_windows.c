#include "os/system_windows.h"
#include "os/watch.h"

#include <string.h>

enum { BUFFER_BYTES = 65536 }; /* the most that works over a network */

/* A request for the changes under a folder, which is always waiting. */
typedef struct Request {
    HANDLE folder; /* or NULL once it has failed */
    DWORD filter;
    OVERLAPPED pending;
    _Alignas(DWORD) char buffer[BUFFER_BYTES];
} Request;

/* A report does not say whether what was removed was a folder, so folders have a request of their own. */
struct Watcher {
    char *folder;
    Request files, folders;
};

static void renew(Request *request) {
    request->pending = (OVERLAPPED){0};
    if (request->folder && !ReadDirectoryChangesW(request->folder, request->buffer, sizeof request->buffer, true,
                                                  request->filter, NULL, &request->pending, NULL)) {
        g_clear_pointer(&request->folder, CloseHandle);
    }
}

static void start(Request *request, const char *folder, DWORD filter) {
    request->folder = open_existing(folder, FILE_LIST_DIRECTORY, FILE_FLAG_OVERLAPPED);
    request->filter = filter;
    renew(request);
}

/* The system may write to the buffer until the request has ended. */
static void stop(Request *request) {
    if (request->folder) {
        CancelIo(request->folder);
        GetOverlappedResult(request->folder, &request->pending, &(DWORD){0}, true);
        CloseHandle(request->folder);
    }
}

/* Windows watches the whole tree by itself. Wine takes in only the folders that are opened after the request. */
void watcher_rescan(Watcher *watcher) {
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(watcher->folder));
    for (guint i = 0; i < MIN(folders->len, WATCH_FOLDERS_MAX); i++) {
        g_autoptr(GPtrArray) names = os_list(folders->pdata[i]);
        for (guint n = 0; names && n < names->len; n++) {
            const char *name = names->pdata[n];
            g_autofree char *path = g_build_filename(folders->pdata[i], name, NULL);
            if (*name != '.' && os_is_folder(path) && !os_is_link(path)) {
                g_ptr_array_add(folders, g_steal_pointer(&path));
            }
        }
    }
}

Watcher *watcher_new(const char *folder) {
    Watcher *watcher = g_new0(Watcher, 1);
    watcher->folder = g_strdup(folder);
    start(&watcher->files, folder,
          FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_LAST_WRITE | FILE_NOTIFY_CHANGE_SIZE);
    start(&watcher->folders, folder, FILE_NOTIFY_CHANGE_DIR_NAME);
    watcher_rescan(watcher);
    return watcher;
}

void watcher_free(Watcher *watcher) {
    if (watcher) {
        stop(&watcher->files);
        stop(&watcher->folders);
        g_free(watcher->folder);
        g_free(watcher);
    }
}

static void report(const Request *request, const FILE_NOTIFY_INFORMATION *change,
                   void (*changed)(const char *name, void *data), void *data) {
    g_autofree char *path = narrow_text(change->FileName, (int)(change->FileNameLength / sizeof(wchar_t)));
    if (*path != '.' && !strstr(path, "\\.")) {
        g_autofree char *name = g_path_get_basename(path);
        changed(request->filter == FILE_NOTIFY_CHANGE_DIR_NAME ? NULL : name, data);
    }
}

static void collect(Request *request, void (*changed)(const char *name, void *data), void *data) {
    if (!request->folder || !HasOverlappedIoCompleted(&request->pending)) {
        return;
    }
    DWORD size = 0;
    if (GetOverlappedResult(request->folder, &request->pending, &size, false) && size) {
        for (const char *at = request->buffer; at;) {
            const FILE_NOTIFY_INFORMATION *change = (const void *)at;
            report(request, change, changed, data);
            at = change->NextEntryOffset ? at + change->NextEntryOffset : NULL;
        }
    } else {
        changed(NULL, data); /* more than the buffer holds */
    }
    renew(request);
}

void watcher_poll(Watcher *watcher, void (*changed)(const char *name, void *data), void *data) {
    collect(&watcher->files, changed, data);
    collect(&watcher->folders, changed, data);
}

const char *watcher_trouble(const Watcher *watcher) {
    return watcher->files.folder && watcher->folders.folder ? NULL : "Windows does not report changes in that folder";
}
