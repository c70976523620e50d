#include <iostream>
using namespace std;

int board[1000][1000];

void solve() {
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> board[i][j];

    const int dx[] = {0, 0, 0, -1, 1}, dy[] = {0, 1, -1, 0, 0};
    int top = 0, bottom = 0, north = 0, south = 0, east = 0, west = 0;
    while (k--) {
        int command;
        cin >> command;
        int nx = x + dx[command], ny = y + dy[command];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        x = nx, y = ny;
        int old = top;
        if (command == 1) top = west, west = bottom, bottom = east, east = old;
        else if (command == 2) top = east, east = bottom, bottom = west, west = old;
        else if (command == 3) top = south, south = bottom, bottom = north, north = old;
        else top = north, north = bottom, bottom = south, south = old;
        if (board[x][y] == 0) board[x][y] = bottom;
        else bottom = board[x][y], board[x][y] = 0;
        cout << top << '\n';
    }
}
