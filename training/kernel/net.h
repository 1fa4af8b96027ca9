// The engine's net in floating point. Each lane keeps a slice of every sum.
#pragma once

#include "board.h"

constexpr int OUTPUT_ROW = 0, BIAS_ROW = 2, HAND_ROWS = 6, MOST_ROWS = 192;
constexpr float LOGISTIC_SCALE = 400;
constexpr int MOST_EVALUATION = 10000;
constexpr int PAIRS = WIDTH / 2 / LANES;

struct alignas(PAIRS % 4 ? 4 : 16) Slice {
    Pair pairs[PAIRS];
};
using Row = Slice[LANES];

SHARED u16 active_rows[MOST_ROWS];
SHARED int active_count;

struct Rows {
    int placed, near;
};

INLINE Rows rows_on_board(int side, int piece, int cell) {
    int king = position.tally.kings[side], first = BOARD_ROW[piece ^ side];
    int offsets = side ? OFFSETS[FLIP - king][FLIP - cell] : OFFSETS[king][cell];
    return {first + (offsets & 255), first + (offsets >> 8)};
}

INLINE int row_in_hand(int side, int piece, int count) {
    return HAND_ROW[piece ^ side] + min(count, HAND_ROWS) - 1;
}

// Fills `active_rows` with all that the side sees.
INLINE void list_rows(int side) {
    once([] {
        active_rows[0] = BIAS_ROW;
        active_count = 1;
    });
    SHARE(index, FLIP - 2 * FIRST_CELL + 1) {
        int piece = position.board[FIRST_CELL + index];
        if (piece <= WALL) continue;
        Rows rows = rows_on_board(side, piece, FIRST_CELL + index);
        int place = fetch_add(&active_count, 2);
        active_rows[place] = rows.placed;
        active_rows[place + 1] = rows.near;
    }
    SHARE(piece, DROPS ? PIECES : 0) {
        for (int count = position.hands[piece]; count; count--) {
            active_rows[fetch_add(&active_count, 1)] = row_in_hand(side, piece, count);
        }
    }
    meet();
}

INLINE void add_row(Slice& sum, const Row* net, int row) {
    Slice term = net[row][lane()];
    for (int index = 0; index < PAIRS; index++)
        sum.pairs[index] = sum.pairs[index] + term.pairs[index];
}

INLINE void remove_row(Slice& sum, const Row* net, int row) {
    Slice term = net[row][lane()];
    for (int index = 0; index < PAIRS; index++)
        sum.pairs[index] = sum.pairs[index] - term.pairs[index];
}

INLINE Slice fresh_sum(const Row* net, int side) {
    list_rows(side);
    Slice sum = {};
#pragma unroll 4
    for (int index = 0; index < active_count; index++) add_row(sum, net, active_rows[index]);
    return sum;
}

INLINE Slice updated_sum(const Row* net, int side, Slice sum, const Played& played) {
    int to = target(played.move);
    Rows arrival = rows_on_board(side, played.placed, to);
    if (is_drop(played.move)) {
        remove_row(sum, net, row_in_hand(side, played.piece, position.hands[played.piece] + 1));
    } else {
        Rows departure = rows_on_board(side, played.piece, origin(played.move));
        remove_row(sum, net, departure.placed);
        remove_row(sum, net, departure.near);
    }
    add_row(sum, net, arrival.placed);
    add_row(sum, net, arrival.near);
    if (played.victim) {
        Rows loss = rows_on_board(side, played.victim, to);
        remove_row(sum, net, loss.placed);
        remove_row(sum, net, loss.near);
        int prize = CAPTURED[played.victim];
        if (DROPS) add_row(sum, net, row_in_hand(side, prize, position.hands[prize]));
    }
    return sum;
}

// This lane's part of what one side's sum adds to the logit.
INLINE float logit_part(const Row* net, int side, const Slice& sum) {
    int view = side != turn();
    Slice weights = net[OUTPUT_ROW + view][lane()];
    Pair total = {};
    for (int index = 0; index < PAIRS; index++) {
        Pair unit = clipped(sum.pairs[index]);
        total = total + unit * weights.pairs[index] * unit;
    }
    float linear = lane() == 0 ? sum.pairs[0].first() : 0;
    return total.first() + total.second() + (view ? -linear : linear);
}

// Stores both sides' sums, and returns the position's worth to its mover. Unless the move that led
// here is given, with the sums before it, they are made afresh.
INLINE int evaluate(const Row* net, Row* sums, const Row* before = nullptr,
                    const Played& played = {}) {
    float logit = 0;
#pragma unroll
    for (int side = 0; side < 2; side++) {
        bool follows = before && played.before.kings[side] == position.tally.kings[side];
        Slice sum =
            follows ? updated_sum(net, side, before[side][lane()], played) : fresh_sum(net, side);
        sums[side][lane()] = sum;
        logit += logit_part(net, side, sum);
    }
    // The lanes add integers, with bits to spare for their rounding.
    int value = sum_of_lanes(int(logit * LOGISTIC_SCALE * 256)) / 256;
    return max(-MOST_EVALUATION, min(MOST_EVALUATION, value));
}
