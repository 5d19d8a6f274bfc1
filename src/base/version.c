#include <orrery/base.h>

const char *orrery_version(void) {
    return ORRERY_VERSION;
}
