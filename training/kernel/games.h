// Plays varied games, and turns each into positions with the values that a net should give them.
#pragma once

#include "search.h"

constexpr int AREA = FILES * RANKS;
// A game is left unfinished after this many plies, and drawn after so many without progress.
constexpr int LONGEST_GAME = AREA > 100 ? 1000 : 480, STAGNANT_PLIES = AREA > 100 ? 120 : 80;
// Most games end once both sides see a lead this large; the rest show how to finish.
constexpr int RESIGNATION = 1300, RESIGNING_PERCENT = 75;
constexpr int ENDING_PERCENT = DROPS ? 0 : 20, HANDICAP_PERCENT = 4;
// One move in so many is random, which shows the net what its own play avoids.
constexpr int PLIES_PER_WHIM = 150;
// Each ply draws a lead towards even, so that one that never wins loses its worth.
constexpr float DISCOUNT = 0.998f;

struct Sample {
    Position position;
    // The mover's expected points.
    float target;
    // The search never stops in other positions, so the net need not know them.
    bool is_quiet;
    // After a random move, the rest of the game says nothing of this position.
    bool is_followed;
};

struct Progress {
    u64 random;
    // The searched positions so far.
    int length;
    int stagnant, last_value;
    u32 salt;
    bool is_running, resigns;
};

struct Game {
    Memory memory;
    Position position;
    Path path;
    Progress progress;
    Sample record[LONGEST_GAME];
};

struct Counts {
    u64 samples, nodes, searches, depths, games, draws, wins;
};

struct Job {
    Game* games;
    const Row* net;
    // In a match each warp plays one game against this net, and counts the first net's wins.
    const Row* rival;
    // A ring of the newest samples.
    Sample* samples;
    u64 capacity;
    Counts* counts;
    u64 seed, nanoseconds;
    int nodes;
    // A position's target blends its own search with the next position's target: TD(λ).
    float lambda;
};

SHARED Progress progress;

INLINE int random_below(int bound) {
    once([] { progress.random = progress.random * 6364136223846793005 + 1442695040888963407; });
    return (progress.random >> 32) * bound >> 32;
}

INLINE float lead_of(int value) {
    if (abs(value) > CYCLE) return copysignf(0.5f * powf(DISCOUNT, WIN - abs(value)), value);
    return 0.5f * tanhf(value / LOGISTIC_SCALE / 2);
}

// A random legal move that seldom gives a piece away, or 0.
OUTLINE Move random_move() {
    Move* moves = search.memory->moves;
    int count =
        rate_moves(moves, list_moves(moves, true), {0, 0, 0, search.memory->records}, LOSING_QUIET);
    for (int tries = 0; tries < count; tries++) {
        u32 rated = moves[random_below(count)];
        if (rated >> MOVE_BITS < QUIET && random_below(4)) continue;
        Played played = play(rated & MOVE_MASK);
        bool is_legal =
            settle() && !(is_drop(played.move) && played.piece == PAWN + !turn() && in_check());
        take_back(played);
        if (is_legal) return played.move;
    }
    return 0;
}

INLINE int random_cell() { return FIRST_CELL + random_below(RANKS) * STRIDE + random_below(FILES); }

// Both kings and a few other pieces, anywhere.
INLINE void scatter() {
    SHARE(cell, CELLS) position.board[cell] = START[cell] == WALL ? WALL : EMPTY;
    for (int placed = 0, count = 4 + random_below(1 + random_below(9)); placed < count;) {
        int side = placed < 4 ? placed & 1 : random_below(2), cell = random_cell();
        int piece = (placed < 2 ? KING : 2 + 2 * random_below(PIECES / 2 - 1)) + side;
        if (position.board[cell] || !CAN_MOVE_FROM[piece][cell] || (placed >= 2 && ROYAL[piece]))
            continue;
        once([&] { position.board[cell] = piece; });
        placed++;
    }
}

INLINE void give_handicap() {
    for (int side = random_below(2), left = 1 + random_below(1 + AREA / 20); left;) {
        int cell = random_cell(), piece = position.board[cell];
        if (!belongs(piece, side) || ROYAL[piece]) continue;
        once([&] { position.board[cell] = EMPTY; });
        left--;
    }
}

