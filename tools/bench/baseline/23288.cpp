#include <iostream>
#include <vector>
using namespace std;

int board[1000][1000], score[1000][1000];
bool seen[1000][1000];
const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};

void solve() {
    int n, m;
    long long k, total = 0;
    cin >> n >> m >> k;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> board[i][j];
    auto inside = [&](int x, int y) { return x >= 0 && x < n && y >= 0 && y < m; };

    // Each region is searched once, and its score is written to all its cells.
    vector<pair<int, int>> region;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            if (seen[i][j]) continue;
            seen[i][j] = true;
            region.assign(1, {i, j});
            for (size_t next = 0; next < region.size(); next++)
                for (int d = 0; d < 4; d++) {
                    int x = region[next].first + dx[d], y = region[next].second + dy[d];
                    if (inside(x, y) && !seen[x][y] && board[x][y] == board[i][j]) {
                        seen[x][y] = true;
                        region.push_back({x, y});
                    }
                }
            for (auto [x, y] : region) score[x][y] = board[i][j] * region.size();
        }

    int x = 0, y = 0, d = 0, top = 1, east = 3, south = 5;
    while (k--) {
        if (!inside(x + dx[d], y + dy[d])) d ^= 2;
        x += dx[d], y += dy[d];
        int old = top;
        if (d == 0) top = 7 - east, east = old;
        else if (d == 1) top = 7 - south, south = old;
        else if (d == 2) top = east, east = 7 - old;
        else top = south, south = 7 - old;
        total += score[x][y];
        if (7 - top > board[x][y]) d = (d + 1) % 4;
        else if (7 - top < board[x][y]) d = (d + 3) % 4;
    }
    cout << total << '\n';
}
