#include "os/system_windows.h"
#include "os/user_file.h"

#include <errno.h>
#include <string.h>

/* Virus scanners and indexers hold a file for a moment after it is written, and until then it cannot be moved. */
enum { MOVE_TRIES = 40, MOVE_PAUSE_MS = 25 };

static const int64_t US_FROM_1601_TO_1970 = INT64_C(11644473600) * G_USEC_PER_SEC;

struct OsFile {
    HANDLE handle; /* or NULL */
    HANDLE turn;   /* a mutex that is held, or NULL */
};

typedef struct Facts {
    bool on_disk;
    BY_HANDLE_FILE_INFORMATION file;
} Facts;

static uint64_t joined(DWORD high, DWORD low) {
    return (uint64_t)high << 32U | low;
}

static bool look_at(const char *path, Facts *facts) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES, 0);
    if (!file) {
        return false;
    }
    *facts = (Facts){.on_disk = GetFileType(file) == FILE_TYPE_DISK};
    bool known = !facts->on_disk || succeeded(GetFileInformationByHandle(file, &facts->file));
    CloseHandle(file);
    return known;
}

/* False if it cannot be opened, or its file system does not keep that. */
static bool ask(const char *path, DWORD flags, FILE_INFO_BY_HANDLE_CLASS question, void *answer, DWORD size) {
    HANDLE file = open_existing(path, FILE_READ_ATTRIBUTES, flags);
    if (!file) {
        return false;
    }
    bool known = succeeded(GetFileInformationByHandleEx(file, question, answer, size));
    CloseHandle(file);
    return known;
}

PathInfo os_info(const char *path) {
    Facts facts;
    if (!look_at(path, &facts)) {
        return (PathInfo){PATH_NONE, 0, 0};
    }
    PathKind kind = facts.file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
    FILETIME written = facts.file.ftLastWriteTime;
    int64_t modified_us = (int64_t)(joined(written.dwHighDateTime, written.dwLowDateTime) / 10) - US_FROM_1601_TO_1970;
    return (PathInfo){facts.on_disk ? kind : PATH_OTHER, joined(facts.file.nFileSizeHigh, facts.file.nFileSizeLow),
                      MAX(modified_us, 0)};
}

/* A junction is a link. A file in OneDrive is a reparse point too, but stands for no other name. */
bool os_is_link(const char *path) {
    FILE_ATTRIBUTE_TAG_INFO info;
    return ask(path, FILE_FLAG_OPEN_REPARSE_POINT, FileAttributeTagInfo, &info, sizeof info) &&
           info.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && IsReparseTagNameSurrogate(info.ReparseTag);
}

/* For a folder, that right is the one to add a file. */
bool os_is_writable(const char *path) {
    HANDLE file = open_existing(path, FILE_WRITE_DATA, 0);
    return file && CloseHandle(file);
}

bool os_is_missing(const char *path) {
    FILE_BASIC_INFO info;
    return !ask(path, FILE_FLAG_OPEN_REPARSE_POINT, FileBasicInfo, &info, sizeof info) &&
           (errno == ENOENT || errno == ENOTDIR || errno == EINVAL);
}

/* ReFS needs the long number to tell files apart, and FAT has only the short one. */
char *os_identity(const char *path) {
    Facts facts;
    if (!look_at(path, &facts)) {
        return NULL;
    }
    FILE_ID_INFO info = {0};
    ask(path, 0, FileIdInfo, &info, sizeof info);
    g_autofree char *number = g_base64_encode(info.FileId.Identifier, sizeof info.FileId.Identifier);
    return g_strdup_printf("%lu:%lu:%lu:%s", facts.file.dwVolumeSerialNumber, facts.file.nFileIndexHigh,
                           facts.file.nFileIndexLow, number);
}

uint64_t os_stamp(const char *path) {
    FILE_BASIC_INFO info;
    if (!ask(path, 0, FileBasicInfo, &info, sizeof info)) {
        return 0;
    }
    return (uint64_t)info.ChangeTime.QuadPart + (uint64_t)info.LastWriteTime.QuadPart + os_info(path).size;
}

GPtrArray *folder_names(const char *path) {
    g_autofree char *stand_in = g_build_filename(path, "x", NULL); /* wide_path would refuse a star */
    g_autofree wchar_t *pattern = wide_path(stand_in);
    PathKind kind = os_info(path).kind;
    if (!pattern || kind != PATH_FOLDER) {
        errno = kind == PATH_NONE ? errno : ENOTDIR;
        return NULL;
    }
    pattern[wcslen(pattern) - 1] = L'*';
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileExW(pattern, FindExInfoBasic, &entry, FindExSearchNameMatch, NULL, 0);
    if (search == INVALID_HANDLE_VALUE) {
        /* The top of an empty drive has not even the dots. */
        return succeeded(GetLastError() == ERROR_FILE_NOT_FOUND) ? g_steal_pointer(&names) : NULL;
    }
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0) {
            g_ptr_array_add(names, narrow_text(entry.cFileName, -1));
        }
    } while (FindNextFileW(search, &entry));
    bool whole = succeeded(GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(search);
    return whole ? g_steal_pointer(&names) : NULL;
}

