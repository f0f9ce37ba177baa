#include <cstdio>
#include <cstdlib>
#include <string>

// Nothing is written unless RETROSCOPE_DUMP names a file, so this code can stay in a submission.
std::FILE* dump_file() {
    static const char* path = std::getenv("RETROSCOPE_DUMP");
    static std::FILE* file = path ? std::fopen(path, "w") : nullptr;
    return file;
}

// Call this before the positions of each case, with its number from 1.
void dump_case(int number) {
    if (dump_file()) std::fprintf(dump_file(), "Case %d\n", number);
}

// Call dump for each position, once it is solved.
// position is as the script has it, with no spaces: 7, [2,3] or a string without its quotes.
// value is for the side to move: "win", "loss" or "draw", or with the plies as in "win 3".
// In a game with sums, position is one part, and value is its Grundy value.
void dump(const std::string& position, const std::string& value) {
    std::FILE* file = dump_file();
    if (file) std::fprintf(file, "%s %s\n", position.c_str(), value.c_str());
}
