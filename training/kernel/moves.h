// Lists the mover's moves, and who attacks each cell. A move may still leave the king in check.
#pragma once

#include "board.h"

constexpr int MOST_MOVES = 768, MOST_PIECES = 64;
// In a mark, the low bits are one more than the bit of WAYS that gives check from the cell.
constexpr int AIM = 127, ANSWERS_CHECK = 128;

struct Survey {
    // By side and cell: four bits count the attackers of each price class, the cheapest lowest.
    u32 attacks[2][CELLS];
    u8 marks[CELLS];
    u8 cells[2][MOST_PIECES];
    int listed;
};

SHARED Survey survey;

INLINE u32 one_attacker(int piece) { return 1u << 4 * PRICE_CLASS[piece]; }

// The direction in which the piece would check from the cell, with SLIDING if from afar, or else
// -1.
INLINE int check_from(int piece, int cell) {
    int bit = (survey.marks[cell] & AIM) - 1;
    return bit >= 0 && WAYS[piece] >> bit & 1 ? bit : -1;
}

// Notes a piece's attacks, and gives `reach` each cell that it can move to. A slide backs up a
// friend that moves the same way.
template <class Reach> INLINE void radiate(int from, int side, Reach reach) {
    int piece = position.board[from], to = 0, way = 0, step = 0;
    u32 ways = WAYS[piece], left = ways & ((1 << SLIDING) - 1), attacker = one_attacker(piece);
    bool goes_on = false, slides = false, is_open = false;
    while (goes_on || left) {
        if (!goes_on) {
            way = lowest_bit(left);
            left &= left - 1;
            to = from;
            step = STEPS[way];
            slides = ways >> SLIDING >> way & 1;
            is_open = true;
        }
        to += step;
        int found = position.board[to];
        goes_on = slides && found == EMPTY;
        if (found == WALL) continue;
        fetch_add(&survey.attacks[side][to], attacker);
        if (!belongs(found, side)) {
            if (is_open) reach(piece, to, found);
        } else if (slides) {
            goes_on = WAYS[found] >> way & 1;
            slides = WAYS[found] >> SLIDING >> way & 1;
            is_open = false;
        }
    }
}

INLINE void mark_lines(int us) {
    SHARE(way, DIRECTIONS) {
        trace(position.tally.kings[!us], way,
              [](int cell, int bit) { survey.marks[cell] = bit + 1; });
    }
    meet();
    if (!in_check()) return;
    SHARE(way, DIRECTIONS) {
        if (!is_checked_from(us, way)) continue;
        trace(position.tally.kings[us], way,
              [](int cell, int) { survey.marks[cell] |= ANSWERS_CHECK; });
    }
    meet();
}

// Returns the number of moves. Unless `all` are wanted, they are the captures and the checks from
// close by.
INLINE int list_moves(Move* moves, bool all) {
    int us = turn(), ours = 0, theirs = 0;
    u32 pawn_files = 0;
    meet();
    for (int first = FIRST_CELL; first <= FLIP - FIRST_CELL; first += LANES) {
        int cell = min(first + lane(), CELLS - 1), piece = position.board[cell];
        survey.attacks[0][cell] = survey.attacks[1][cell] = survey.marks[cell] = 0;
        int our_place = claim(belongs(piece, us), ours),
            their_place = claim(belongs(piece, !us), theirs);
        if (piece > WALL)
            survey.cells[piece & 1][belongs(piece, us) ? our_place : their_place] = cell;
        if (DROPS && piece == PAWN + us) pawn_files |= 1 << cell % STRIDE;
    }
    once([] { survey.listed = 0; });
    mark_lines(us);

    auto add = [&](Move move) { moves[fetch_add(&survey.listed, 1)] = move; };
    auto is_close_check = [](int piece, int cell) {
        return u32(check_from(piece, cell)) < SLIDING;
    };
    SHARE(index, theirs) radiate(survey.cells[!us][index], !us, [](int, int, int) {});
    SHARE(index, ours) {
        int from = survey.cells[us][index];
        radiate(from, us, [&](int piece, int to, int victim) {
            if (!all && !victim && !survey.marks[to]) return;
            bool promotes = PROMOTED[piece] && (in_zone(us, from) || in_zone(us, to));
            if (promotes && (all || victim || is_close_check(PROMOTED[piece], to)))
                add(to | from << 8 | PROMOTING);
            if (promotes && (FORCED_PROMOTION || (!DEAD_PIECES && !CAN_MOVE_FROM[piece][to])))
                return;
            if (all || victim || is_close_check(piece, to)) add(to | from << 8);
        });
    }
    if (DROPS) {
        u32 held = 0;
        SHARE(piece, PIECES) held |= u32(belongs(piece, us) && position.hands[piece]) << piece;
        held = or_of_lanes(held);
        pawn_files = or_of_lanes(pawn_files);
        SHARE(index, !held ? 0 : all ? FLIP - 2 * FIRST_CELL + 1 : DIRECTIONS) {
            int to = all ? FIRST_CELL + index : position.tally.kings[!us] - STEPS[index];
            if (position.board[to] != EMPTY || (in_check() && !(survey.marks[to] & ANSWERS_CHECK)))
                continue;
            for (u32 left = held; left; left &= left - 1) {
                int piece = lowest_bit(left);
                bool is_banned = !CAN_MOVE_FROM[piece][to] ||
                                 (piece == PAWN + us && pawn_files >> to % STRIDE & 1);
                if (!is_banned && (all || is_close_check(piece, to)))
                    add(to | piece << 8 | DROPPING);
            }
        }
    }
    meet();
    return survey.listed;
}

// Whether a listed move is plainly illegal, which spares playing it.
INLINE bool ignores_check(Move move, int piece, int placed) {
    int us = turn(), to = target(move);
    if (!check_binds(us) || (CROWNS && ROYAL[placed] > ROYAL[piece])) return false;
    return ROYAL[piece] ? survey.attacks[!us][to]
                        : in_check() && !(survey.marks[to] & ANSWERS_CHECK);
}
