#include <array>
#include <iostream>
#include <vector>
using namespace std;

const int TOP = 0, BOTTOM = 5;
const int EAST = 1, WEST = 2, NORTH = 3, SOUTH = 4;
const int DX[] = {0, 0, 0, -1, 1};  // @hint:move
const int DY[] = {0, 1, -1, 0, 0};  // @hint:move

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

int main() {
    int n, m, x, y, k;  // @read
    cin >> n >> m >> x >> y >> k;  // @read
    vector<vector<int>> board(n, vector<int>(m));  // @read
    for (auto& row : board)  // @read
        for (int& cell : row) cin >> cell;  // @read

    array<int, 6> dice = {};  // @blankDie
    while (k--) {  // @command
        int d;  // @command
        cin >> d;  // @command
        int nx = x + DX[d], ny = y + DY[d];  // @lookAhead @hint:move
        if (nx < 0 || nx >= n || ny < 0 || ny >= m)  // @lookAhead @hint:move @hint:print
            continue;  // @skip @hint:move @hint:print
        x = nx;  // @roll @hint:move
        y = ny;  // @roll @hint:move
        dice = roll(dice, d);  // @roll @hint:roll

        if (board[x][y] == 0) {  // @ifEmpty @hint:copy
            board[x][y] = dice[BOTTOM];  // @toCell @hint:copy
        } else {  // @hint:copy
            dice[BOTTOM] = board[x][y];  // @toBottom @hint:copy
            board[x][y] = 0;  // @toBottom @hint:copy
        }  // @hint:copy
        cout << dice[TOP] << '\n';  // @print @hint:print
    }
}
