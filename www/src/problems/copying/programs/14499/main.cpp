#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    vector<vector<int>> board(n, vector<int>(m));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> board[i][j];
    vector<int> commands(k);
    for (int i = 0; i < k; i++) cin >> commands[i];

}
