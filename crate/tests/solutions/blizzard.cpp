// Blizzard (21611), as a student writes it: the board unrolled into one vector.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int grid[49][49], number[49][49];
int legDown[] = {0, 1, 0, -1}, legRight[] = {-1, 0, 1, 0};
int castDown[] = {0, -1, 1, 0, 0}, castRight[] = {0, 0, 0, -1, 1};

int main() {
  int n, m, score = 0;
  cin >> n >> m;
  for (int row = 0; row < n; row++)
    for (int column = 0; column < n; column++) cin >> grid[row][column];

  vector<int> line;
  size_t cells = n * n - 1;
  for (int turn = 0, row = n / 2, column = n / 2; line.size() < cells; turn++) {
    for (int step = 0; step <= turn / 2 && line.size() < cells; step++) {
      row += legDown[turn % 4], column += legRight[turn % 4];
      number[row][column] = line.size();
      line.push_back(grid[row][column]);
    }
  }

  while (m--) {
    int direction, distance;
    cin >> direction >> distance;
    line.resize(cells);
    for (int step = 1; step <= distance; step++)
      line[number[n / 2 + castDown[direction] * step][n / 2 + castRight[direction] * step]] = 0;
    line.erase(remove(line.begin(), line.end(), 0), line.end());

    for (;;) {
      vector<int> kept, pairs;
      for (size_t start = 0, end = 0; start < line.size(); start = end) {
        while (end < line.size() && line[end] == line[start]) end++;
        int count = end - start;
        if (count >= 4) score += count * line[start];
        else kept.insert(kept.end(), count, line[start]);
        pairs.push_back(count);
        pairs.push_back(line[start]);
      }
      bool isStill = kept.size() == line.size();
      line = isStill ? pairs : kept;
      if (isStill) break;
    }
  }
  cout << score << '\n';
}
