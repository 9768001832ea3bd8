#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string a, b;
    cin >> a >> b;
    int n = a.size(), m = b.size();
    vector<vector<int>> d(n + 1, vector<int>(m + 1));
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (i == 0 || j == 0) {
                d[i][j] = i + j;
            } else {
                int match = d[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
                d[i][j] = min(match, min(d[i - 1][j], d[i][j - 1]) + 1);
            }
        }
    }
    cout << d[n][m] << endl;
}
