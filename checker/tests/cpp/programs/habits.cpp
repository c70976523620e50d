#include "pch.h"
#include <bits/stdc++.h>
#include <conio.h>
using namespace std;

int map[3], visit[3], y1;
std::map<int, int> counts;

int main() {
    freopen("C:\\Users\\me\\sample", "r", stdin);
    freopen("output.txt", "w", stdout);
    scanf_s("%d", &y1);
    map[1] = visit[1] = counts[1] = y1;
    int row[y1] = {0};
    printf("%d map\n", map[1] + visit[1] + row[1]);
    system("pause");
}
