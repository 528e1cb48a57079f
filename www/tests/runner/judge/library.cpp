// What GCC's library and front end take, and clang's do not.
#include <bits/stdc++.h>
using namespace std;
struct Cell {
  int n;
  bool operator<(Cell &other) { return n < other.n; }
  bool operator==(const Cell &other) { return n == other.n; }
};
struct Bag { bool contains(int) { return true; } };
char grid[2][9];
// ranges::sort would do too, as would a <=> b.
int main(int argc, char **argv) {
  int x, y;
  cin >> x >> y >> (grid[x] + 1);
  cout << grid[1] + 1 << Bag().contains(0) << '\n';

  vector<Cell> cells = {{3}, {1}, {3}, {2}};
  random_shuffle(cells.begin(), cells.end());
  sort(cells.begin(), cells.end());
  cout << unique(cells.begin(), cells.end()) - cells.begin() << max_element(cells.begin(), cells.end())->n;

  int n = x + 2;
  int first[n] = {-1}, two[n] = {7, x}, zeros[n][n] = {{0,},}, row[n][n] = {{4, 5}}, after = 8;
  bool seen[n + 1][2] = {false};
  char word[n] = {};
  printf(" %d %d %d %d %d %d %d %d %d\n", first[0], first[1], two[1], two[2], zeros[2][2], row[0][1], row[1][0],
         after, seen[3][1] + word[2]);

  array<int, 2> pair = {2, 1};
  int *start = pair.begin();
  mt19937 random(1);
  register int fast = __gcd(4, 6) + __lg(8);
  char narrowed[] = {n};
  uint plain = 1;
  cout << *start << ' ' << random() << ' ' << fast << +narrowed[0] << plain << endl;
  system("exit 0");
}
