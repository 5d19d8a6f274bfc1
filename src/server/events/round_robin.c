#include "round_robin.h"

// All but the top slot sit in a ring. One of them meets the top slot, and the rest pair off either side of
// it.
Slots berger_pairing(int size, int round, int board) {
    int ring = size - 1, pivot = (round - 1) * (size / 2) % ring;
    if (board == 0)
        return round % 2 ? (Slots){pivot + 1, size} : (Slots){size, pivot + 1};
    return (Slots){(pivot + board) % ring + 1, (pivot - board + ring) % ring + 1};
}

bool league_earlier_slot_is_white(int earlier, int later) {
    return (earlier + later) % 2 == 1;
}
