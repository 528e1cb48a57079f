import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {0, -1, 1, 0, 0}, DC = {0, 0, 0, -1, 1};
    static int n, score;
    static int[][] number;
    static List<Integer> line = new ArrayList<>();

    static void numberCells() {
        int[] turns = {3, 2, 4, 1};
        int r = n / 2, c = n / 2, count = 0;
        for (int leg = 0; count < n * n - 1; leg++) {
            for (int step = 0; step <= leg / 2 && count < n * n - 1; step++) {
                r += DR[turns[leg % 4]];
                c += DC[turns[leg % 4]];
                number[r][c] = count++;
            }
        }
    }

    static void strike(int d, int s) {
        for (int far = s; far > 0; far--) {
            int at = number[n / 2 + DR[d] * far][n / 2 + DC[d] * far];
            if (at < line.size()) line.remove(at);
        }
    }

    static int endOfRun(int start) {
        int end = start;
        while (end < line.size() && line.get(end).equals(line.get(start))) end++;
        return end;
    }

    static boolean explode() {
        List<Integer> kept = new ArrayList<>();
        for (int start = 0, end; start < line.size(); start = end) {
            end = endOfRun(start);
            if (end - start >= 4) score += (end - start) * line.get(start);
            else kept.addAll(line.subList(start, end));
        }
        boolean any = kept.size() < line.size();
        line = kept;
        return any;
    }

    static void regroup() {
        List<Integer> pairs = new ArrayList<>();
        for (int start = 0, end; start < line.size() && pairs.size() < n * n - 1; start = end) {
            end = endOfRun(start);
            pairs.add(end - start);
            pairs.add(line.get(start));
        }
        line = pairs;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        n = Integer.parseInt(words.nextToken());
        int casts = Integer.parseInt(words.nextToken());
        number = new int[n][n];
        numberCells();
        int[] cells = new int[n * n];
        for (int r = 0; r < n; r++) {
            words = new StringTokenizer(in.readLine());
            for (int c = 0; c < n; c++) cells[number[r][c]] += Integer.parseInt(words.nextToken());
        }
        for (int marble : cells) if (marble > 0) line.add(marble);
        while (casts-- > 0) {
            words = new StringTokenizer(in.readLine());
            strike(Integer.parseInt(words.nextToken()), Integer.parseInt(words.nextToken()));
            while (explode()) {}
            regroup();
        }
        System.out.println(score);
    }
}
