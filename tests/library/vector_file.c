#include "vector_file.h"

#include "support.h"

char *read_vector_file(const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", VECTOR_FOLDER, name);
    FILE *file = fopen(path, "rb");
    require(file, "cannot open %s", path);
    char *text = NULL;
    size_t capacity = 0;
    bool has_text = getdelim(&text, &capacity, '\0', file) > 0;
    fclose(file);
    require(has_text, "cannot read %s", path);
    return text;
}

char *cut(char **cursor, char separator) {
    char *start = *cursor;
    char *end = strchr(start, separator);
    if (end) {
        *end = '\0';
    }
    *cursor = end ? end + 1 : start + strlen(start);
    return start;
}

size_t for_each_vector(const char *name, void (*visit)(const char *game, char *columns)) {
    char *text = read_vector_file(name);
    size_t count = 0;
    for (char *cursor = text; *cursor;) {
        char *line = cut(&cursor, '\n');
        if (line[0] == '#') {
            continue;
        }
        assert_string_equal(cut(&line, ' '), "--variant");
        const char *game = cut(&line, '\t');
        visit(game, line);
        count++;
    }
    free(text);
    return count;
}
