// Reads a test case as whitespace-separated numbers, and calls the learner's `solution`. This file
// includes no header, so a forgotten `#include` fails here as it does on the site.

#define main own_main
#include "attempt.cpp"
#undef main

// `signed` stands for `int`, which learners often redefine with `#define int long long`.
signed judge_read(void);
void judge_write(double value);

signed main() {
    std::vector<std::vector<int>> judge_rectangle(judge_read(), std::vector<int>(4));
    for (auto& judge_corners : judge_rectangle) {
        for (auto& judge_value : judge_corners) judge_value = judge_read();
    }
    int judge_ends[] = {judge_read(), judge_read(), judge_read(), judge_read()};
    judge_write(
        solution(judge_rectangle, judge_ends[0], judge_ends[1], judge_ends[2], judge_ends[3]));
}
