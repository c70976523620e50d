#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int BOTTOM = 5;
const int EAST = 0, SOUTH = 1, WEST = 2, NORTH = 3;  // @hint:turn
const int DX[] = {0, 1, 0, -1};  // @hint:move
const int DY[] = {1, 0, -1, 0};  // @hint:move
int n, m;
vector<vector<int>> board;

array<int, 6> roll(array<int, 6> dice, int d) {  // @hint:roll
    auto [top, north, east, west, south, bottom] = dice;  // @faces @hint:roll
    if (d == EAST)  // @ifEast @hint:roll
        return {west, north, top, bottom, south, east};  // @east @hint:roll
    if (d == WEST)  // @ifWest @hint:roll
        return {east, north, bottom, top, south, west};  // @west @hint:roll
    if (d == NORTH)  // @ifNorth @hint:roll
        return {south, top, east, west, bottom, north};  // @north @hint:roll
    return {north, bottom, east, west, top, south};  // @south @hint:roll
}  // @hint:roll

bool inside(int x, int y) {
    return 1 <= x && x <= n && 1 <= y && y <= m;  // @inside
}

int bfs(int sx, int sy, int b) {  // @hint:score
    vector<vector<bool>> visited(n + 1, vector<bool>(m + 1));  // @beginSearch @hint:score
    visited[sx][sy] = true;  // @beginSearch @hint:score
    queue<pair<int, int>> q;  // @beginSearch @hint:score
    q.push({sx, sy});  // @beginSearch @hint:score
    int size = 0;  // @beginSearch @hint:score
    while (!q.empty()) {  // @visit @hint:score
        auto [cx, cy] = q.front();  // @visit @hint:score
        q.pop();  // @visit @hint:score
        size++;  // @visit @hint:score
        for (int i = 0; i < 4; i++) {  // @visit @hint:score
            int nx = cx + DX[i], ny = cy + DY[i];  // @visit @hint:score
            bool same = inside(nx, ny) && board[nx][ny] == b;  // @visit @hint:score
            if (same && !visited[nx][ny]) {  // @visit @hint:score
                visited[nx][ny] = true;  // @join @hint:score
                q.push({nx, ny});  // @join @hint:score
            }  // @hint:score
        }  // @hint:score
    }  // @hint:score
    return size;  // @endSearch @hint:score
}  // @hint:score

int main() {
    int k;  // @read
    cin >> n >> m >> k;  // @read
    board.assign(n + 1, vector<int>(m + 1));  // @read
    for (int i = 1; i <= n; i++)  // @read
        for (int j = 1; j <= m; j++) cin >> board[i][j];  // @read

    array<int, 6> dice = {1, 2, 3, 4, 5, 6};  // @start
    int x = 1, y = 1, d = EAST;  // @start
    int total = 0;  // @start
    while (k--) {  // @lookAhead
        if (!inside(x + DX[d], y + DY[d]))  // @lookAhead @hint:move
            d = (d + 2) % 4;  // @reverse @hint:move
        x += DX[d];  // @roll @hint:move
        y += DY[d];  // @roll @hint:move
        dice = roll(dice, d);  // @roll @hint:roll

        int b = board[x][y];  // @score @hint:score
        int c = bfs(x, y, b);  // @score @hint:score
        total += b * c;  // @score @hint:score

        if (dice[BOTTOM] > b)  // @ifGreater @hint:turn
            d = (d + 1) % 4;  // @clockwise @hint:turn
        else if (dice[BOTTOM] < b)  // @ifLess @hint:turn
            d = (d + 3) % 4;  // @anticlockwise @hint:turn
    }
    cout << total << '\n';  // @print
}
