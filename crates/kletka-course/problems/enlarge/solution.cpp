#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    for (int i = 0; i < n; i++) {
        string row;
        cin >> row;
        for (int down = 0; down < k; down++) {
            for (int j = 0; j < n; j++) {
                for (int across = 0; across < k; across++) {
                    cout << row[j];
                }
            }
            cout << '\n';
        }
    }
}
