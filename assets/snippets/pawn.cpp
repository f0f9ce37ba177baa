#include <cstdio>
#include <cstdlib>

// Call this for each state, once the search has run to its end.
// (xr, xc) is Black's row and column from 1, and (r1, c1) and (r2, c2) are the reds'.
// mover is 'R' or 'B', and winner is 'R', 'B' or 'T'.
// It writes only when RETROSCOPE_DUMP names a file, so it can stay in a submission.
void dump(int xr, int xc, int r1, int c1, int r2, int c2, char mover, char winner, int plies) {
    static const char* path = std::getenv("RETROSCOPE_DUMP");
    static std::FILE* file = path ? std::fopen(path, "w") : nullptr;
    if (!file) return;
    std::fprintf(file, "%d %d %d %d %d %d %c ", xr, xc, r1, c1, r2, c2, mover);
    if (winner == 'T') std::fprintf(file, "Tie\n");
    else std::fprintf(file, "%s %d\n", winner == 'R' ? "Red" : "Black", plies);
}
