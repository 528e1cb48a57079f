#include <cstdio>
#include <vector>
using namespace std;

int n, m, map[51][51], burst[4];
int ys[2500], xs[2500];
int dy[] = {0, 1, 0, -1}, dx[] = {-1, 0, 1, 0};
int sy[] = {0, -1, 1, 0, 0}, sx[] = {0, 0, 0, -1, 1};

int &at(int number) { return map[ys[number]][xs[number]]; }

void slide() {
    int to = 1;
    for (int from = 1; from < n * n; from++) {
        int marble = at(from);
        at(from) = 0;
        if (marble) at(to++) = marble;
    }
}

bool explode() {
    bool any = false;
    for (int from = 1, to; from < n * n && at(from); from = to) {
        for (to = from; to < n * n && at(to) == at(from);) to++;
        if (to - from < 4) continue;
        burst[at(from)] += to - from;
        for (int i = from; i < to; i++) at(i) = 0;
        any = true;
    }
    return any;
}

void regroup() {
    vector<int> pairs;
    for (int from = 1, to; from < n * n && at(from); from = to) {
        for (to = from; to < n * n && at(to) == at(from);) to++;
        pairs.push_back(to - from);
        pairs.push_back(at(from));
    }
    pairs.resize(n * n - 1);
    for (int i = 1; i < n * n; i++) at(i) = pairs[i - 1];
}

int main() {
    scanf("%d %d", &n, &m);
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= n; x++) scanf("%d", &map[y][x]);
    int middle = ys[0] = xs[0] = (n + 1) / 2;
    for (int i = 1, leg = 0; i < n * n; leg++)
        for (int step = 0; step <= leg / 2 && i < n * n; step++, i++) {
            ys[i] = ys[i - 1] + dy[leg % 4];
            xs[i] = xs[i - 1] + dx[leg % 4];
        }
    while (m--) {
        int d, s;
        scanf("%d %d", &d, &s);
        for (int i = 1; i <= s; i++) map[middle + sy[d] * i][middle + sx[d] * i] = 0;
        slide();
        while (explode()) slide();
        regroup();
    }
    printf("%d\n", burst[1] + 2 * burst[2] + 3 * burst[3]);
}
