#define _DEFAULT_SOURCE // NOLINT: for madvise
#include "base/pages.h"

#include <stdint.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

void prefer_huge_pages(void *memory, size_t size) {
#ifdef MADV_HUGEPAGE
    size_t before_first = -(uintptr_t)memory % ((size_t)2 << 20);
    if (before_first < size)
        madvise((char *)memory + before_first, size - before_first, MADV_HUGEPAGE);
#else
    (void)memory, (void)size;
#endif
}
