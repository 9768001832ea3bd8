#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> a(n, vector<int>(m));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> a[i][j];
    vector<vector<int>> best(n + 1, vector<int>(m + 1, 1000000000));
    best[n][m - 1] = 0;
    for (int i = n - 1; i >= 0; i--)
        for (int j = m - 1; j >= 0; j--)
            best[i][j] = a[i][j] + min(best[i + 1][j], best[i][j + 1]);
    cout << best[0][0] << endl;
    int i = 0, j = 0;
    for (int step = 0; step < n + m - 2; step++) {
        if (best[i + 1][j] <= best[i][j + 1]) {
            cout << 'D';
            i++;
        } else {
            cout << 'R';
            j++;
        }
    }
    cout << endl;
}
