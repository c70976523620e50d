#include <algorithm>
#include <iostream>
using namespace std;

void solve() {
    const int across[] = {5, 3, 4, 1, 2, 0};
    int n, top[] = {1, 2, 3, 4, 5, 6}, sum[6] = {};
    cin >> n;
    while (n--) {
        int face[6], opposite[7];
        for (int &value : face) cin >> value;
        for (int i = 0; i < 6; i++) opposite[face[i]] = face[across[i]];
        for (int t = 0; t < 6; t++) {
            int bottom = top[t];
            top[t] = opposite[bottom];
            sum[t] += bottom + top[t] == 11 ? 4 : max(bottom, top[t]) == 6 ? 5 : 6;
        }
    }
    cout << *max_element(sum, sum + 6) << '\n';
}
