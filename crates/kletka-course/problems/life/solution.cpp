#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, t;
    cin >> n >> t;
    vector<vector<int>> field(n + 2, vector<int>(n + 2));
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) cin >> field[i][j];
    }

    for (int step = 0; step < t; step++) {
        vector<vector<int>> next = field;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                int alive = -field[i][j];
                for (int r = i - 1; r <= i + 1; r++) {
                    for (int c = j - 1; c <= j + 1; c++) alive += field[r][c];
                }
                next[i][j] = alive == 3 || (alive == 2 && field[i][j] == 1);
            }
        }
        field = next;
    }

    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) cout << field[i][j] << ' ';
        cout << '\n';
    }
}
