#include "private_san.h"

#include "notation/san.h"
#include "rules/history.h"

#include <string.h>

orrery_move exact_move(const orrery_position *position, const char *san) {
    return read_exact_san(&position->now, san, strcspn(san, "+#"));
}
