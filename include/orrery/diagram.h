// A position as a picture.
#ifndef ORRERY_DIAGRAM_H
#define ORRERY_DIAGRAM_H

#include <orrery/position.h>

typedef struct {
    size_t size;
    bool from_black;     // seen from Black's side
    const char *caption; // UTF-8, shown as text; NULL for none
} orrery_diagram_options;

// An SVG document that needs no other file, with its width and height in pixels. It shows the last move made
// in the position, if there is one, and any check. `options` may be NULL.
ORRERY_API size_t orrery_position_svg(char *out, size_t size, const orrery_position *position,
                                      const orrery_diagram_options *options);

#endif
