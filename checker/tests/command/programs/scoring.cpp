// 23288
#include <cstdio>
#include <cstring>

int n, m, k, board[20][20];
bool seen[20][20];
int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
int dice[] = {1, 6, 2, 5, 3, 4};  // top, bottom, north, south, east, west
int cycles[4][4] = {{0, 5, 1, 4}, {0, 2, 1, 3}, {0, 4, 1, 5}, {0, 3, 1, 2}};

bool inside(int x, int y) { return 0 <= x && x < n && 0 <= y && y < m; }

int count(int x, int y, int value) {
    if (!inside(x, y) || seen[x][y] || board[x][y] != value) return 0;
    seen[x][y] = true;
    int cells = 1;
    for (int d = 0; d < 4; d++) cells += count(x + dx[d], y + dy[d], value);
    return cells;
}

int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n * m; i++) scanf("%d", &board[i / m][i % m]);
    int x = 0, y = 0, d = 0, total = 0;
    while (k--) {
        if (!inside(x + dx[d], y + dy[d])) d = (d + 2) % 4;
        x += dx[d];
        y += dy[d];
        int first = dice[0];
        for (int i = 0; i < 3; i++) dice[cycles[d][i]] = dice[cycles[d][i + 1]];
        dice[cycles[d][3]] = first;
        memset(seen, 0, sizeof seen);
        total += board[x][y] * count(x, y, board[x][y]);
        if (dice[1] > board[x][y]) d = (d + 1) % 4;
        else if (dice[1] < board[x][y]) d = (d + 3) % 4;
        // Each step ends here.
    }
    printf("%d\n", total);
}
