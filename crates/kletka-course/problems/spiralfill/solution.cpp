#include <bits/stdc++.h>
using namespace std;

const int D_ROW[4] = {-1, 0, 1, 0};
const int D_COL[4] = {0, -1, 0, 1};

int main() {
    int n;
    cin >> n;
    int side = 2 * n + 1;
    vector<vector<int>> table(side, vector<int>(side, 0));

    int row = n, col = n, run = 0, steps = 0;
    for (int number = 1; number < side * side; number++) {
        row += D_ROW[run % 4];
        col += D_COL[run % 4];
        table[row][col] = number;
        steps++;
        if (steps == run / 2 + 1) {
            run++;
            steps = 0;
        }
    }

    for (const auto &line : table) {
        for (int number : line) cout << setw(3) << number;
        cout << "\n";
    }
}
