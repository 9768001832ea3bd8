#include <bits/stdc++.h>
using namespace std;

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};

bool cut[10][10];

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int row, col;
        cin >> row >> col;
        cut[row][col] = true;
    }

    int perimeter = 0;
    for (int row = 1; row <= 8; row++) {
        for (int col = 1; col <= 8; col++) {
            if (!cut[row][col]) continue;
            for (int d = 0; d < 4; d++) {
                if (!cut[row + dr[d]][col + dc[d]]) perimeter++;
            }
        }
    }
    cout << perimeter << '\n';
}
