// POJ 2425. Each of its inputs brings rules of its own.
#include <cstdio>
#include <set>
#include <vector>

std::vector<std::vector<int>> arrows;
std::vector<int> known;

int grundy(int node) {
    if (known[node] >= 0) return known[node];
    std::set<int> options;
    for (int target : arrows[node]) options.insert(grundy(target));
    int value = 0;
    while (options.count(value)) value++;
    return known[node] = value;
}

int next() {
    int number = 0;
    return std::scanf("%d", &number) == 1 ? number : 0;
}

int main() {
    while (int nodes = next()) {
        arrows.assign(nodes, {});
        known.assign(nodes, -1);
        for (auto& targets : arrows) {
            for (int count = next(); count > 0; count--) targets.push_back(next());
        }
        while (int tokens = next()) {
            int total = 0;
            while (tokens--) total ^= grundy(next());
            std::puts(total ? "WIN" : "LOSE");
        }
    }
}
