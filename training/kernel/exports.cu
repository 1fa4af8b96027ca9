// What Python calls. Each function returns CUDA's error code.

#include "games.h"

KERNEL void play_kernel(Job job) {
    SHARED Job shared;
    once([&] { shared = job; });
    play_games(shared);
}

// Counts each sample's rows into a matrix of zeros: first all the movers' views, then the others.
KERNEL void encode_kernel(const Sample* samples, const int64_t* chosen, int count, Weight* views,
                          float* targets) {
    const Sample& sample = samples[chosen[warp()]];
    copy(position, sample.position);
    for (int view = 0; view < 2; view++) {
        list_rows(turn() ^ view);
        Weight* counts = views + (u64(view) * count + warp()) * PADDED_ROWS;
        SHARE(index, active_count) fetch_add(counts + active_rows[index], Weight(1.f));
    }
    once([&] { targets[warp()] = sample.target; });
}

struct Inspection {
    int leaves, evaluation, worst_update, value;
};

// Counts the leaves, and notes by how much an updated evaluation differs from a fresh one.
OUTLINE int count_leaves(int ply, int depth, int& worst) {
    Memory& memory = *search.memory;
    Move* moves = memory.moves + ply * MOST_MOVES;
    if (depth == 0) return 1;
    if (baring(0) != UNDECIDED) return 0;
    int listed = list_moves(moves, true), leaves = 0;
    bool goes_on = !is_bare(turn());
    SHARE(index, listed) {
        int piece = mover_of(moves[index]);
        if (ignores_check(moves[index], piece, moves[index] & PROMOTING ? PROMOTED[piece] : piece))
            moves[index] = 0;
    }
    meet();
    for (Move move = ~0u; (move = next_move(moves, listed, move));) {
        Played played = play(move);
        if (settle()) {
            goes_on |= played.victim;
            int updated = evaluate(search.net, memory.sums[ply + 1], memory.sums[ply], played);
            worst = max(worst, abs(updated - evaluate(search.net, memory.sums[MOST_PLIES])));
            bool may_be_banned = is_drop(move) && played.piece == PAWN + !turn() && in_check();
            if (!may_be_banned || count_leaves(ply + 1, 1, worst))
                leaves += count_leaves(ply + 1, depth - 1, worst);
        }
        take_back(played);
    }
    return goes_on ? leaves : 0;
}

KERNEL void inspect_kernel(Job job, int depth, Inspection* found) {
    copy(position, job.samples[warp()].position);
    once([&] { search.memory = &job.games[warp()].memory; });
    begin();
    think(job.net, 0, job.nodes);
    int worst = 0, evaluation = evaluate(job.net, search.memory->sums[0]);
    int leaves = count_leaves(0, depth, worst);
    once([&] { found[warp()] = {leaves, evaluation, worst, search.value}; });
}

extern "C" {
int prepare() { return prepare_lanes(); }
int game_size() { return sizeof(Game); }
int sample_size() { return sizeof(Sample); }

int run_job(const Job* job, int warps, void* stream) {
    LAUNCH(play_kernel, warps, stream, *job);
    return launch_error();
}

int encode(const Sample* samples, const int64_t* chosen, int count, Weight* views, float* targets,
           void* stream) {
    LAUNCH(encode_kernel, count, stream, samples, chosen, count, views, targets);
    return launch_error();
}

// For the tests: examines the job's first samples.
int inspect(const Job* job, int count, int depth, Inspection* found, void* stream) {
    LAUNCH(inspect_kernel, count, stream, *job, depth, found);
    return launch_error();
}
}
