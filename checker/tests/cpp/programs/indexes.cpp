// The input picks one way to go wrong. The tests find a line by the word at its end.
#include <cstdio>
#include <vector>

struct {
    int dice[6], total;
} state;
int board[3][3], steps[2][4] = {{0, 1, 0, -1}, {7, 7, 7, 7}};

int clear() {  // @no-return
    state.total = 0;
}

int main() {
    int way, index;
    scanf("%d %d", &way, &index);
    if (board[1][index] == 5 && index < 3) state.total++;
    if (way == 1) for (int face = 1; face <= index; face++) state.dice[face] = face;  // @write
    if (way == 2) state.total = board[0][index] + steps[0][index];  // @read
    if (way == 3) state.total = 6 / index;  // @division
    if (way == 4) state.total = std::vector<std::vector<int>>()[index][0];  // @vector
    if (way == 5) clear();
    if (way == 6) board[0][index] = 2;
    if (way == 6) state.total = board[0][index];
    printf("%d\n", state.total);
}
