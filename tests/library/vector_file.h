// Reads the files of tests/vectors.
#ifndef TESTS_LIBRARY_VECTOR_FILE_H
#define TESTS_LIBRARY_VECTOR_FILE_H

#include <stddef.h>

// The whole file, for the caller to free.
char *read_vector_file(const char *name);

// Ends the text at its first `separator`, moves the cursor past that, and returns what came before.
char *cut(char **cursor, char separator);

// Hands each line that is not a comment to `visit`, and returns their number. The flags in the first column
// become `game`, as new_rules takes it.
size_t for_each_vector(const char *name, void (*visit)(const char *game, char *columns));

#endif
