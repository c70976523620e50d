// The ways in which learners keep their state. The tests find a line by the word at its end.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
#define REP(i, n) \
    for (int i = 0; i < (n); i++)
#define MAX_SIDE 21
using namespace std;

#if 0
this is not C++
#endif

enum Heading { EAST, SOUTH, HEADINGS };
typedef struct {
    int x, y;
} Point;

struct Faces {
    int top = 1, bottom = 6, sides[2] = {2, 5};
};

class Die : public Faces {
    vector<int> hidden = {0};

public:
    void roll();
};

void Die::roll() {
    hidden[0] = top++;  // @method
}

struct Game {
    int score{0}, turns{0};
    Game() {
        REP(i, 3) score += 2;  // @constructor
    }
};

int board[MAX_SIDE][MAX_SIDE];
vector<int> ring(HEADINGS);

Point moved(Point from) {
    return {from.x + 1, from.y};  // @built
}

void bump(int& value) {
    value++;  // @reference
}

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    int sized[n][n + 1];
    REP(i, n) REP(j, n + 1) sized[i][j] = i * 10 + j;  // @variable-length
    int** rows = new int*[n];
    REP(i, n) rows[i] = new int[n]();
    rows[1][1] = 7;  // @new
    int* block = (int*)malloc(2 * sizeof(int));
    block[1] = 8;  // @malloc
    Die* die = new Die;
    die->roll();
    Game();
    Point at = {0, 0};
    at = moved(at);
    bump(board[1][2]);
    vector<int> sums(n);
    for (int& sum : sums) sum = 4;  // @range
    map<pair<int, int>, int> seen;
    seen[{1, 2}] = 3;  // @key
    auto state = make_tuple(1, string("up"));
    get<1>(state) = "left";  // @tuple
    queue<pair<int, int>> waiting;
    waiting.push({5, 6});  // @queue
    auto [first, second] = waiting.front();  // @binding
    array<deque<int>, 2> rings;
    rings[1].push_back(first + second);  // @deque
    Heading heading = EAST;
    int 남은칸 = 3;
    while (남은칸--) {  // @condition
        switch (남은칸) {
        case 0:
            int unused;
            unused = 1;
            for (int face : ring) heading = Heading(face + unused);  // @switch
            break;
        default:
            if (n > 9 or not n) goto done;
        }
    }
    [&](int by) {
        ring[1] += by;  // @lambda
    }(9);
done:
    printf("%d %d %d %d\n", sized[1][2], at.x, heading, ring[1]);
}
