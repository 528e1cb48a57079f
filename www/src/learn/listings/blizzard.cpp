#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int DX[5] = {0, -1, 1, 0, 0};  // unless tower-defense
const int DY[5] = {0, 0, 0, -1, 1};  // unless tower-defense
// if tower-defense: const int DX[4] = {0, 1, 0, -1};
// if tower-defense: const int DY[4] = {1, 0, -1, 0};
const int TURN_X[4] = {0, 1, 0, -1};
const int TURN_Y[4] = {-1, 0, 1, 0};

int n, m, cells, score;
int board[49][49], casts[100][2];
int number[49][49], row[49 * 49], col[49 * 49];
vector<int> line;

// [read]
void read_input() {
  cin >> n >> m;
  for (int x = 0; x < n; x++) {
    for (int y = 0; y < n; y++) cin >> board[x][y];
  }
  for (int c = 0; c < m; c++) {
    cin >> casts[c][0] >> casts[c][1];
  }
  cells = n * n;
  line.resize(cells);
}

// [snail]
void number_cells() {
  int x = n / 2, y = n / 2;  // @middle
  int i = 0;  // @zero
  for (int leg = 0; leg < 2 * n - 1; leg++) {
    int turn = leg % 4;  // @turn
    int length = min(leg / 2 + 1, n - 1);  // @length
    for (int k = 0; k < length; k++) {
      x += TURN_X[turn], y += TURN_Y[turn];  // @walk
      i += 1;  // @next
      number[x][y] = i;  // @number
      row[i] = x, col[i] = y;  // @note
    }
  }
  // if skeleton: return;
}

// [unroll]
void unroll() {
  for (int i = 1; i < cells; i++) {
    int x = row[i], y = col[i];  // @place
    line[i] = board[x][y];  // @copy
  }
  // if skeleton: return;
}

// [strike]
void strike(int d, int s) {
  int x = n / 2, y = n / 2;  // @shark
  for (int k = 0; k < s; k++) {
    x += DX[d], y += DY[d];  // @fly
    int i = number[x][y];  // @find
    // if tower-defense: score += line[i];  // @bounty
    line[i] = 0;  // @destroy
  }
  // if skeleton: return;
}

// [slide]
void slide() {
  int j = 1;  // @front
  for (int i = 1; i < cells; i++) {
    int marble = line[i];  // @take
    if (marble != 0) {  // @is-marble
      line[i] = 0;  // @lift
      line[j] = marble;  // @put
      j += 1;  // @move-up
    }
  }
  // if skeleton: return;
}

// [run]
int run_end(int i) {
  int j = i;  // @run-start
  while (j < cells && line[j] == line[i]) {
    j += 1;  // @run-on
  }
  return j;  // @run-end
  // if skeleton: return i + 1;
}

// [explode]
bool explode() {
  bool exploded = false;
  int i = 1;  // @scan
  while (i < cells && line[i] != 0) {
    int j = run_end(i);  // @run
    if (j - i >= 4) {  // @long
      score += line[i] * (j - i);  // @score
      for (int k = i; k < j; k++) {
        line[k] = 0;  // @clear
      }
      exploded = true;  // @went-off
    }
    i = j;
  }
  return exploded;  // @wave
  // if skeleton: return false;
}

// [regroup]
void regroup() {
  vector<int> pairs(cells);
  int i = 1, k = 1;  // @blank
  while (i < cells && line[i] != 0 && k < cells) {
    int j = run_end(i);  // @group
    pairs[k] = j - i;  // @how-many
    pairs[k + 1] = line[i];  // @which
    k += 2;
    i = j;
  }
  line = pairs;  // @replace
  // if skeleton: return;
}

// [back] only board
void write_back() {
  int i = 1;  // @rewind
  while (i < cells && line[i] != 0) {
    int x = row[i], y = col[i];  // @home
    board[x][y] = line[i];  // @lay
    i += 1;
  }
  while (i < cells) {
    int x = row[i], y = col[i];  // @behind
    board[x][y] = 0;  // @wipe
    i += 1;
  }
}

// [main]
int main() {
  read_input();
  number_cells();
  unroll();  // @ready unless board
  for (int c = 0; c < m; c++) {
    int d = casts[c][0], s = casts[c][1];
    // if board: unroll();
    strike(d, s);  // @strike
    slide();  // @slide
    while (explode()) {  // @explode
      slide();  // @slide-again
    }
    regroup();  // @regroup
    // if board: write_back();
  }
  cout << score << '\n';  // @print
}
