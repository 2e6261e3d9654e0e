// Calls the learner's `solution` on the plain form. It includes no header of its own, so that the
// file needs all that it would need on the site.

#define main own_main
#include "attempt.cpp"
#undef main

// `signed`, because `#define int long long` is a habit.
extern "C" signed judge_read(void);
extern "C" void judge_write(double value);

signed main() {
    std::vector<std::vector<int>> judge_rectangle(judge_read(), std::vector<int>(4));
    for (auto& judge_corners : judge_rectangle) {
        for (auto& judge_value : judge_corners) judge_value = judge_read();
    }
    int judge_ends[] = {judge_read(), judge_read(), judge_read(), judge_read()};
    judge_write(
        solution(judge_rectangle, judge_ends[0], judge_ends[1], judge_ends[2], judge_ends[3]));
}
