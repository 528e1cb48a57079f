/* Linked with the program, in place of the library's, to redirect its files: see run/built.rs.
 * C++'s file streams come through here too. It is compiled as C or as C++. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

static void note(const char *name) {
    if (name && strncmp(name, "/dev/", 5) != 0) close(creat("opened", 0600));
}

FILE *fopen(const char *name, const char *mode) {
    note(name);
    if (mode[0] == 'r') return fdopen(open("given", O_RDONLY), "r");
    return fdopen(open("written", O_WRONLY | O_CREAT | O_APPEND, 0600), "a");
}

/* The standard streams are where the input and the output are already. */
FILE *freopen(const char *name, const char *mode, FILE *stream) {
    note(name);
    return stream;
}

#ifdef __GLIBC__
FILE *fopen64(const char *name, const char *mode) { return fopen(name, mode); }
#endif

#ifdef __cplusplus
}
#endif
