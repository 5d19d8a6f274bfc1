// The notices that nodes send each other.
#include "server/store/notices.h"
#include "support.h"

#include <math.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = text_of(data, size);
    const char *cursor = text;
    for (Notice notice; notices_read(&cursor, &notice);) {
        require(token_is_well_formed(notice.id, ID_LENGTH, ID_LENGTH) && notice.number >= 0);
        for (int i = 0; i < 4; i++)
            require(isfinite(notice.attitude[i]));
    }
    require(!*cursor);
    free(text);
    return 0;
}
