/* Names of the library, whose headers are not included. */
#include <stdio.h>
int index[3], round = 2, exp;
char log[4] = "abc";
int pow(int base, int times) { return times ? base * pow(base, times - 1) : 1; }
int main() {
  index[round] = pow(round, 3);
  printf("%d %d %s\n", index[2], exp, log);
  return 0;
}
