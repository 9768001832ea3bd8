#include <bits/stdc++.h>
using namespace std;

const int LEFT = 0, RIGHT = 1;
int matrix[2][1000][1000];
bool isSideways = false;

int value(int which, int row, int col) {
    return isSideways ? matrix[which][col][row] : matrix[which][row][col];
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int which : {LEFT, RIGHT})
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) cin >> matrix[which][i][j];

    vector<int> rows(n), cols(n);
    for (int i = 0; i < n; i++) rows[i] = cols[i] = i;

    int idleSteps = 0;
    while (!cols.empty() && idleSteps < 4) {
        vector<int> kept;
        for (int row : rows)
            if (value(LEFT, row, cols.back()) != value(RIGHT, row, cols.front())) kept.push_back(row);
        idleSteps = kept.size() == rows.size() ? idleSteps + 1 : 0;

        rows = cols;
        cols.assign(kept.rbegin(), kept.rend());
        isSideways = !isSideways;
    }

    for (int which : {LEFT, RIGHT}) {
        int sum = 0;
        for (int row : rows)
            for (int col : cols) sum += value(which, row, col);
        cout << sum << " ";
    }
    cout << "\n";
}
