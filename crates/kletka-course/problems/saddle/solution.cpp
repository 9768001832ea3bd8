#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> a(n, vector<int>(m));
    vector<int> rowMin(n, INT_MAX), colMax(m, INT_MIN);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> a[i][j];
            rowMin[i] = min(rowMin[i], a[i][j]);
            colMax[j] = max(colMax[j], a[i][j]);
        }
    }

    bool found = false;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (a[i][j] == rowMin[i] && a[i][j] == colMax[j]) {
                cout << i + 1 << ' ' << j + 1 << '\n';
                found = true;
            }
        }
    }
    if (!found) cout << 0 << '\n';
}
