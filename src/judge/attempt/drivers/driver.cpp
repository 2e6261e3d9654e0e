// Calls the learner's `solution` on the plain form, and writes what it returns to a file.

#include <cstdio>
#include <vector>

// All that we need is written before the learner's macros can change it.
namespace judge_driver {
int read_number() {
    int number = 0;
    return std::scanf("%d", &number) == 1 ? number : 0;
}

void write_result(double value) {
    std::FILE* file = std::fopen("returned.txt", "w");
    std::fprintf(file, "%.15g\n", value);
    std::fclose(file);
}
}  // namespace judge_driver

#define main own_main
#include "attempt.cpp"
#undef main

// `signed`, because `#define int long long` is a habit.
signed main() {
    std::vector<std::vector<int>> rectangle(judge_driver::read_number(), std::vector<int>(4));
    for (auto& corners : rectangle) {
        for (auto& value : corners) value = judge_driver::read_number();
    }
    int ends[4];
    for (auto& value : ends) value = judge_driver::read_number();
    judge_driver::write_result(solution(rectangle, ends[0], ends[1], ends[2], ends[3]));
}
