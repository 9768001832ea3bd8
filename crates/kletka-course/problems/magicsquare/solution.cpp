#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> square(n, vector<int>(n, 0));

    int row = 0, col = n / 2;
    for (int number = 1; number <= n * n; number++) {
        square[row][col] = number;
        int nextRow = (row - 1 + n) % n;
        int nextCol = (col + 1) % n;
        if (square[nextRow][nextCol] == 0) {
            row = nextRow;
            col = nextCol;
        } else {
            row = (row + 1) % n;
        }
    }

    for (const auto &line : square) {
        for (int number : line) cout << number << " ";
        cout << "\n";
    }
}
