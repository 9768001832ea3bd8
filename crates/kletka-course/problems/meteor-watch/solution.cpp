#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> a(n);
    for (int i = 0; i < n; i++) {
        cin >> a[i];
    }
    vector<int> p(n + 1);
    for (int i = 0; i < n; i++) {
        p[i + 1] = p[i] + a[i];
    }
    int best = -1;
    int start = 0;
    for (int i = 0; i <= n - k; i++) {
        int total = p[i + k] - p[i];
        if (total > best) {
            best = total;
            start = i + 1;
        }
    }
    cout << start << " " << best << "\n";
}