OUTLINE void start_game(bool is_match) {
    int kind = is_match ? 100 : random_below(100);
    do {
        meet();
        SHARE(cell, CELLS) position.board[cell] = START[cell];
        SHARE(piece, PIECES) position.hands[piece] = 0;
        once([] { position.tally.ply = 0; });
        if (kind < ENDING_PERCENT) scatter();
        else if (kind < ENDING_PERCENT + HANDICAP_PERCENT) give_handicap();
    } while (!begin());
    int plies = kind < ENDING_PERCENT ? 0 : is_match ? 8 : 2 + random_below(5 + AREA / 6);
    for (Move move; plies && verdict(0) == UNDECIDED && (move = random_move()); plies--) {
        play(move);
        settle();
    }
    u32 salt = random_below(1 << 26) << 6;
    bool resigns = is_match || (random_below(100) < RESIGNING_PERCENT && kind >= ENDING_PERCENT);
    once([&] { progress = {progress.random, 0, 0, 0, salt, true, resigns}; });
}

INLINE void keep_samples(const Job& job, Game& game, float lead) {
    SHARED u64 first;
    int kept = 0;
    SHARE(index, progress.length) kept += game.record[index].is_quiet;
    kept = sum_of_lanes(kept);
    once([&] { first = fetch_add(&job.counts->samples, u64(kept)); });
    for (int index = progress.length - 1; index >= 0; index--) {
        const Sample& noted = game.record[index];
        float trust = noted.is_followed ? job.lambda : 0;
        lead = (1 - trust) * (noted.target - 0.5f) - trust * DISCOUNT * lead;
        if (!noted.is_quiet) continue;
        Sample& sample = job.samples[(first + --kept) % job.capacity];
        copy(sample.position, noted.position);
        once([&] { sample.target = 0.5f + lead; });
    }
}

// Whether the job's first net has the move. Neighbouring warps of a match take opposite sides.
INLINE bool is_first_player() { return turn() == (warp() & 1); }

OUTLINE void end_game(const Job& job, Game& game, int value) {
    if (!job.rival) keep_samples(job, game, lead_of(value));
    bool is_draw = abs(value) < RESIGNATION, is_win = !is_draw && (value > 0) == is_first_player();
    once([&] {
        progress.is_running = false;
        fetch_add(&job.counts->games, 1ull);
        fetch_add(&job.counts->draws, u64(is_draw));
        fetch_add(&job.counts->wins, u64(is_win));
    });
}

// Plays one move, unless the game is over. Then it returns the mover's value.
INLINE int advance(const Job& job, Game& game) {
    int value = verdict(0);
    if (value != UNDECIDED) return value;
    if (progress.stagnant >= STAGNANT_PLIES) return 0;
    bool is_rival = job.rival && !is_first_player();
    think(is_rival ? job.rival : job.net, is_rival ? ~progress.salt & ~STREAK : progress.salt,
          job.nodes);
    once([&] {
        fetch_add(&job.counts->nodes, u64(search.nodes));
        fetch_add(&job.counts->searches, 1ull);
        fetch_add(&job.counts->depths, u64(search.depth));
    });
    value = search.value;
    bool is_agreed = min(value, -progress.last_value) >= RESIGNATION;
    if (abs(value) > DECIDED || (progress.resigns && is_agreed) || progress.length == LONGEST_GAME)
        return value;

    Move best = search.best, whim = job.rival || random_below(PLIES_PER_WHIM) ? 0 : random_move();
    Sample& noted = game.record[progress.length];
    copy(noted.position, position);
    once([&] {
        noted.target = 0.5f + lead_of(value);
        noted.is_quiet = !is_pressed() && !position.board[target(best)];
        noted.is_followed = !whim;
    });
    Played played = play(whim ? whim : best);
    settle();
    bool progresses = played.victim || played.move & PROMOTING || (played.piece | 1) == PAWN + 1;
    once([&] {
        progress.length++;
        progress.last_value = value;
        progress.stagnant = progresses ? 0 : progress.stagnant + 1;
    });
    return UNDECIDED;
}

// Goes on with this warp's games for the job's time, or plays its one game of a match.
INLINE void play_games(const Job& job) {
    Game& game = job.games[warp()];
    u64 deadline = nanoseconds() + job.nanoseconds;
    copy(position, game.position);
    copy(path, game.path);
    once([&] {
        progress = game.progress;
        search.memory = &game.memory;
        // The two games of a match's pair get the same opening.
        u32 stream = scramble(job.rival ? warp() / 2 : warp());
        if (!progress.random) progress.random = (job.seed << 32 | stream) + 1;
    });
    do {
        if (!progress.is_running) start_game(job.rival);
        int value = advance(job, game);
        if (value != UNDECIDED) end_game(job, game, value);
    } while (job.rival ? progress.is_running : nanoseconds() < deadline);
    copy(game.position, position);
    copy(game.path, path);
    once([&] { game.progress = progress; });
}
