#include <bits/stdc++.h>
using namespace std;

const int LIMIT = 10;
string cells;
bool seen[100][100];

int roll(int at, int by) {
    while (cells[at] != 'O' && cells[at + by] != '#') at += by;
    return at;
}

int fewest(int width) {
    queue<array<int, 3>> open;
    for (open.push({(int)cells.find('R'), (int)cells.find('B'), 0}); !open.empty(); open.pop()) {
        auto [red, blue, tilts] = open.front();
        if (tilts == LIMIT) break;
        for (int by : {-width, width, -1, 1}) {
            int r = roll(red, by), b = roll(blue, by);
            if (cells[b] == 'O') continue;
            if (cells[r] == 'O') return tilts + 1;
            if (r == b) ((red - blue) * by > 0 ? b : r) -= by;
            if (!exchange(seen[r][b], true)) open.push({r, b, tilts + 1});
        }
    }
    return -1;
}

int main() {
    int height, width;
    cin >> height >> width;
    for (string row; height-- && cin >> row;) cells += row;
    cout << fewest(width) << "\n";
}
