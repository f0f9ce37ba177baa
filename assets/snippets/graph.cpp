#include <cstdio>
#include <cstdlib>

// Call this for each node, once the search has run to its end.
// outcome is 'W', 'L' or 'D' for the side to move.
// It writes only when RETROSCOPE_DUMP names a file, so it can stay in a submission.
void dump(int node, char outcome, int plies) {
    static const char* path = std::getenv("RETROSCOPE_DUMP");
    static std::FILE* file = path ? std::fopen(path, "w") : nullptr;
    if (!file) return;
    if (outcome == 'D') std::fprintf(file, "%d draw\n", node);
    else std::fprintf(file, "%d %s %d\n", node, outcome == 'W' ? "win" : "loss", plies);
}