static bool move(const wchar_t *from, const wchar_t *to) {
    for (int i = 1; !succeeded(MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)); i++) {
        if (i == MOVE_TRIES || (errno != EACCES && errno != EBUSY)) {
            return false;
        }
        Sleep(MOVE_PAUSE_MS);
    }
    return true;
}

bool os_rename(const char *from, const char *to) {
    g_autofree wchar_t *source = wide_path(from);
    g_autofree wchar_t *target = wide_path(to);
    if (!source || !target) {
        return false;
    }
    /* Windows replaces no folder, even an empty one. */
    bool in_the_way = os_is_folder(from) && os_is_folder(to) && !os_is_link(to);
    return (!in_the_way || succeeded(RemoveDirectoryW(target))) && move(source, target);
}

static OsFile *file_of(HANDLE handle, HANDLE turn) {
    return g_memdup2(&(OsFile){handle, turn}, sizeof(OsFile));
}

OsFile *os_open(const char *path) {
    HANDLE handle = open_existing(path, GENERIC_WRITE, 0);
    return handle ? file_of(handle, NULL) : NULL;
}

bool os_write_at(OsFile *file, size_t offset, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        OVERLAPPED place = {.Offset = (DWORD)(offset + done), .OffsetHigh = (DWORD)((offset + done) >> 32U)};
        DWORD count = (DWORD)MIN(size - done, G_MAXINT32);
        if (!succeeded(WriteFile(file->handle, (const char *)bytes + done, count, &count, &place))) {
            return false;
        }
        done += count;
    }
    return true;
}

bool os_truncate(OsFile *file, size_t size) {
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return succeeded(SetFileInformationByHandle(file->handle, FileEndOfFileInfo, &end, sizeof end));
}

bool os_sync(OsFile *file) {
    return succeeded(FlushFileBuffers(file->handle));
}

void os_close(OsFile *file) {
    if (file) {
        g_clear_pointer(&file->handle, CloseHandle);
        if (file->turn) {
            ReleaseMutex(file->turn);
            CloseHandle(file->turn);
        }
        g_free(file);
    }
}

static HANDLE create(const char *path) {
    g_autofree wchar_t *wide = wide_path(path);
    if (!wide) {
        return NULL;
    }
    HANDLE file = CreateFileW(wide, GENERIC_WRITE, FILE_SHARE_READ, NULL, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    return succeeded(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

bool os_create(const char *path, const void *bytes, size_t size, G_GNUC_UNUSED bool program) {
    OsFile file = {.handle = create(path)};
    if (!file.handle) {
        return false;
    }
    bool written = os_write_at(&file, 0, bytes, size);
    if (succeeded(CloseHandle(file.handle)) && written) {
        return true;
    }
    int cause = errno;
    os_remove(path);
    errno = cause;
    return false;
}

/* Windows cannot lock a folder, so programs wait for a mutex that is named after it. One that is killed lets go. */
static HANDLE take_turn(const char *folder, const char *purpose) {
    g_autofree char *identity = os_identity(folder);
    g_autofree char *name = g_strconcat("Global\\trefoil-", purpose, "-", identity, NULL);
    g_autofree wchar_t *wide = g_utf8_to_utf16(name, -1, NULL, NULL, NULL);
    HANDLE turn = identity ? CreateMutexW(NULL, false, wide) : NULL;
    if (turn) {
        WaitForSingleObject(turn, INFINITE);
    }
    return turn;
}

FolderLock folder_lock_take(const char *folder) {
    return file_of(NULL, take_turn(folder, "folder"));
}

/* The draft has the permissions that its folder hands down. */
bool draft_open(Draft *draft, const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    *draft = (Draft){g_build_filename(folder, ".trefoil-draft", NULL), file_of(NULL, take_turn(folder, "draft"))};
    os_remove(draft->path); /* left by a kill */
    draft->file->handle = create(draft->path);
    return draft->file->handle != NULL;
}

bool draft_replace(Draft *draft, const char *path) {
    g_clear_pointer(&draft->file->handle, CloseHandle);
    return os_rename(draft->path, path);
}

void draft_clear(Draft *draft) {
    if (draft->path) {
        g_clear_pointer(&draft->file->handle, CloseHandle);
        os_remove(draft->path);
        g_clear_pointer(&draft->file, os_close);
        g_clear_pointer(&draft->path, g_free);
    }
}
