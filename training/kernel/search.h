// A principal-variation search, pruned for a few thousand nodes.
#pragma once

#include "net.h"
#include "order.h"

constexpr int MOST_PLIES = 28, MOVE_STACK = 6 * MOST_MOVES, ENTRIES = 2048;
enum Bound { LOWER = 1, UPPER = 2 };

struct alignas(8) Entry {
    // The key's high bits, the depth and the bounds.
    u32 tag : 26, depth : 4, bounds : 2;
    u32 move : MOVE_BITS;
    // In eighths.
    int value : 14;
};

// One game's, which outlasts each search.
struct Memory {
    Row sums[MOST_PLIES + 1][2];
    Entry entries[ENTRIES];
    Move moves[MOVE_STACK];
    Move replies[PIECES][CELLS];
    // How each piece has fared in going to each cell, and then in being dropped there.
    int16_t records[2 * PIECES][CELLS];
};

struct Search {
    const Row* net;
    Memory* memory;
    // Keeps the entries of different games and nets apart.
    u32 salt;
    int nodes, most_nodes;
    Move best;
    int value, depth;
    Move killers[MOST_PLIES + 1];
    // Where each ply's moves begin on the stack, and the cell that the move before it went to.
    u16 stacked[MOST_PLIES + 1];
    u8 arrivals[MOST_PLIES + 1];
};

SHARED Search search;

INLINE bool is_stopped() { return search.nodes > search.most_nodes; }
// A side that must answer a check, or bare back, cannot stand still.
INLINE bool is_pressed() { return in_check() || (BARING_BACK && is_bare(turn())); }

// Most nodes are settled by their evaluation alone.
INLINE bool is_leaf(int ply, int depth, int alpha, int beta, int evaluation) {
    if (ply == MOST_PLIES || search.stacked[ply] + MOST_MOVES > MOVE_STACK) return true;
    bool may_stand = (depth <= 0 || beta - alpha == 1) && beta > -DECIDED && !is_pressed();
    return may_stand && evaluation - 80 * max(depth, 0) >= beta;
}

INLINE void note_record(Move move, int change) {
    int16_t& record =
        search.memory->records[mover_of(move) + (is_drop(move) ? PIECES : 0)][target(move)];
    record += change - record * abs(change) / MOST_RECORD;
}

INLINE Move& reply_at(int ply) {
    return search.memory->replies[position.board[search.arrivals[ply]]][search.arrivals[ply]];
}

// Rewards a quiet move that was best, and marks down those that were tried before it.
INLINE void reward(int ply, int depth, const Move* moves, int count, u32 rated) {
    int bonus = min(60 * depth, 300);
    Move best = rated & MOVE_MASK;
    SHARE(index, count) {
        Move move = moves[index] & MOVE_MASK;
        if (moves[index] >= rated && !position.board[target(move)])
            note_record(move, move == best ? bonus : -bonus / 2);
    }
    once([&] { search.killers[ply] = reply_at(ply) = best; });
}

// Whether this move of a node that has a move to fall back on, and every later one, is left out.
INLINE bool ends_node(int depth, int merit, int number) {
    if (depth <= 0) return merit < SOUND_CAPTURE || number > (depth > -4 ? 3 : 1);
    return merit < (depth <= 1 ? QUIET : depth <= 3 ? LOSING_FORCING : 0);
}

INLINE int reduction(int depth, int merit, int number, bool is_pv) {
    if (depth < 3 || number < 2 || merit >= SOUND_CAPTURE) return 0;
    float plies = 0.8f + 0.45f * rough_log(depth) * rough_log(number) - is_pv -
                  (merit >= SAFE_CHECK) + (merit < QUIET);
    return max(0, min(depth - 2, int(plies)));
}

