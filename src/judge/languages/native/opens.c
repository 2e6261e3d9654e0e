// A patched program calls `judge_opens` for the name of each file that it opens: see redirect.rs.
// This file is compiled separately, as C or as C++, so that its headers do not clash with the
// learner's names.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char* judge_opens(const char* entry, const char* key, const char* name) {
    FILE* log = fopen("patched.txt", "a");
    fputs(entry, log);
    fclose(log);
    const char* keys = getenv("JUDGE_FILES");
    return !keys || strstr(keys, key) ? name : "no/such/file";
}
