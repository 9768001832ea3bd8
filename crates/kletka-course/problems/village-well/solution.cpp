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
    sort(a.begin(), a.end());
    int well = a[n / 2];
    long long total = 0;
    for (int x : a) {
        total += abs(x - well);
    }
    cout << total << "\n";
}
