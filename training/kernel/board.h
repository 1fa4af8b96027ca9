// A position, the moves that change it, and the rules that end a game.
//
// Walls surround the board's cells. A piece's lowest bit is its side, and the tables in game.h say
// all else about it.
#pragma once

#include "lanes.h"
#include "game.h"

constexpr int EMPTY = 0, WALL = 1;
// The cell that stands for a hand in a position's key.
constexpr int HAND = 0;
// The first eight directions are to the neighbours; the others are jumps.
constexpr int NEIGHBOURS = 8;
// In WAYS, a direction's bit says that the piece steps that way, and this far above it that it
// slides.
constexpr int SLIDING = 16;

constexpr int WIN = 30000, CYCLE = 29000, DECIDED = 28000, UNDECIDED = 32000;

// Its target, then its origin or the piece that it drops, then two flags.
using Move = u32;
constexpr Move PROMOTING = 1 << 16, DROPPING = 1 << 17;
constexpr int MOVE_BITS = 18;
constexpr Move MOVE_MASK = (1 << MOVE_BITS) - 1;

INLINE int target(Move move) { return move & 255; }
INLINE int origin(Move move) { return move >> 8 & 255; }
INLINE bool is_drop(Move move) { return DROPS && move & DROPPING; }

struct alignas(8) Tally {
    // The king, or the crown prince once the king is gone.
    u8 kings[2];
    u8 royals[2];
    // The pieces on the board and in hand.
    u8 forces[2];
    u16 ply;
};

struct Position {
    Tally tally;
    u8 board[CELLS];
    u8 hands[PIECES];
};

// The latest positions' keys. The low bits count the checks that the mover has had in a row.
constexpr int PATH = 128;
constexpr u32 STREAK = 63;
struct Path {
    u32 keys[PATH];
};

SHARED Position position;
SHARED Path path;

INLINE int turn() { return position.tally.ply & 1; }
INLINE u32& key_before(int plies) { return path.keys[(position.tally.ply - plies) & (PATH - 1)]; }
INLINE bool in_check() { return key_before(0) & STREAK; }
INLINE bool belongs(int piece, int side) { return piece > WALL && (piece & 1) == side; }
INLINE bool check_binds(int side) { return !CROWNS || position.tally.royals[side] == 1; }
INLINE bool in_zone(int side, int cell) { return (side ? FLIP - cell : cell) < ZONE_END; }
INLINE int mover_of(Move move) {
    return is_drop(move) ? origin(move) : position.board[origin(move)];
}
INLINE u32 key_of(int piece, int cell) { return scramble(piece << 8 | cell) & ~STREAK; }

// Follows a direction backwards from a cell. It gives `visit` each cell up to the first that is not
// empty, with the bit of WAYS that a piece there needs to attack the start.
template <class Visit> INLINE void trace(int cell, int way, Visit visit) {
    int step = STEPS[way], bit = way;
    do {
        visit(cell -= step, bit);
        bit = way + SLIDING;
    } while (way < NEIGHBOURS && position.board[cell] == EMPTY);
}

INLINE bool is_checked_from(int side, int way) {
    int piece = EMPTY, needed = 0;
    trace(position.tally.kings[side], way, [&](int cell, int bit) {
        piece = position.board[cell];
        needed = bit;
    });
    return belongs(piece, !side) && WAYS[piece] >> needed & 1 && check_binds(side);
}

// Notes whether the mover is in check, and says whether the position is legal.
INLINE bool settle() {
    u32 checked = 0;
    SHARE(ray, 2 * DIRECTIONS) checked |= is_checked_from(ray & 1, ray >> 1) << (ray & 1);
    checked = or_of_lanes(checked);
    if (checked >> turn() & 1)
        once([] { key_before(0) |= min((key_before(2) & STREAK) + 1, STREAK); });
    return !(checked >> !turn() & 1);
}

// What is needed to take a move back, and to follow it in the net.
struct Played {
    Tally before;
    Move move;
    int piece, placed, victim;
};

INLINE void dethrone(int side, int cell) {
    position.tally.royals[side]--;
    for (int other = 0; other < CELLS && position.tally.kings[side] == cell; other++) {
        int piece = position.board[other];
        if (belongs(piece, side) && ROYAL[piece]) position.tally.kings[side] = other;
    }
}

