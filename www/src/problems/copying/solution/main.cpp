#include <array>
#include <iostream>
#include <vector>
using namespace std;

const int TOP = 0, BOTTOM = 5;
const int EAST = 1, WEST = 2, NORTH = 3, SOUTH = 4;
const int DX[] = {0, 0, 0, -1, 1};
const int DY[] = {0, 1, -1, 0, 0};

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

int main() {
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    vector<vector<int>> board(n, vector<int>(m));
    for (auto& row : board)
        for (int& cell : row) cin >> cell;

    array<int, 6> dice = {};
    while (k--) {
        int d;
        cin >> d;
        int nx = x + DX[d], ny = y + DY[d];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m)
            continue;
        x = nx;
        y = ny;
        dice = roll(dice, d);

        if (board[x][y] == 0) {
            board[x][y] = dice[BOTTOM];
        } else {
            dice[BOTTOM] = board[x][y];
            board[x][y] = 0;
        }
        cout << dice[TOP] << '\n';
    }
}
