// The JSON text that an export hands to the page. It lasts until the next one is begun.
#ifndef ORRERY_WASM_ANSWER_H
#define ORRERY_WASM_ANSWER_H

#include <orrery/orrery.h>

// The attributes mean nothing to a native compiler, which sees these files only to lint them.
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name
#else
#define EXPORT(name) name
#define IMPORT(name) name
#endif

void begin_answer(void);
__attribute__((format(printf, 1, 2))) void put(const char *format, ...);

// A quoted string, or null.
void put_string(const char *string);
void put_cells(const orrery_cell *cells, size_t count);

// A comma, unless an array or an object has just been opened.
void next_item(void);

const char *answer(void);

// Running out of memory traps, which the page reports.
void *grown(void *block, size_t size);

#endif
