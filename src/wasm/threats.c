#include "board.h"

static void put_threat(const orrery_threat *threat, void *position) {
    next_item();
    put("{\"kind\":%d,\"cell\":%d,\"move\":", threat->kind, threat->cell);
    put_move(position, threat->move);
    put("}");
}

const char *EXPORT(threats_json)(orrery_position *position, orrery_colour side) {
    begin_answer();
    put("[");
    orrery_position_threats(position, side, put_threat, position);
    put("]");
    return answer();
}

// The reply, or null.
const char *EXPORT(refutation_json)(orrery_position *position, orrery_move move) {
    orrery_move reply = orrery_move_refutation(position, move);
    begin_answer();
    if (reply == ORRERY_NO_MOVE || orrery_position_make(position, move) != ORRERY_OK) {
        put("null");
        return answer();
    }
    put_move(position, reply);
    orrery_position_unmake(position);
    return answer();
}
