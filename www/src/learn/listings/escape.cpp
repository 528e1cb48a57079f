#include <iostream>
#include <queue>
#include <string>
using namespace std;

const int DX[4] = {-1, 1, 0, 0};
const int DY[4] = {0, 0, -1, 1};
const int OPEN = 0, WON = 1, LOST = 2;

struct State {
  int rx, ry, bx, by, depth;
};

int n, m;
string board[10];
bool visited[10][10][10][10];
// if 15644: string path[10][10][10][10], won;
int best = 11;  // only dfs

// [read]
void read_input() {
  cin >> n >> m;
  for (int x = 0; x < n; x++) {
    cin >> board[x];
  }
}

// [roll]
int roll(int& x, int& y, int d) {
  int dist = 0;  // @set-off
  while (board[x + DX[d]][y + DY[d]] != '#') {
    x += DX[d], y += DY[d];  // @move
    dist += 1;  // @count
    if (board[x][y] == 'O') {
      break;  // @drop
    }
  }
  return dist;  // @stop
  // if skeleton: return 0;
}

// [tilt]
void tilt(int& rx, int& ry, int& bx, int& by, int d) {
  int rdist = roll(rx, ry, d);  // @red
  int bdist = roll(bx, by, d);  // @blue
  bool same = rx == bx && ry == by;  // @same
  if (same && board[rx][ry] != 'O') {
    if (rdist > bdist) {  // @further
      rx -= DX[d], ry -= DY[d];  // @red-back
    } else {
      bx -= DX[d], by -= DY[d];  // @blue-back
    }
  }
  // if skeleton: int rdist = roll(rx, ry, d);
  // if skeleton: int bdist = roll(bx, by, d);
}

// [judge]
int judge(int rx, int ry, int bx, int by) {
  if (board[bx][by] == 'O') {  // @blue-in
    return LOST;  // @lost
  }
  if (board[rx][ry] == 'O') {  // @red-in
    return WON;  // @won
  }
  return OPEN;  // @open
  // if skeleton: return OPEN;
}

// [visit]
bool try_visit(int rx, int ry, int bx, int by) {
  if (visited[rx][ry][bx][by]) {  // @look-up
    return false;  // @seen
  }
  visited[rx][ry][bx][by] = true;  // @remember
  return true;
  // if skeleton: return true;
}

// [bfs] unless dfs
int bfs(int rx, int ry, int bx, int by) {
  queue<State> q;
  try_visit(rx, ry, bx, by);
  q.push({rx, ry, bx, by, 0});  // @first
  while (!q.empty()) {
    auto [rx, ry, bx, by, depth] = q.front();  // @pop
    q.pop();
    if (depth == 10) {  // @limit unless 15653
      break;  // @too-deep unless 15653
    }  // unless 15653
    for (int d = 0; d < 4; d++) {  // @way
      int nrx = rx, nry = ry, nbx = bx, nby = by;
      tilt(nrx, nry, nbx, nby, d);  // @tilt
      // if 15644: string way = path[rx][ry][bx][by] + "UDLR"[d];
      int result = judge(nrx, nry, nbx, nby);  // @judge
      if (result == LOST) {  // @is-lost
        continue;  // @skip-lost
      }
      if (result == WON) {  // @is-won
        // if 15644: won = way;
        return depth + 1;  // @answer
      }
      if (!try_visit(nrx, nry, nbx, nby)) {  // @is-seen
        continue;  // @skip-seen
      }
      // if 15644: path[nrx][nry][nbx][nby] = way;
      q.push({nrx, nry, nbx, nby, depth + 1});  // @push
    }
  }
  return -1;  // @fail
  // if skeleton: for (int d = 0; d < 4; d++) {
    // if skeleton: int nrx = rx, nry = ry, nbx = bx, nby = by;
    // if skeleton: tilt(nrx, nry, nbx, nby, d);
    // if skeleton: int result = judge(nrx, nry, nbx, nby);
    // if skeleton: bool fresh = try_visit(nrx, nry, nbx, nby);
  // if skeleton: }
  // if skeleton: return -1;
}

// [dfs] only dfs
void dfs(int rx, int ry, int bx, int by,
         int depth, int last) {
  for (int d = 0; d < 4; d++) {
    if (depth + 1 >= best) return;  // @hope
    if (d / 2 == last / 2) continue;
    int nrx = rx, nry = ry, nbx = bx, nby = by;
    tilt(nrx, nry, nbx, nby, d);  // @try
    int result = judge(nrx, nry, nbx, nby);  // @judge
    if (result == LOST) {  // @is-lost
      continue;  // @dead-end
    }
    if (result == WON) {  // @is-won
      best = depth + 1;  // @best
    } else {
      dfs(nrx, nry, nbx, nby, depth + 1, d);  // @deeper
    }
  }
}

// [main]
int main() {
  read_input();
  int rx = 0, ry = 0, bx = 0, by = 0;
  for (int x = 0; x < n; x++) {
    for (int y = 0; y < m; y++) {
      if (board[x][y] == 'R') rx = x, ry = y;
      if (board[x][y] == 'B') bx = x, by = y;
    }
  }
  int answer = bfs(rx, ry, bx, by);  // unless dfs
  // if dfs: dfs(rx, ry, bx, by, 0, 4);
  // if dfs: int answer = best <= 10 ? best : -1;
  cout << answer << '\n';  // unless 13459
  // if 13459: cout << (answer == -1 ? 0 : 1) << '\n';
  // if 15644: if (answer != -1) cout << won << '\n';
}
