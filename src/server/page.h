// The page's files, inside the program. web/scripts/c-source.ts writes the definitions.
#ifndef ORRERY_SERVER_PAGE_H
#define ORRERY_SERVER_PAGE_H

#include <stdbool.h>
#include <stddef.h>

// Followed by a game's name and ".jpg", the path of the picture for a link's preview.
#define PREVIEW_PICTURES "/previews/"

// From the largest to the smallest.
typedef enum { ENCODING_IDENTITY, ENCODING_GZIP, ENCODING_BROTLI, ENCODING_COUNT } Encoding;

typedef struct {
    const char *bytes; // NULL where compression would not make the file smaller
    size_t size;
    const char *etag; // with its quotes
} FileForm;

typedef struct {
    const char *path;
    const char *type;
    bool immutable; // its name holds a hash of its content
    bool frameable; // any site may show it in a frame
    FileForm forms[ENCODING_COUNT];
} PageFile;

extern const PageFile page_files[];
extern const size_t page_file_count;
extern const char page_security_policy[];
extern const char page_frameable_security_policy[];

#endif
