/* Linked with the program, in place of the library's, to redirect its files: see run/built.rs.
 * C++'s file streams come through here too. It is compiled as C or as C++. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

static char **written;
static int written_count;

/* Its place among the names that the program has written to, or else their count. */
static int number_of(const char *name) {
    int number = 0;
    while (number < written_count && strcmp(written[number], name) != 0) number++;
    return number;
}

static void warn_of(const char *name) {
    if (strncmp(name, "/dev/", 5) != 0 && strncmp(name, "/proc/", 6) != 0) close(creat("opened", 0600));
}

static int open_instead(const char *name, char mode) {
    if (strcmp(name, "/dev/stdout") == 0) return dup(1);
    if (strcmp(name, "/dev/stderr") == 0) return dup(2);
    if (strcmp(name, "/dev/null") == 0) return open(name, O_RDWR);
    int number = number_of(name);
    if (number == written_count && mode == 'r') {
        warn_of(name);
        return open("given", O_RDWR);
    }
    if (number == written_count) {
        written = (char **)realloc(written, ++written_count * sizeof *written);
        written[number] = strdup(name);
    }
    char path[32];
    sprintf(path, "written/%d", number);
    return open(path, O_RDWR | O_CREAT | (mode == 'w' ? O_TRUNC : mode == 'a' ? O_APPEND : 0), 0600);
}

FILE *fopen(const char *name, const char *mode) { return fdopen(open_instead(name, mode[0]), mode); }

/* The standard streams are where the input and the output are already. */
FILE *freopen(const char *name, const char *mode, FILE *stream) {
    if (name && stream != stderr) warn_of(name);
    return stream;
}

#ifdef __GLIBC__
FILE *fopen64(const char *name, const char *mode) { return fopen(name, mode); }
#endif

#ifdef __cplusplus
}
#endif
