#include "answer.h"

size_t EXPORT(diagram_svg)(char *out, size_t size, const orrery_position *position, bool from_black) {
    orrery_diagram_options options = {.size = sizeof options, .from_black = from_black};
    return orrery_position_svg(out, size, position, &options);
}
