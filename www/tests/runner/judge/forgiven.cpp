// Accesses a little out of bounds, whose result is not used.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <string>
#include <vector>
using namespace std;
int line[8], grid[20][20];
int main() {
  int x, y, runs = 0;
  scanf("%d %d", &x, &y);
  for (int i = y; i < 8 * x; i++) if (line[i] == line[i + x] && i + x < 8 * x) runs++;
  if (grid[y - x][y] == 0 && y - x >= 0) runs++;
  fill(&grid[0][0], &grid[19][20], 4);
  vector<int> three(3, 1);
  sort(&three[0], &three[3]);
  for (int i = 0; i < 3; i++) if (three[i + x] == 1 && i + x < 3) runs++;
  three[2 + x] = 5;
  vector<int> reserved;
  reserved.reserve(4);
  reserved[x] = 6;
  printf("%d %d %d\n", runs, grid[19][19], reserved[x]);
}
