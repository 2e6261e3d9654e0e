// Finds the loop of a hang without gdb, as on macOS: after JUDGE_WAIT_MS, a timer makes the
// sanitizers print stack samples. This file compiles as C and as C++.

#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

enum { SAMPLES = 300, MICROSECONDS_APART = 137 };

static void ring_in(long microseconds) {
    struct itimerval timer = {{0, 0}, {microseconds / 1000000, (int)(microseconds % 1000000)}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

static void sample(int number) {
    static int count;
    static const char heading[] = "\nJUDGE SAMPLE\n";
    if (number != SIGALRM || write(2, heading, sizeof heading - 1) < 0) _exit(1);
    __sanitizer_print_stack_trace();
    if (++count == SAMPLES) _exit(1);
    ring_in(MICROSECONDS_APART + count);
}

__attribute__((constructor)) static void start_watching(void) {
    const char* wait = getenv("JUDGE_WAIT_MS");
    if (!wait) return;
    signal(SIGALRM, sample);
    ring_in(1000 * atol(wait) + 1);
}
