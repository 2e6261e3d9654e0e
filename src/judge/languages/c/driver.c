// Calls the learner's `solution` on the plain form. It includes no header of its own, so that the
// file needs all that it would need on the site.

#define main own_main
#include "attempt.c"
#undef main

// `signed`, because `#define int long long` is a habit.
signed judge_read(void);
void judge_write(double value);

signed main(void) {
    const signed judge_count = judge_read();
    int judge_values[4 * judge_count + 4];
    int* judge_rectangle[judge_count];
    for (signed judge_i = 0; judge_i < 4 * judge_count + 4; judge_i++) {
        judge_values[judge_i] = judge_read();
        if (judge_i < judge_count) judge_rectangle[judge_i] = judge_values + 4 * judge_i;
    }
    const int* judge_ends = judge_values + 4 * judge_count;
    judge_write(solution(judge_rectangle, judge_count, 4, judge_ends[0], judge_ends[1],
                         judge_ends[2], judge_ends[3]));
    return 0;
}
