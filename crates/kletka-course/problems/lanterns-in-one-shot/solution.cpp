#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, d;
    cin >> n >> d;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    sort(a.begin(), a.end());
    int l = 0;
    int best = 0;
    for (int r = 0; r < n; r++) {
        while (a[r] - a[l] > d) {
            l++;
        }
        best = max(best, r - l + 1);
    }
    cout << best << "\n";
}
