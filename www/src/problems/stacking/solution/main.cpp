#include <algorithm>
#include <array>
#include <iostream>
#include <vector>
using namespace std;

const int OPPOSITE[] = {5, 3, 4, 1, 2, 0};  // @hint:opposite

int main() {
    int n;  // @read
    cin >> n;  // @read
    vector<array<int, 6>> dice(n);  // @read
    for (auto& faces : dice)  // @read
        for (int& face : faces) cin >> face;  // @read

    int best = 0;  // @noBest @hint:best
    for (int first = 1; first <= 6; first++) {  // @beginTower @hint:best
        int top = first;  // @beginTower @hint:tower @hint:best
        int total = 0;  // @beginTower @hint:best
        for (auto& die : dice) {  // @nextDie @hint:tower
            int bottom = top;  // @tip @hint:tower
            int i = 0;  // @tip @hint:opposite @hint:tower
            while (die[i] != bottom) i++;  // @tip @hint:opposite @hint:tower
            top = die[OPPOSITE[i]];  // @tip @hint:opposite @hint:tower

            int side = 6;  // @side @hint:side
            while (side == bottom || side == top) side--;  // @side @hint:side
            total += side;  // @add @hint:side
        }
        best = max(best, total);  // @keepBest @hint:best
    }
    cout << best << '\n';  // @print
}
