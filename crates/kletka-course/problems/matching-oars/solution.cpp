#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    sort(a.begin(), a.end());
    int best = a[1] - a[0];
    for (int i = 1; i < n - 1; i++) {
        best = min(best, a[i + 1] - a[i]);
    }
    cout << best << "\n";
}
