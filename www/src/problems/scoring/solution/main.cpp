#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int BOTTOM = 5;
const int EAST = 0, SOUTH = 1, WEST = 2, NORTH = 3;
const int DX[] = {0, 1, 0, -1};
const int DY[] = {1, 0, -1, 0};
int n, m;
vector<vector<int>> board;

array<int, 6> roll(array<int, 6> dice, int d) {
    auto [top, north, east, west, south, bottom] = dice;
    if (d == EAST)
        return {west, north, top, bottom, south, east};
    if (d == WEST)
        return {east, north, bottom, top, south, west};
    if (d == NORTH)
        return {south, top, east, west, bottom, north};
    return {north, bottom, east, west, top, south};
}

bool inside(int x, int y) {
    return 1 <= x && x <= n && 1 <= y && y <= m;
}

int bfs(int sx, int sy, int b) {
    vector<vector<bool>> visited(n + 1, vector<bool>(m + 1));
    visited[sx][sy] = true;
    queue<pair<int, int>> q;
    q.push({sx, sy});
    int size = 0;
    while (!q.empty()) {
        auto [cx, cy] = q.front();
        q.pop();
        size++;
        for (int i = 0; i < 4; i++) {
            int nx = cx + DX[i], ny = cy + DY[i];
            bool same = inside(nx, ny) && board[nx][ny] == b;
            if (same && !visited[nx][ny]) {
                visited[nx][ny] = true;
                q.push({nx, ny});
            }
        }
    }
    return size;
}

int main() {
    int k;
    cin >> n >> m >> k;
    board.assign(n + 1, vector<int>(m + 1));
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) cin >> board[i][j];

    array<int, 6> dice = {1, 2, 3, 4, 5, 6};
    int x = 1, y = 1, d = EAST;
    int total = 0;
    while (k--) {
        if (!inside(x + DX[d], y + DY[d]))
            d = (d + 2) % 4;
        x += DX[d];
        y += DY[d];
        dice = roll(dice, d);

        int b = board[x][y];
        int c = bfs(x, y, b);
        total += b * c;

        if (dice[BOTTOM] > b)
            d = (d + 1) % 4;
        else if (dice[BOTTOM] < b)
            d = (d + 3) % 4;
    }
    cout << total << '\n';
}
