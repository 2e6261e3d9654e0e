// Runs a mutant on a file of inputs and outputs, each ended by a NUL, and prints the first input
// that it fails. Each gets a process of its own, and so fresh globals.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static char* unread;
static FILE* printed;

static int read_numbers(int* first, int* second) {
    *first = (int)strtol(unread, &unread, 10);
    if (second) *second = (int)strtol(unread, &unread, 10);
    return 1;
}

#define READ(format, first, second, ...) read_numbers(first, second)
#define scanf(...) READ(__VA_ARGS__, NULL, NULL)
#define printf(...) fprintf(printed, __VA_ARGS__)
#define main mutant
#include "mutant.c"
#undef main

static int is_right(const char* output) {
    static char text[4096];
    // Processor time, so that a busy machine changes nothing.
    const struct itimerval limit = {{0, 0}, {0, 300000}};
    setitimer(ITIMER_VIRTUAL, &limit, NULL);
    printed = fmemopen(text, sizeof text - 1, "w");
    return mutant() == 0 && fflush(printed) == 0 && strcmp(text, output) == 0;
}

int main(int count, char** arguments) {
    enum { RIGHT = 77 };
    FILE* file = fopen(arguments[count - 1], "r");
    char *input = NULL, *output = NULL;
    size_t sizes[2] = {0, 0};
    while (getdelim(&input, sizes, 0, file) > 0 && getdelim(&output, sizes + 1, 0, file) > 0) {
        unread = input;
        int status;
        if (fork() == 0) _exit(is_right(output) ? RIGHT : 1);
        wait(&status);
        if (!WIFEXITED(status) || WEXITSTATUS(status) != RIGHT) return fputs(input, stdout) < 0;
    }
    return 0;
}
