#include <algorithm>
#include <cstdlib>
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
    vector<int> p(n + 1);
    for (int i = 0; i < n; i++) {
        p[i + 1] = p[i] + a[i];
    }
    int best = p[n];
    for (int i = 1; i < n; i++) {
        best = min(best, abs(p[i] - (p[n] - p[i])));
    }
    cout << best << "\n";
}
