// Reading and replacing whole files. A function that fails leaves the cause in errno.
#ifndef ORRERY_SUPPORT_FILES_H
#define ORRERY_SUPPORT_FILES_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *bytes;
    size_t length;
} Span;

// The absolute path that `path` leads to through any symbolic links, whether or not a file is there yet.
// The caller frees it.
char *final_path(const char *path);

// Orrery's folder within $`variable`, or else within `usual` in the home folder. The caller frees it. NULL,
// without a cause, if HOME is not set either.
char *user_folder(const char *variable, const char *usual);

// The contents, followed by a zero byte, for the caller to free. A missing file is empty.
char *read_file(size_t *length, const char *path);

const char *past_byte_order_mark(const char *contents);

bool write_span(int descriptor, Span span);

// Gives the file at the absolute `path` the contents of `parts`. Whatever happens, it then holds either all
// of them or what it held before.
bool replace_file(const char *path, const Span *parts, size_t part_count);

#endif
