// A driver's input and output, out of reach of the learner's macros. It is C and C++ alike.

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

int judge_read(void) {
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

void judge_write(double value) {
    FILE* file = fopen("returned.txt", "w");
    fprintf(file, "%.15g\n", value);
    fclose(file);
}

#ifdef __cplusplus
}
#endif