// It is one function, because the compiler inlines nothing that takes part in a recursion.
OUTLINE int expand(int ply, int depth, int alpha, int beta, int evaluation) {
    Memory& memory = *search.memory;
    bool is_pv = beta - alpha > 1, stands = depth <= 0 && !is_pressed();
    u32 tag = ((key_before(0) & ~STREAK) + search.salt) >> 6;
    Advice advice = {0, search.killers[ply], 0, memory.records};
    if (depth > 0) {
        Entry entry = memory.entries[tag % ENTRIES];
        advice.reply = reply_at(ply);
        if (entry.tag == tag) {
            int value = entry.value * 8;
            bool decides = entry.bounds & (value >= beta ? LOWER : UPPER) && abs(value) < DECIDED;
            if (!is_pv && entry.depth >= depth && decides) return value;
            advice.remembered = entry.move;
        }
    }

    Move* moves = memory.moves + search.stacked[ply];
    int count = list_moves(moves, !stands);
    count = rate_moves(moves, count, advice, stands ? SOUND_CAPTURE : LOSING_QUIET);
    once([&] { search.stacked[ply + 1] = search.stacked[ply] + count; });

    int best = stands ? evaluation : ply - WIN, number = 0;
    u32 rated = ~0u, best_rated = 0;
    alpha = max(alpha, stands ? evaluation : alpha);
    while (best < beta && (rated = next_move(moves, count, rated))) {
        Move move = rated & MOVE_MASK;
        int merit = rated >> MOVE_BITS, victim = position.board[target(move)];
        int reduced = reduction(depth, merit, number + 1, is_pv);
        if (ply > 0 && best > -DECIDED) {
            if (ends_node(depth, merit, number + 1)) break;
            if (stands && merit < LIKELY_MATE && evaluation + 200 + 2 * PRICES[victim] <= alpha)
                continue;
            if (merit < SAFE_CHECK && number >= 3 + 2 * depth * depth) break;
            bool is_futile = !is_pressed() && evaluation + 110 * (depth - reduced) <= alpha;
            if (is_futile && merit < LOSING_FORCING) break;
            if (is_futile && merit >= QUIET && merit < SAFE_CHECK) {
                // The sacrifices come next.
                rated = u32(QUIET) << MOVE_BITS;
                continue;
            }
        }

        Played played = play(move);
        int value = settle() ? verdict(ply + 1) : WIN;
        number += value != WIN;
        once([&] {
            search.nodes += value != WIN;
            search.arrivals[ply + 1] = target(move);
        });
        if (value == UNDECIDED) {
            int next = evaluate(search.net, memory.sums[ply + 1], memory.sums[ply], played);
            // A later move must beat alpha in a shorter and narrower search before it gets the full
            // one.
            int ceiling = number > 1 && depth > 0 ? alpha + 1 : beta;
            while (true) {
                int rest = depth - 1 - reduced;
                value = is_leaf(ply + 1, rest, -ceiling, -alpha, next)
                            ? next
                            : expand(ply + 1, rest, -ceiling, -alpha, next);
                if (-value <= alpha || is_stopped()) break;
                if (reduced) reduced = 0;
                else if (ceiling < beta && -value < beta) ceiling = beta;
                else break;
            }
        }
        value = -value;
        take_back(played);
        if (is_stopped()) return 0;
        if (is_drop(move) && played.piece == PAWN + turn() && value == WIN - ply - 1) continue;
        best = max(best, value);
        if (value > alpha) {
            alpha = value;
            best_rated = rated;
            if (ply == 0) once([&] { search.best = move, search.value = value; });
        }
    }

    if (depth > 0) {
        Move move = best_rated ? best_rated & MOVE_MASK : advice.remembered;
        if (best_rated && !position.board[target(move)])
            reward(ply, depth, moves, count, best_rated);
        u32 bounds = best >= beta ? LOWER : best_rated ? LOWER | UPPER : UPPER;
        int eighths = (best + (bounds == LOWER ? 7 : bounds == UPPER ? 0 : 4)) >> 3;
        once([&] { memory.entries[tag % ENTRIES] = {tag, u32(depth), bounds, move, eighths}; });
    }
    return best;
}

// Leaves the best move in `search`, or none if there is no move. It takes about `nodes`.
INLINE void think(const Row* net, u32 salt, int nodes) {
    once([&] { search = {net, search.memory, salt, 0, INT32_MAX, 0, -WIN}; });
    int evaluation = evaluate(net, search.memory->sums[0]);
    for (int depth = 1; depth < 16 && 5 * search.nodes < 3 * nodes; depth++) {
        expand(0, depth, -WIN, WIN, evaluation);
        once([&] { search.depth = depth, search.most_nodes = 2 * nodes; });
        if (abs(search.value) > DECIDED) break;
    }
}
