import java.util.*;

public class Main {
    static int[] table = {1,
                          2}, spare;
    int[][] grid = new int[2][2];

    static class Node {
        int r, c;
        Node parent;
        Node(int r, int c, Node parent) { this.r = r; this.c = c; this.parent = parent; }
    }

    static byte mark(int[] row, int at) {
        row[at++] = 7;
        return 1;
    }

    void solve() {
        mark(grid[1], 0);
        Queue<Node> queue = new LinkedList<>();
        queue.add(new Node(3, 4, new Node(0, 0, null)));
        queue.peek().c++;
        queue.poll();
        Deque<Character> stack = new ArrayDeque<>();
        stack.push('a');
        stack.push('b');
        Set<Integer> seen = new HashSet<>(Arrays.asList(9));
        seen.add(1);
        List<Integer> list = new ArrayList<>(Arrays.asList(5, 6, 0));
        int i = 0, unset;
        list.remove(i++);
        outer:
        for (;;)
            for (int item : list)
                switch (item) {
                    case 6: continue;
                    default: break outer;
                }
        do i += 2; while (i < 4);
        list.forEach(item -> table[0] += item);
        try {
            mark(table, 2);
        } catch (RuntimeException error) {
            if (i < 0) return;
            else if (i > 0) unset = 8;
        }
        System.out.println(70 + table[0]);
    }

    public static void main(String[] args) {
        new Thread(null, () -> new Main().solve(), "deep", 1 << 24).start();
    }
}
