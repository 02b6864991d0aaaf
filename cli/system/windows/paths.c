#include "system/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "core/base/text.h"
#include "system/disk.h"
#include "system/windows/win32.h"

const char path_separator[] = ";";
const char program_suffix[] = ".exe";

/* No name holds a quotation mark. PATH may, and PowerShell leaves one after '.\my folder\'. */
const char *path_from_user(Work *work, const char *typed) {
    char *path = work_alloc_zeroed(work, strlen(typed) + 1);
    if (!path) return "";
    for (char *end = path; *typed; typed++)
        if (*typed != '"') *end++ = (char)(*typed == '\\' ? '/' : *typed);
    return path;
}

bool path_is_absolute(Span path) {
    return span_starts(path, "/") || span_starts(path, "\\") ||
           (path.size > 1 && path.at[1] == ':');
}

bool is_device_name(Span name) {
    const char *dot = memchr(name.at, '.', name.size);
    Span stem = dot ? span_between(name.at, dot) : name;
    if (stem.size == 4 && is_digit(stem.at[3])) {
        stem.size--;
        return span_is(stem, "COM") || span_is(stem, "LPT");
    }
    return span_is(stem, "CON") || span_is(stem, "PRN") || span_is(stem, "AUX") ||
           span_is(stem, "NUL");
}

const char *real_path(Work *work, const char *path) {
    char *whole = _fullpath(NULL, path_join(work, path, "."), 0);
    const char *real = whole && path_kind(whole) != NO_ENTRY ? path_from_user(work, whole) : NULL;
    free(whole);
    return real;
}

static bool fail_with_last_error(void) {
    const DWORD code = GetLastError();
    if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND || code == ERROR_INVALID_NAME)
        errno = ENOENT;
    else if (code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION)
        errno = EACCES;
    else
        errno = code == ERROR_DIRECTORY ? ENOTDIR : EIO;
    return false;
}

/* Not stat, which fails on the aliases by which the Microsoft Store's programs are started. */
EntryKind path_kind(const char *path) {
    const DWORD attributes = GetFileAttributesA(path);
    if (attributes != INVALID_FILE_ATTRIBUTES)
        return attributes & FILE_ATTRIBUTE_DIRECTORY ? FOLDER_ENTRY : FILE_ENTRY;
    fail_with_last_error();
    return NO_ENTRY;
}

bool path_is_program(const char *path) { return path_kind(path) == FILE_ENTRY; }

/* OneDrive's files are reparse points too, but stand for no other name. */
static EntryKind kind_of(const WIN32_FIND_DATAW *found) {
    if (found->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
        IsReparseTagNameSurrogate(found->dwReserved0))
        return LINK_ENTRY;
    return found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FOLDER_ENTRY : FILE_ENTRY;
}

static void add_entry(Entries *entries, const char *folder, const WIN32_FIND_DATAW *found) {
    char name[3 * MAX_PATH] = "";
    WideCharToMultiByte(CP_UTF8, 0, found->cFileName, -1, name, sizeof name, NULL, NULL);
    if (!strcmp(name, ".") || !strcmp(name, "..")) return;
    const Entry entry = {path_join(entries->work, folder, name), kind_of(found)};
    ARRAY_ADD(entries, entry);
}

/* By the wide calls, since a long Korean name does not fit the others' 260 bytes. */
bool folder_read(Entries *entries, const char *folder) {
    errno = ENOENT;
    WCHAR *pattern = *folder ? widen(span_of(path_join(entries->work, folder, "*"))) : NULL;
    if (!pattern) return false;
    WIN32_FIND_DATAW found;
    HANDLE listing = FindFirstFileW(pattern, &found);
    const bool is_open = listing != INVALID_HANDLE_VALUE || fail_with_last_error();
    free(pattern);
    if (!is_open) return false;

    do add_entry(entries, folder, &found);
    while (FindNextFileW(listing, &found));
    const bool is_whole = GetLastError() == ERROR_NO_MORE_FILES || fail_with_last_error();
    FindClose(listing);
    return is_whole;
}

bool folder_make(const char *path) { return mkdir(path) == 0; }

int path_open(const char *path, int flags) {
    return open(path, flags | O_BINARY | O_NOINHERIT, S_IREAD | S_IWRITE);
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    enum { SHARES_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
    HANDLE file = CreateFileA(path, 0, SHARES_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    const bool is_known = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return is_known;
}

bool is_same_file(const char *one, const char *other) {
    BY_HANDLE_FILE_INFORMATION a, b;
    return identify(one, &a) && identify(other, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

/* In place, since a new file would have neither the old one's rights nor its links. */
bool file_replace(Work *work, const char *path, Span bytes) {
    if (path_kind(path) == NO_ENTRY) return file_create(work, path, bytes);
    return file_write_and_close(path_open(path, O_WRONLY | O_TRUNC), bytes);
}

int64_t disk_room(const char *folder) {
    ULARGE_INTEGER room;
    return GetDiskFreeSpaceExA(folder, &room, NULL, NULL) ? (int64_t)room.QuadPart : INT64_MAX;
}

Message system_error(int code) {
    enum { FLAGS = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS };
    char text[4 * MESSAGE_SIZE];
    DWORD size = FormatMessageA(FLAGS, NULL, (DWORD)code, 0, text, sizeof text, NULL);
    while (size && (is_space(text[size - 1]) || text[size - 1] == '.')) size--;
    return size ? message_format("%.*s", (int)size, text) : message_format("error %d", code);
}

WCHAR *widen(Span text) {
    WCHAR *wide = calloc(text.size + 1, sizeof *wide);
    if (wide) MultiByteToWideChar(CP_UTF8, 0, text.at, (int)text.size, wide, (int)text.size);
    return wide;
}
