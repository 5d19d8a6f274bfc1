// `orrery diagram`: a position as SVG.
#include "analysis/position_source.h"

#include <stdlib.h>
#include <string.h>

static int print_diagram(const PositionSource *flags, const orrery_diagram_options *options) {
    if (options->caption && strlen(options->caption) > ORRERY_MAX_CAPTION) {
        complain("a caption may have %d bytes", ORRERY_MAX_CAPTION);
        return EXIT_BAD_INPUT;
    }
    orrery_position *position = NULL;
    int status = open_position_source(&position, flags);
    if (status != EXIT_DONE)
        return status;
    size_t size = orrery_position_svg(NULL, 0, position, options) + 1;
    char *svg = allocated(malloc(size));
    orrery_position_svg(svg, size, position, options);
    fputs(svg, stdout);
    free(svg);
    orrery_position_free(position);
    return EXIT_DONE;
}

static int run_diagram(int argc, const char **argv) {
    PositionSource flags = {0};
    char *caption = NULL;
    int flip = 0;
    struct poptOption options[] = {
        {"flip", 0, POPT_ARG_NONE, &flip, 0, "show the board from Black's side", NULL},
        {"caption", 0, POPT_ARG_STRING, &caption, 0, "words to put under the board", "TEXT"},
        POSITION_SOURCE_OPTIONS(flags),
        POPT_TABLEEND,
    };
    int status = EXIT_DONE;
    if (parse_flags(&status, &diagram_command, argc, argv, options, &flags.position))
        status =
            print_diagram(&flags, &(orrery_diagram_options){sizeof(orrery_diagram_options), flip, caption});
    return status;
}

const Command diagram_command = {
    .name = "diagram",
    .summary = "draw a position as SVG",
    .examples = "  orrery diagram --moves 'b3 a5 Nb2' > knight.svg\n"
                "  orrery diagram --variant space --caption 'The start' > start.svg\n"
                "  orrery diagram --pgn games.pgn --game 2 --ply 31 --flip > crisis.svg\n",
    .run = run_diagram,
};
