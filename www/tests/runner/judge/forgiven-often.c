/* The end of each row's string lands on the next row, millions of times, as in a search. */
#include <stdio.h>
char board[12][10];
int main() {
  int width, sum = 0;
  scanf("%d", &width);
  width *= 10;
  for (int pass = 0; pass < 8000000; pass++) {
    board[pass % 10][width] = pass;
    sum += board[3][0];
  }
  printf("%d\n", sum != 1);
  return 0;
}
