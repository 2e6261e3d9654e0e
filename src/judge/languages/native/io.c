// A driver's input and output, out of reach of the learner's macros. It compiles as C and as C++.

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
