#include <iostream>
#include <vector>
using namespace std;

int n;
vector<vector<int>> board;
vector<bool> column;
vector<bool> rising;
vector<bool> falling;

int ways(int r) {
    if (r == n) {
        return 1;
    }
    int total = 0;
    for (int c = 0; c < n; c++) {
        bool attacked = column[c] || rising[r + c] || falling[r - c + n];
        if (board[r][c] == 0 && !attacked) {
            column[c] = true;
            rising[r + c] = true;
            falling[r - c + n] = true;
            total += ways(r + 1);
            column[c] = false;
            rising[r + c] = false;
            falling[r - c + n] = false;
        }
    }
    return total;
}

int main() {
    cin >> n;
    board.resize(n, vector<int>(n));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> board[i][j];
        }
    }
    column.resize(n);
    rising.resize(2 * n);
    falling.resize(2 * n);
    cout << ways(0) << "\n";
}
