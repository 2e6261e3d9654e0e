// `judge_opens` swaps the name of a file that the learner's program opens for one of ours, and logs
// the line. redirect.rs inserts the calls. This file is compiled separately, as C or as C++, so
// that its headers do not clash with the learner's names.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char* judge_opens(const char* entry, const char* key, const char* name, const char* own) {
    const int is_stdin = own && strcmp(own, "/dev/stdin") == 0;
    if (own && !is_stdin && strncmp(own, "/dev/", 5) == 0) return own;
    FILE* log = fopen("patched.txt", "a");
    fputs(is_stdin ? "0 device\n" : entry, log);
    fclose(log);
    const char* keys = getenv("JUDGE_FILES");
    return is_stdin || !keys || strstr(keys, key) ? name : "no/such/file";
}