INLINE Played play(Move move) {
    int us = turn(), from = origin(move), to = target(move);
    int piece = mover_of(move), victim = position.board[to];
    int placed = move & PROMOTING ? PROMOTED[piece] : piece;
    Played played = {position.tally, move, piece, placed, victim};
    once([&] {
        u32 key = (key_before(0) & ~STREAK) + (us ? -key_of(WALL, HAND) : key_of(WALL, HAND));
        key += key_of(placed, to) - key_of(piece, is_drop(move) ? HAND : from);
        position.board[to] = placed;
        if (is_drop(move)) {
            position.hands[piece]--;
        } else {
            position.board[from] = EMPTY;
            if (position.tally.kings[us] == from) position.tally.kings[us] = to;
            if (CROWNS) position.tally.royals[us] += ROYAL[placed] - ROYAL[piece];
        }
        if (victim) {
            key -= key_of(victim, to);
            position.tally.forces[!us]--;
            if (CROWNS && ROYAL[victim]) dethrone(!us, to);
            if (DROPS) {
                key += key_of(CAPTURED[victim], HAND);
                position.hands[CAPTURED[victim]]++;
                position.tally.forces[us]++;
            }
        }
        position.tally.ply++;
        key_before(0) = key;
    });
    return played;
}

INLINE void take_back(const Played& played) {
    once([&] {
        position.tally = played.before;
        position.board[target(played.move)] = played.victim;
        if (is_drop(played.move)) position.hands[played.piece]++;
        else position.board[origin(played.move)] = played.piece;
        if (DROPS && played.victim) position.hands[CAPTURED[played.victim]]--;
    });
}

// Makes a game begin from the board, the hands and the ply as they stand.
INLINE bool begin() {
    once([] {
        Tally& tally = position.tally;
        tally = {{}, {}, {}, tally.ply};
        // Any position may have the key 0, since keys are only compared within one game.
        for (int index = 0; index < PATH; index++) path.keys[index] = key_of(EMPTY, index + 1);
        key_before(0) = 0;
        for (int piece = WALL + 1; piece < PIECES; piece++)
            tally.forces[piece & 1] += position.hands[piece];
        for (int cell = 0; cell < CELLS; cell++) {
            int piece = position.board[cell], side = piece & 1;
            if (piece <= WALL) continue;
            tally.forces[side]++;
            tally.royals[side] += ROYAL[piece];
            if (ROYAL[piece] && (!tally.kings[side] || piece == KING + side))
                tally.kings[side] = cell;
        }
    });
    return settle();
}

INLINE bool is_bare(int side) { return BARING_WINS && position.tally.forces[side] == 1; }

OUTLINE bool can_declare() {
    int us = turn(), pieces = 0, points = 0;
    SHARE(cell, CELLS) {
        int piece = position.board[cell];
        bool counts = belongs(piece, us) && !ROYAL[piece] && in_zone(us, cell);
        pieces += counts;
        points += counts * POINTS[piece];
    }
    SHARE(piece, PIECES) points += belongs(piece, us) * position.hands[piece] * POINTS[piece];
    return sum_of_lanes(pieces) >= 10 && sum_of_lanes(points) >= 28 - us;
}

// The value of the cycle that the position closes. The first repetition counts as the last would.
INLINE int cycle() {
    u32 length = 0;
    SHARE(index, 32) {
        int plies = 4 + 2 * index;
        if (!((key_before(plies) ^ key_before(0)) & ~STREAK)) length = plies;
    }
    length = max_of_lanes(length);
    if (!length) return UNDECIDED;
    if (PERPETUAL_CHECK_LOSES && 2 * (key_before(0) & STREAK) >= length) return CYCLE;
    if (PERPETUAL_CHECK_LOSES && 2 * (key_before(1) & STREAK) >= length) return -CYCLE;
    return REPETITION_DRAWS ? 0 : turn() ? CYCLE : -CYCLE;
}

// A bare king that may yet bare back plays on.
INLINE int baring(int ply) {
    int us = turn();
    if (is_bare(!us)) return is_bare(us) ? 0 : WIN - ply;
    return is_bare(us) && !(BARING_BACK && position.tally.forces[!us] == 2) ? ply - WIN : UNDECIDED;
}

// The value for the mover of a game that has ended, other than by mate, `ply` plies into a search.
INLINE int verdict(int ply) {
    if (int value = baring(ply); value != UNDECIDED) return value;
    bool has_entered = IMPASSE && in_zone(turn(), position.tally.kings[turn()]);
    return has_entered && !in_check() && can_declare() ? WIN - ply - 1 : cycle();
}
