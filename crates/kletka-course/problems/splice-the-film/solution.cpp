#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) cin >> a[i];
    vector<vector<int>> best(n, vector<int>(n, 0));
    for (int l = n - 1; l >= 0; l--) {
        int total = a[l];
        for (int r = l + 1; r < n; r++) {
            total += a[r];
            best[l][r] = 1000000000;
            for (int k = l; k < r; k++)
                best[l][r] = min(best[l][r], best[l][k] + best[k + 1][r] + total);
        }
    }
    cout << best[0][n - 1] << endl;
}
