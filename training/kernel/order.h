// Gives each listed move a merit, which both orders the moves and tells the search their kind.
#pragma once

#include "moves.h"

// The least merit of each kind of move. 0 is for a move that is not to be searched.
constexpr int LOSING_QUIET = 1, LOSING_FORCING = 1500, QUIET = 3000, SAFE_CHECK = 8000,
              REFUTATION = 11000, SOUND_CAPTURE = 12000, LIKELY_MATE = 16000, REMEMBERED = 16001;
constexpr int MOST_RECORD = 1024;
constexpr int ROYAL_CLASS = 7;
// What a trade may lose and still count as fair.
constexpr int SLACK = 60;

// What earlier searches say of the moves.
struct Advice {
    Move remembered, killer, reply;
    const int16_t (*records)[CELLS];
};

INLINE int cheapest(u32 attackers) { return lowest_bit(attackers) >> 2; }
INLINE u32 without_cheapest(u32 attackers) { return attackers - (1u << 4 * cheapest(attackers)); }

// What a piece loses on a cell with these attackers and defenders, looking three captures ahead.
INLINE int risk(int piece, u32 theirs, u32 ours) {
    if (!theirs) return 0;
    if (!ours) return PRICES[piece];
    if (cheapest(theirs) == ROYAL_CLASS) return 0;
    u32 rest = without_cheapest(theirs);
    bool retakes = rest && !(cheapest(rest) == ROYAL_CLASS && without_cheapest(ours));
    int regained = CLASS_PRICES[cheapest(theirs)] - (retakes ? CLASS_PRICES[cheapest(ours)] : 0);
    return max(0, PRICES[piece] - max(0, regained));
}

// The directions from which the enemy king's free neighbours lie towards it.
INLINE u32 flights() {
    int us = turn();
    u32 free = 0;
    SHARE(way, NEIGHBOURS) {
        int cell = position.tally.kings[!us] - STEPS[way], piece = position.board[cell];
        free |= u32(piece != WALL && !belongs(piece, !us) && !survey.attacks[us][cell]) << way;
    }
    return or_of_lanes(free);
}

INLINE int merit_of(Move move, const Advice& advice, u32 free) {
    int us = turn(), from = origin(move), to = target(move), piece = mover_of(move);
    int placed = move & PROMOTING ? PROMOTED[piece] : piece, victim = position.board[to];
    bool refuses = !(move & (PROMOTING | DROPPING)) && ALWAYS_PROMOTES[piece] &&
                   (in_zone(us, from) || in_zone(us, to));
    if (refuses || ignores_check(move, piece, placed)) return 0;
    if (move == advice.remembered) return REMEMBERED;

    u32 theirs = survey.attacks[!us][to],
        ours = survey.attacks[us][to] - (is_drop(move) ? 0 : one_attacker(piece));
    int gain = PRICES[victim] - risk(piece, theirs, ours), check = check_from(placed, to);
    bool is_guarded = theirs && (!ours || cheapest(theirs) != ROYAL_CLASS);
    bool may_mate = u32(check) < SLIDING && !is_guarded && !(free & ~COVERS[placed][check]);
    if (may_mate && !(is_drop(move) && piece == PAWN + us)) return LIKELY_MATE;

    int promotion = move & PROMOTING ? 500 : 0;
    if (victim && gain >= -SLACK)
        return SOUND_CAPTURE + min(3000, PRICES[victim] + gain + SLACK) + promotion / 5;
    if (!victim && (move == advice.killer || move == advice.reply))
        return REFUTATION + (move == advice.killer);
    int record = MOST_RECORD + advice.records[piece + (is_drop(move) ? PIECES : 0)][to];
    // A pawn is often worth giving up.
    if (gain < -PRICES[PAWN])
        return (victim || check >= 0 ? LOSING_FORCING : LOSING_QUIET) + record / 2;
    if (gain < -SLACK) return QUIET + record;
    if (check >= 0) return SAFE_CHECK + record;
    bool flees =
        !is_drop(move) && risk(piece, survey.attacks[!us][from], survey.attacks[us][from]) > SLACK;
    return QUIET + 300 + record + promotion + 700 * flees;
}

// Puts each move's merit above it, drops those below `least`, and returns the number left.
INLINE int rate_moves(Move* moves, int count, const Advice& advice, int least) {
    u32 free = flights();
    int kept = 0;
    for (int first = 0; first < count; first += LANES) {
        bool is_listed = first + lane() < count;
        Move move = is_listed ? moves[first + lane()] : 0;
        int merit = is_listed ? merit_of(move, advice, free) : 0;
        meet();
        int place = claim(merit >= least, kept);
        if (merit >= least) moves[place] = u32(merit) << MOVE_BITS | move;
    }
    meet();
    return kept;
}

// The best rated move below `ceiling`, or 0.
INLINE u32 next_move(const Move* moves, int count, u32 ceiling) {
    u32 best = 0;
    SHARE(index, count) best = max(best, moves[index] < ceiling ? moves[index] : 0);
    return max_of_lanes(best);
}
