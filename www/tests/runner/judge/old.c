/* C as it was taught: undeclared functions, gets, and a main that returns nothing. */
#include <stdio.h>
#include <string.h>
int link, read = 2, time, y1;
long long answer = 28;
void first() { later(1); }
int main(int argc, char **argv, char **environment) {
  char line[20];
  int new;
  long last;
  gets(line);
  sscanf(line, "%d", &new);
  gets(line);
  first();
  later(abs(-new) + link + read + time + y1);
  last = strlen("") - 1;
  printf("%s #%d %d %ld %lld\n", line, new, answer, last, new);
  return 0;
}
void later(int n) { printf("%d\n", n); }
