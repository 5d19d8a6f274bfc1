#ifndef ORRERY_BASE_PAGES_H
#define ORRERY_BASE_PAGES_H

#include <stddef.h>

// For memory that is read all over: with small pages, finding each address costs about as much as reading it.
// It is only advice, and does nothing but on Linux. A huge page takes up its 2 MB as soon as it is touched.
void prefer_huge_pages(void *memory, size_t size);

#endif
