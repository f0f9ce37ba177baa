#include <cstdio>
#include <cstdlib>

// Call this for each state, once the search has run to its end.
// Rows and columns count from 1. mover is 'R' or 'B', and winner is 'R', 'B' or 'T'.
// It writes only when RETROSCOPE_DUMP names a file, so it can stay in a submission.
void dump(int xr, int xc, int ar, int ac, int br, int bc, char mover, char winner, int plies) {
    static const char* path = std::getenv("RETROSCOPE_DUMP");
    static std::FILE* file = path ? std::fopen(path, "w") : nullptr;
    if (!file) return;
    std::fprintf(file, "%d %d %d %d %d %d %c ", xr, xc, ar, ac, br, bc, mover);
    if (winner == 'T') std::fprintf(file, "Tie\n");
    else std::fprintf(file, "%s %d\n", winner == 'R' ? "Red" : "Black", plies);
}
