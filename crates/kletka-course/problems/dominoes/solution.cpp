#include <bits/stdc++.h>
using namespace std;

int main() {
    int board[8][8];
    vector<int> whiteHalves(33, 0);
    for (auto &line : board) {
        for (int &value : line) {
            cin >> value;
            if (value > 0) whiteHalves[value]++;
        }
    }

    bool found = false;
    for (int colouring = 0; colouring < 256; colouring++) {
        vector<int> whiteCells(33, 0);
        for (int row = 0; row < 8; row++) {
            if ((colouring >> row) % 2 == 1) {
                for (int value : board[row]) whiteCells[abs(value)]++;
            }
        }
        if (whiteCells == whiteHalves) found = true;
    }
    cout << (found ? "YES" : "NO") << "\n";
}
