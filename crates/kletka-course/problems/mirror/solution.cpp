#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> row(n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) cin >> row[j];
        for (int j = n - 1; j >= 0; j--) cout << 1 - row[j] << ' ';
        cout << '\n';
    }
}
