#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> dice(n, vector<int>(6));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < 6; j++) cin >> dice[i][j];

}
