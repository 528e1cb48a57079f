// Blizzard (21611), as a student writes it: the board unrolled into one array.
#include <stdio.h>
#include <string.h>

int grid[49][49], number[49][49], line[2402], pairs[4804];
int legDown[] = {0, 1, 0, -1}, legRight[] = {-1, 0, 1, 0};
int castDown[] = {0, -1, 1, 0, 0}, castRight[] = {0, 0, 0, -1, 1};

int main(void) {
  int n, m, length = 0, score = 0;
  scanf("%d %d", &n, &m);
  for (int cell = 0; cell < n * n; cell++) scanf("%d", &grid[cell / n][cell % n]);

  int cells = n * n - 1;
  for (int turn = 0, row = n / 2, column = n / 2; length < cells; turn++) {
    for (int step = 0; step <= turn / 2 && length < cells; step++) {
      row += legDown[turn % 4], column += legRight[turn % 4];
      number[row][column] = length;
      line[length++] = grid[row][column];
    }
  }

  while (m--) {
    int direction, distance, paired = 0;
    scanf("%d %d", &direction, &distance);
    for (int step = 1; step <= distance; step++)
      line[number[n / 2 + castDown[direction] * step][n / 2 + castRight[direction] * step]] = 0;

    for (int hasExploded = 1; hasExploded;) {
      int kept = 0;
      for (int cell = 0; cell < length; cell++)
        if (line[cell]) line[kept++] = line[cell];
      length = kept, hasExploded = paired = 0;
      for (int start = 0, end = 0; start < length; start = end) {
        while (end < length && line[end] == line[start]) end++;
        pairs[paired++] = end - start, pairs[paired++] = line[start];
        if (end - start < 4) continue;
        score += (end - start) * line[start], hasExploded = 1;
        memset(line + start, 0, (end - start) * sizeof(int));
      }
    }
    length = paired < cells ? paired : cells;
    memcpy(line, pairs, length * sizeof(int));
  }
  printf("%d\n", score);
}
