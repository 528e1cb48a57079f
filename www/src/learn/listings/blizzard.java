import java.util.Scanner;

class Main {
  static final int[] DX = {0, -1, 1, 0, 0};  // unless tower-defense
  static final int[] DY = {0, 0, 0, -1, 1};  // unless tower-defense
  // if tower-defense: static final int[] DX = {0, 1, 0, -1};
  // if tower-defense: static final int[] DY = {1, 0, -1, 0};
  static final int[] TURN_X = {0, 1, 0, -1};
  static final int[] TURN_Y = {-1, 0, 1, 0};

  static int n, m, cells, score;
  static int[][] board, casts, number;
  static int[] row, col, line;

  // [read]
  static void readInput() {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    board = new int[n][n];
    for (int x = 0; x < n; x++) {
      for (int y = 0; y < n; y++) board[x][y] = in.nextInt();
    }
    casts = new int[m][];
    for (int c = 0; c < m; c++) {
      casts[c] = new int[] {in.nextInt(), in.nextInt()};
    }
  }

  // [snail]
  static void numberCells() {
    int x = n / 2, y = n / 2;  // @middle
    int i = 0;  // @zero
    for (int leg = 0; leg < 2 * n - 1; leg++) {
      int turn = leg % 4;  // @turn
      int length = Math.min(leg / 2 + 1, n - 1);  // @length
      for (int k = 0; k < length; k++) {
        x += TURN_X[turn]; y += TURN_Y[turn];  // @walk
        i += 1;  // @next
        number[x][y] = i;  // @number
        row[i] = x; col[i] = y;  // @note
      }
    }
    // if skeleton: return;
  }

  // [unroll]
  static void unroll() {
    for (int i = 1; i < cells; i++) {
      int x = row[i], y = col[i];  // @place
      line[i] = board[x][y];  // @copy
    }
    // if skeleton: return;
  }

  // [strike]
  static void strike(int d, int s) {
    int x = n / 2, y = n / 2;  // @shark
    for (int k = 0; k < s; k++) {
      x += DX[d]; y += DY[d];  // @fly
      int i = number[x][y];  // @find
      // if tower-defense: score += line[i];  // @bounty
      line[i] = 0;  // @destroy
    }
    // if skeleton: return;
  }

  // [slide]
  static void slide() {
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
  static int runEnd(int i) {
    int j = i;  // @run-start
    while (j < cells && line[j] == line[i]) {
      j += 1;  // @run-on
    }
    return j;  // @run-end
    // if skeleton: return i + 1;
  }

  // [explode]
  static boolean explode() {
    boolean exploded = false;
    int i = 1;  // @scan
    while (i < cells && line[i] != 0) {
      int j = runEnd(i);  // @run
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
  static void regroup() {
    int[] pairs = new int[cells];
    int i = 1, k = 1;  // @blank
    while (i < cells && line[i] != 0 && k < cells) {
      int j = runEnd(i);  // @group
      pairs[k] = j - i;  // @how-many
      pairs[k + 1] = line[i];  // @which
      k += 2;
      i = j;
    }
    line = pairs;  // @replace
    // if skeleton: return;
  }

  // [back] only board
  static void writeBack() {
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
  public static void main(String[] args) {
    readInput();
    cells = n * n;
    number = new int[n][n];
    row = new int[cells];
    col = new int[cells];
    line = new int[cells];
    numberCells();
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
      // if board: writeBack();
    }
    System.out.println(score);  // @print
  }
// [end]
}
