// Names that GCC's headers leave free, and ours take.
#include <iostream>
#include <cstdio>
using namespace std;
int visit[3], count[3], array[2][2] = {{0, 1}, {2, 1}}, link[2], y1, index_, map[3], 구슬;
int write = 4, read, block, loop, nan_, select_, end_if, infinity, drop, i32;
struct queue { int list, set; int top() { return list; } };
struct Cell { int visit; } cell;
int function(int n) { return n + 1; }
int main() {
  if (!visit[1])
    visit[1] = 7;
  int x, y;
  cin >> x >> y;
  count[array[x][y]]++;
  link[x] = y1 + map[0] + write + read + ++구슬;
  block += x, loop += x, end_if += x, infinity += x, drop += x, i32 += x;
  queue stack = {5, 6};
  cell.visit = visit[1];
  printf("%d %d %d %d %d; ok\n", cell.visit, count[2], link[1], stack.top(), function(2));
  cout << block + loop + end_if + infinity + drop + i32 << " 구슬\n";
}
