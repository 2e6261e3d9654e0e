// Input and output for the C and C++ drivers. This file is compiled separately, as C or as C++, so
// that the learner's macros cannot affect it.

#include <stdio.h>

int judge_read(void) {
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

void judge_write(double value) {
    FILE* file = fopen("returned.txt", "w");
    fprintf(file, "%.15g\n", value);
    fclose(file);
}
