#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sandbox/parts.h"

/* Leaves the file's offset alone, so that a program reads its input from the start. */
bool memory_file_add(Work *work, int file, Span bytes) {
    for (off_t end = memory_file_size(file); bytes.size;) {
        const ssize_t written = pwrite(file, bytes.at, bytes.size, end);
        if (written <= 0) return fail_with_errno(work, "write a file in memory");
        span_skip(&bytes, (size_t)written);
        end += written;
    }
    return true;
}

static int fill(Work *work, int file, Span bytes) {
    if (file < 0) fail_with_errno(work, "make a file in memory");
    if (file < 0 || !memory_file_add(work, file, bytes)) file_close(&file);
    return file;
}

enum { FLAGS = MFD_CLOEXEC | MFD_ALLOW_SEALING };

int memory_file_new(Work *work, Span bytes) {
    return fill(work, memfd_create("gridpuzzle", FLAGS), bytes);
}

/* Where vm.memfd_noexec is 1, a file can be run only if it asks. Linux before 6.3 refuses the flag.
 */
int memory_program_new(Work *work, Span bytes) {
    enum { MAY_BE_RUN = 0x10 }; /* MFD_EXEC, which older headers lack */
    const int file = memfd_create("gridpuzzle", FLAGS | MAY_BE_RUN);
    return file < 0 && errno == EINVAL ? memory_file_new(work, bytes) : fill(work, file, bytes);
}

bool memory_file_seal(Work *work, int file) {
    return fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) == 0 ||
           fail_with_errno(work, "seal a file in memory");
}

int64_t memory_file_size(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? status.st_size : 0;
}

void file_close(int *file) {
    if (*file >= 0) close(*file);
    *file = NO_FILE;
}
