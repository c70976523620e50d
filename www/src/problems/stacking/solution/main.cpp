#include <algorithm>
#include <array>
#include <iostream>
#include <vector>
using namespace std;

const int OPPOSITE[] = {5, 3, 4, 1, 2, 0};

int main() {
    int n;
    cin >> n;
    vector<array<int, 6>> dice(n);
    for (auto& faces : dice)
        for (int& face : faces) cin >> face;

    int best = 0;
    for (int first = 1; first <= 6; first++) {
        int top = first;
        int total = 0;
        for (auto& die : dice) {
            int bottom = top;
            int i = 0;
            while (die[i] != bottom) i++;
            top = die[OPPOSITE[i]];

            int side = 6;
            while (side == bottom || side == top) side--;
            total += side;
        }
        best = max(best, total);
    }
    cout << best << '\n';
}
