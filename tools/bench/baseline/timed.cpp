// Times a baseline as the wasm is timed: its first run, from text in memory to the answer in memory.
#include <chrono>
#include <iostream>
#include <sstream>
using namespace std;

void solve();

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    stringstream input, output;
    input << cin.rdbuf();
    streambuf *keyboard = cin.rdbuf(input.rdbuf()), *screen = cout.rdbuf(output.rdbuf());

    auto start = chrono::steady_clock::now();
    solve();
    chrono::duration<double, milli> time = chrono::steady_clock::now() - start;

    cin.rdbuf(keyboard);
    cout.rdbuf(screen);
    cout << output.str();
    cerr << time.count();
}
