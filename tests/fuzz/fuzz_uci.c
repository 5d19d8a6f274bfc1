// A UCI session, through the program's own command loop. Its output must be lines of plain ASCII, and each
// `go` that it accepts must give a legal move.
#include "support.h"

#include "cli/uci/info.h"
#include "cli/uci/search.h"

// The build has the UCI code call this in place of orrery_engine_new, since a client may ask for gigabytes.
orrery_status new_small_engine(orrery_engine **out, const orrery_engine_options *options);
orrery_status new_small_engine(orrery_engine **out, const orrery_engine_options *options) {
    require(options->hash_mb >= 1 && options->hash_mb <= ORRERY_MAX_HASH_MB);
    require(options->threads >= 1 && options->threads <= ORRERY_MAX_THREADS);
    return orrery_engine_new(out,
                             &(orrery_engine_options){.size = sizeof *options, .hash_mb = 1, .threads = 1});
}

static int64_t stopped_clock(void *unused) {
    (void)unused;
    return 0;
}

// In place of the search thread: the same limits, but a few nodes, at once, so that a finding can be
// repeated.
void search_start(Search *search, orrery_engine *engine, const orrery_position *position,
                  const SearchRequest *request) {
    (void)search;
    require(request->perft_depth <= ORRERY_MAX_PERFT_DEPTH);
    orrery_search_options options = request->limits;
    options.nodes = options.nodes > 0 && options.nodes < 50 ? options.nodes : 50;
    options.seed = 1;
    options.now_ms = stopped_clock;
    require(orrery_engine_start(engine, position, &options) == ORRERY_OK);
    orrery_engine_run(engine, 0);
    orrery_move move = orrery_engine_info(engine)->move;
    require(orrery_position_moves(NULL, 0, position) == 0 || orrery_move_san(NULL, 0, position, move) > 0);
    print_result(engine, orrery_position_rules(position));
}

bool search_ponder_hit(Search *search) {
    (void)search;
    return false;
}

void search_stop(Search *search) {
    (void)search;
}

void search_finish(Search *search) {
    (void)search;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *input = text_of(data, size);
    input[size] = '\n';
    char *output = NULL;
    size_t length = 0;
    FILE *real_input = stdin;
    FILE *real_output = stdout;
    stdin = fmemopen(input, size + 1, "r");
    stdout = open_memstream(&output, &length);
    require(stdin && stdout);
    require(uci_command.run(1, (const char *[]){"uci", NULL}) == EXIT_DONE);
    fclose(stdin);
    fclose(stdout);
    stdin = real_input;
    stdout = real_output;

    for (size_t i = 0; i < length; i++)
        require(output[i] == '\n' || (output[i] >= ' ' && output[i] <= '~'));
    require(length == 0 || output[length - 1] == '\n');
    free(output);
    free(input);
    return 0;
}
