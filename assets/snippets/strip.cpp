#include <cstdio>
#include <cstdlib>

// Call this for each entry of the Grundy table.
// An end is 'X', 'O', or '-' for the edge of the strip.
// It writes only when RETROSCOPE_DUMP names a file, so it can stay in a submission.
void dump(int length, char left, char right, int value) {
    static const char* path = std::getenv("RETROSCOPE_DUMP");
    static std::FILE* file = path ? std::fopen(path, "w") : nullptr;
    if (!file) return;
    std::fprintf(file, "%d %c %c %d\n", length, left, right, value);
}
