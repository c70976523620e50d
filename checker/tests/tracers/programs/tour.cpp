#include <cstdio>
#include <map>
#include <set>
#include <vector>

int dice[] = {1, 2, 3, 4, 5, 6};
int board[9][9];
int 점수;

struct Die {
    int top, bottom;
};

void roll(int faces[]) {
    faces[0] += 10;  // @parameter
}

void descend(int depth) {
    if (depth > 0) descend(depth - 1);
}

bool inside(int row) {
    return row >= 0 && row < 2;  // @inside
}

int find() {
    for (int index = 0;; index++) if (index == 1) return index;
}

int main() {
    int count;
    scanf("%d", &count);
    Die die = {1, 6};
    std::vector<int> path = {7, 8};
    std::map<char, int> turns;
    char heading = 'E';
    int* row = board[1];
    while (count > 0) {
        if (--count == 1) continue;
        roll(dice);
        die = Die{die.bottom, die.top + 1};  // @object
        row[2]++;  // @alias
        board[8][8]++;
        점수 += 5;  // @korean
    }
    path.pop_back();  // @shrink
    turns['U'] = 4;  // @map
    heading = 'N';  // @word
    descend(2);
    find();
    bool seen[3][3] = {};
    std::set<std::pair<int, int>> cells = {{0, 1}};
    for (int next : {1, 2}) {
        if (!inside(next)) continue;  // @guard
        seen[next][0] = true;  // @seen
        if (next + 1 > 5 || heading == 'S')  // @either
            heading = 'W';  // @skipped
    }
    printf("%d %d %d\n", dice[0], die.top, 점수);
    while (count == -1) 점수++;
    printf("%d\n", std::vector<int>(dice, dice + 6).at(-count));  // @crash
}
