import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

class Main {
  static final int[] DX = {-1, 1, 0, 0};
  static final int[] DY = {0, 0, -1, 1};
  static final int OPEN = 0, WON = 1, LOST = 2;

  static int n, m;
  static char[][] board;
  static boolean[][][][] visited = new boolean[10][10][10][10];
  // if 15644: static String[][][][] path = new String[10][10][10][10];
  // if 15644: static String won;
  static int best = 11;  // only dfs

  // [read]
  static void readInput() {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    board = new char[n][];
    for (int x = 0; x < n; x++) {
      board[x] = in.next().toCharArray();
    }
  }

  // [roll]
  static int[] roll(int x, int y, int d) {
    int dist = 0;  // @set-off
    while (board[x + DX[d]][y + DY[d]] != '#') {
      x += DX[d]; y += DY[d];  // @move
      dist += 1;  // @count
      if (board[x][y] == 'O') {
        break;  // @drop
      }
    }
    return new int[] {x, y, dist};  // @stop
    // if skeleton: return new int[] {x, y, 0};
  }

  // [tilt]
  static int[] tilt(int rx, int ry, int bx, int by, int d) {
    int[] red = roll(rx, ry, d);
    rx = red[0]; ry = red[1]; int rdist = red[2];  // @red
    int[] blue = roll(bx, by, d);
    bx = blue[0]; by = blue[1]; int bdist = blue[2];  // @blue
    boolean same = rx == bx && ry == by;  // @same
    if (same && board[rx][ry] != 'O') {
      if (rdist > bdist) {  // @further
        rx -= DX[d]; ry -= DY[d];  // @red-back
      } else {
        bx -= DX[d]; by -= DY[d];  // @blue-back
      }
    }
    return new int[] {rx, ry, bx, by};
    // if skeleton: int[] red = roll(rx, ry, d);
    // if skeleton: int[] blue = roll(bx, by, d);
    // if skeleton: return new int[] {red[0], red[1], blue[0], blue[1]};
  }

  // [judge]
  static int judge(int rx, int ry, int bx, int by) {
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
  static boolean tryVisit(int rx, int ry, int bx, int by) {
    if (visited[rx][ry][bx][by]) {  // @look-up
      return false;  // @seen
    }
    visited[rx][ry][bx][by] = true;  // @remember
    return true;
    // if skeleton: return true;
  }

  // [bfs] unless dfs
  static int bfs(int rx, int ry, int bx, int by) {
    Queue<int[]> queue = new ArrayDeque<>();
    tryVisit(rx, ry, bx, by);
    queue.add(new int[] {rx, ry, bx, by, 0});  // @first
    // if 15644: path[rx][ry][bx][by] = "";
    while (!queue.isEmpty()) {
      int[] now = queue.poll();
      rx = now[0]; ry = now[1]; bx = now[2]; by = now[3];
      int depth = now[4];  // @pop
      if (depth == 10) {  // @limit unless 15653
        break;  // @too-deep unless 15653
      }  // unless 15653
      for (int d = 0; d < 4; d++) {  // @way
        int[] to = tilt(rx, ry, bx, by, d);
        int nrx = to[0], nry = to[1], nbx = to[2], nby = to[3];  // @tilt
        // if 15644: String way = path[rx][ry][bx][by] + "UDLR".charAt(d);
        int result = judge(nrx, nry, nbx, nby);  // @judge
        if (result == LOST) {  // @is-lost
          continue;  // @skip-lost
        }
        if (result == WON) {  // @is-won
          // if 15644: won = way;
          return depth + 1;  // @answer
        }
        if (!tryVisit(nrx, nry, nbx, nby)) {  // @is-seen
          continue;  // @skip-seen
        }
        // if 15644: path[nrx][nry][nbx][nby] = way;
        queue.add(new int[] {nrx, nry, nbx, nby, depth + 1});  // @push
      }
    }
    return -1;  // @fail
    // if skeleton: for (int d = 0; d < 4; d++) {
      // if skeleton: int[] to = tilt(rx, ry, bx, by, d);
      // if skeleton: int result = judge(to[0], to[1], to[2], to[3]);
      // if skeleton: boolean fresh = tryVisit(to[0], to[1], to[2], to[3]);
    // if skeleton: }
    // if skeleton: return -1;
  }

  // [dfs] only dfs
  static void dfs(int rx, int ry, int bx, int by,
                  int depth, int last) {
    for (int d = 0; d < 4; d++) {
      if (depth + 1 >= best) return;  // @hope
      if (d / 2 == last / 2) continue;
      int[] to = tilt(rx, ry, bx, by, d);
      int nrx = to[0], nry = to[1], nbx = to[2], nby = to[3];  // @try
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
  public static void main(String[] args) {
    readInput();
    int rx = 0, ry = 0, bx = 0, by = 0;
    for (int x = 0; x < n; x++) {
      for (int y = 0; y < m; y++) {
        if (board[x][y] == 'R') { rx = x; ry = y; }
        if (board[x][y] == 'B') { bx = x; by = y; }
      }
    }
    int answer = bfs(rx, ry, bx, by);  // unless dfs
    // if dfs: dfs(rx, ry, bx, by, 0, 4);
    // if dfs: int answer = best <= 10 ? best : -1;
    System.out.println(answer);  // unless 13459
    // if 13459: System.out.println(answer == -1 ? 0 : 1);
    // if 15644: if (answer != -1) System.out.println(won);
  }
// [end]
}
