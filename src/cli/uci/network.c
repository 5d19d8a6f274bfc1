// The option `EvalFile`: a network to use in place of the built-in one.
#include "lines.h"
#include "uci.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// Reads one byte more than a network may have, so that the library refuses a longer file.
static bool read_network_file(NetworkBytes *out, const char *path) {
    struct stat about;
    if (stat(path, &about) == 0 && !S_ISREG(about.st_mode)) {
        inform("setoption: EvalFile '%.200s' is not a file", path);
        return false;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        inform("setoption: cannot open '%.200s': %s", path, strerror(errno));
        return false;
    }
    out->bytes = allocated(malloc(ORRERY_MAX_NETWORK_BYTES + 1));
    out->size = fread(out->bytes, 1, ORRERY_MAX_NETWORK_BYTES + 1, file);
    fclose(file);
    return true;
}

void uci_set_network(Uci *uci, const char *path) {
    NetworkBytes file = {0};
    if (*path && strcmp(path, NO_NETWORK_FILE) != 0 && !read_network_file(&file, path))
        return;
    search_finish(&uci->search);
    if (orrery_engine_load_network(uci->engine, file.bytes, file.size, uci->report) == ORRERY_OK) {
        free(uci->network.bytes);
        uci->network = file;
    } else {
        free(file.bytes);
    }
    inform_of("setoption", uci->report);
}
