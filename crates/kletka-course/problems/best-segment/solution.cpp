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
    long long best = a[0];
    long long prefix = 0;
    long long lowest = 0;
    for (int x : a) {
        prefix += x;
        best = max(best, prefix - lowest);
        lowest = min(lowest, prefix);
    }
    cout << best << "\n";
}
