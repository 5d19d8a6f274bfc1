#include "decision.h"

enum { PLIES_PER_EFFORT = 10, OWN_RULESET_EFFORT = 20 };

bool decision_afford(Decision *decision, int effort) {
    return !decision->command ||
           actor_afford(decision->command->actor, effort, decision->steady_ms, &decision->error);
}

bool decision_needs_replica(Decision *decision) {
    Replica *replica = decision->replica;
    if (decision->is_overdue)
        return reject_for_storage(&decision->error);
    if (!replica->game && !decision_afford(decision, decision->row->ply / PLIES_PER_EFFORT))
        return false;
    decision->is_damaged = !replica_update(replica, decision->rulesets, decision->row);
    if (decision->is_damaged)
        return reject_for_storage(&decision->error);
    if (!replica->ruleset && decision->command)
        actor_afford(decision->command->actor, OWN_RULESET_EFFORT, decision->steady_ms, NULL);
    return true;
}

bool decision_needs_play(Decision *decision) {
    const GameRow *row = decision->row;
    if (row->status == GAME_WAITING)
        return reject_for(&decision->error, ERROR_ILLEGAL, "no-opponent",
                          "the game still waits for an opponent");
    return row->status == GAME_PLAYING ||
           reject_for(&decision->error, ERROR_ILLEGAL, "game-over", "the game is over (%s)", row->sentence);
}

bool decision_reject_as_reported(Decision *decision, ErrorCode code) {
    return reject_as_reported(&decision->error, code, decision->report);
}

bool decision_change(Decision *decision) {
    decision->changes = true;
    return true;
}
