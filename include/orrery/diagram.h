// A position as a picture.
#ifndef ORRERY_DIAGRAM_H
#define ORRERY_DIAGRAM_H

#include <orrery/position.h>

#define ORRERY_MAX_CAPTION 16384 // bytes

typedef struct {
    size_t size;
    bool from_black;     // seen from Black's side
    const char *caption; // UTF-8, shown as text; NULL for none
} orrery_diagram_options;

// An SVG document that needs no other file, with its width and height in pixels. It shows the last move made
// in the position, if there is one, and any check. `options` may be NULL. Empty if the options have no size,
// or the caption is too long.
ORRERY_API size_t orrery_position_svg(char *out, size_t size, const orrery_position *position,
                                      const orrery_diagram_options *options);

#endif
