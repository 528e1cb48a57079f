import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Main {
    static String cells = "";
    static boolean[][] seen = new boolean[100][100];
    static Queue<int[]> queue = new ArrayDeque<>();

    static int roll(int at, int by) {
        while (cells.charAt(at) != 'O' && cells.charAt(at + by) != '#') at += by;
        return at;
    }

    static int fewest(Scanner in) {
        int height = in.nextInt(), width = in.nextInt();
        for (int row = 0; row < height; row++) cells += in.next();
        queue.add(new int[] {cells.indexOf('R'), cells.indexOf('B'), 0});
        while (!queue.isEmpty() && queue.peek()[2] < 10) {
            int[] now = queue.poll();
            for (int by : new int[] {-width, width, -1, 1}) {
                int r = roll(now[0], by), b = roll(now[1], by);
                if (cells.charAt(b) == 'O') continue;
                if (cells.charAt(r) == 'O') return now[2] + 1;
                if (r == b && (now[0] - now[1]) * by > 0) b -= by;
                if (r == b) r -= by;
                if (!seen[r][b]) queue.add(new int[] {r, b, now[2] + 1});
                seen[r][b] = true;
            }
        }
        return -1;
    }

    public static void main(String[] args) throws Exception {
        MAIN
    }
}
