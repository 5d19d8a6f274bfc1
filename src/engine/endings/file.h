// A table as bytes. docs/program/formats.md has the format.
#ifndef ORRERY_ENGINE_ENDINGS_FILE_H
#define ORRERY_ENGINE_ENDINGS_FILE_H

#include "engine/endings/catalogue.h"

// Looks at every block, the first time that it is asked.
bool has_whole_file(Tables *tables, Ending *ending);

// UNKNOWN if the file is missing or damaged.
Value read_value(Tables *tables, Ending *ending, uint32_t index);

// Brings a table into memory, unless it is there. ORRERY_INVALID if the file is missing or damaged.
orrery_status load_table(Tables *tables, Ending *ending);

// The same for all of an ending's subendings.
orrery_status load_subendings(Tables *tables, const Ending *ending);

void save_table(Tables *tables, Ending *ending);

// Frees the tables that can be read again.
void unload_tables(Tables *tables);

#endif
